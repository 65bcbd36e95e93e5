/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The window's content once it has a song: header bar, timeline, toolbar and panels. */
#define TACTUS_TYPE_SONG_VIEW (tactus_song_view_get_type ())
G_DECLARE_FINAL_TYPE (TactusSongView, tactus_song_view, TACTUS, SONG_VIEW, TactusPanel)

/* Shows @bar, or none for NULL, below the header bar. */
void tactus_song_view_set_bar (TactusSongView *self, GtkWidget *bar);

/* The overlay around the timeline. */
AdwToastOverlay *tactus_song_view_get_toasts (TactusSongView *self);

/* Gives the keyboard back to the timeline of the view that @widget lies in, if it lies in one. */
gboolean tactus_song_view_return_focus (gpointer widget);
