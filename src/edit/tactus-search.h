/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Something that can be found by typing a part of what it is called. */
typedef struct
{
  const char *title;
  const char *name;
  const char *group;
  gboolean takes_text;
} TactusSearchItem;

typedef struct
{
  guint item;
  const char *text; /* the rest of the query, for an item that takes text; or NULL */
  int score;
} TactusSearchMatch;

/* Every word of @query must be in an item, whatever its case and accents, whole or with letters
 * left out. Returns TactusSearchMatch, best first, pointing into @query. @recent has the names of
 * the items that were used last, the latest first. */
GArray *tactus_search (const TactusSearchItem *items,
                       guint n_items,
                       const char *query,
                       const char *const *recent);
