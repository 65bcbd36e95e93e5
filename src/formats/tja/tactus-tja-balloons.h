/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* A balloon's count lives on its note. The file keeps the counts apart, in lists. */
typedef struct
{
  const char *header;
  gboolean is_inherited; /* written for an earlier chart */
  GArray *counts;        /* int, as the header has them */
  GArray *balloons;      /* TactusTjaBalloon that take from this list, in file order */
} TactusTjaBalloonList;

typedef struct
{
  TactusPosition position;
  const TactusNote *note;
} TactusTjaBalloon;

extern const char *const tactus_tja_path_balloon_headers[TACTUS_N_PATHS];

/* One list, or one for each path. Returns an array of TactusTjaBalloonList. */
GArray *tactus_tja_list_balloons (const TactusSong *song, guint chart);

/* For the reader: puts the lists' counts on the notes. */
void tactus_tja_assign_balloon_counts (TactusSong *song, guint chart);

/* Writes one of the lists, and gives the chart's balloons its counts. */
void
tactus_tja_set_balloon_list (TactusSong *song, guint chart, const char *header, const char *value);

/* After an edit of @chart, which was as in @before: rewrites the lists that no longer say what the
 * notes do. Counts that were spare stay so. */
void tactus_tja_update_balloon_lists (TactusSong *song, const TactusSong *before, guint chart);

/* Writes the list named @header among the chart's own lines, for its balloons and no more. */
void tactus_tja_rewrite_balloon_list (TactusSong *song, guint chart, const char *header);
