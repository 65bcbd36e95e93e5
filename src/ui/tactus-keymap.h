/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/tactus-shortcuts.h"

/* The user's changes to the default keys, which live in the settings. Keys are accelerators with
 * spaces between them. A change made for one family holds for the other too if the action has the
 * same defaults there. */

/* Replaces the default keys in an array of TactusShortcut. */
void tactus_keymap_apply (GArray *shortcuts, TactusFamily family);

/* Says, a line for each, which other actions have any of @keys; NULL if none has. */
char *tactus_keymap_describe_conflicts (TactusFamily family, const char *action, const char *keys);

/* Other actions lose these keys. */
void tactus_keymap_set (TactusFamily family, const char *action, const char *keys);
void tactus_keymap_reset_all (void);

/* Calls @callback with @object after each change, for as long as the object lives. */
void tactus_keymap_watch (GCallback callback, gpointer object);

/* The valid ones of @keys, which may be NULL, each once and in GTK's own spelling. */
GStrv tactus_keymap_split (const char *keys);
gboolean tactus_keymap_equal (const char *keys, const char *other_keys);
