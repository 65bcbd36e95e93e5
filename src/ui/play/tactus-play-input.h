/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/tactus-workspace.h"

/* Turns a window's key events into presses and releases on the song's clock, for as long as it
 * lives. It takes the game's keys before anything else in the window does, Shift and Space too if
 * they are among them, and lets all others pass. A held key is one press; every press gets its
 * release, at the latest when the window loses the keyboard, unless this is freed first.
 *
 * An input is a TactusDrumInput in a taiko chart, and a lane's x in a keys chart. @time is what was
 * being heard when the key moved, however late the event is handled; in a loop it wraps around. */
typedef struct _TactusPlayInput TactusPlayInput;

typedef void (*TactusPlayInputFunc) (int input, gboolean is_press, double time, gpointer user_data);

TactusPlayInput *tactus_play_input_new (GtkWindow *window,
                                        TactusWorkspace *workspace,
                                        TactusPlayInputFunc func,
                                        gpointer user_data);

/* Not from within its function. */
void tactus_play_input_free (TactusPlayInput *self);

/* How many seconds ago @event happened; 0 if it is NULL. */
double tactus_play_input_get_age (GdkEvent *event);
