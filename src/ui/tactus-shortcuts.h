/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/tactus-song.h"

/* An action as the user knows it. */
typedef struct
{
  char *action;      /* a detailed name, with its prefix */
  const char *title; /* translated */
  const char *group;
  const char *keys;    /* accelerators with spaces between them, or NULL */
  const char *example; /* of the text that it takes, or NULL */
  const char *default_keys;
} TactusShortcut;

/* Every action for a family's charts with the keys it has now, as an array of TactusShortcut. */
GArray *tactus_shortcuts_list (TactusFamily family);
const TactusShortcut *tactus_shortcuts_find (GArray *shortcuts, const char *action);

/* Replaces all that @controller has. */
void tactus_shortcuts_bind (GtkShortcutController *controller, TactusFamily family);

/* The same for those of @actions only, or for all if that is NULL. */
void tactus_shortcuts_bind_some (GtkShortcutController *controller,
                                 TactusFamily family,
                                 const char *const *actions);

/* The first of @keys as the user reads it, or "" if there is none. */
char *tactus_shortcuts_dup_label (const char *keys);
char *tactus_shortcuts_dup_action_label (TactusFamily family, const char *action);
