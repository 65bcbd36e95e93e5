/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "edit/tactus-editor.h"

/* The game's keys as the user has set them. */

guint tactus_lane_keyboard_count_keys (const TactusEditorState *state);
char *tactus_lane_keyboard_dup_label (guint key);

/* The key that plays a shown column, or in a taiko chart a TactusDrumInput; or 0. */
guint tactus_lane_keyboard_get_key (const TactusEditorState *state, guint column);

/* The lane that a key event enters while editing, or -1. */
int tactus_lane_keyboard_find_lane (const TactusEditorState *state, GdkEvent *event);

/* The game's input that it plays, or -1. Shift is then a key like any other. */
int tactus_lane_keyboard_find_input (const TactusEditorState *state, GdkEvent *event);

/* The key of a lane's x or of a TACTUS_DRUM_KEY, whatever the mode; or 0. */
guint tactus_lane_keyboard_get_lane_key (int x);
