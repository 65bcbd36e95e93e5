/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "edit/tactus-editor.h"

/* The game's keys as the user has set them. */

/* The key that plays a shown column, or 0. */
guint tactus_lane_keyboard_get_key (const TactusEditorState *state, guint column);

/* The lane that a key event plays, or -1. */
int tactus_lane_keyboard_find_lane (const TactusEditorState *state, GdkEvent *event);

void tactus_lane_keyboard_show_dialog (GtkWindow *parent);
