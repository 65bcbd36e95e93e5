/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/workspace/tactus-syncing.h"

/* Shows the welcome page until it gets a document, which it keeps for good. */
#define TACTUS_TYPE_WINDOW (tactus_window_get_type ())
G_DECLARE_FINAL_TYPE (TactusWindow, tactus_window, TACTUS, WINDOW, AdwApplicationWindow)

TactusWindow *tactus_window_new (GtkApplication *application);

/* Presents the window, with the welcome page unless it has a document. */
void tactus_window_show_welcome (TactusWindow *self);

/* These use a new window if this one has a document. The second returns the window used.
 * @encoding may be NULL. */
void tactus_window_open (TactusWindow *self, const char *path, const char *encoding);
TactusWindow *tactus_window_show_document (TactusWindow *self, TactusDocument *document);

/* NULL on the welcome page. */
TactusWorkspace *tactus_window_get_workspace (TactusWindow *self);
const TactusSyncing *tactus_window_get_syncing (TactusWindow *self);

/* Gives the keyboard to the timeline, or to the welcome page. */
void tactus_window_focus_song (TactusWindow *self);

/* Taiko on the welcome page. */
TactusFamily tactus_window_get_family (TactusWindow *self);

/* A toast, in plain text. */
void tactus_window_say (TactusWindow *self, const char *text);

/* The same with an Undo button, for the edit just made. It goes when the song changes again. */
void tactus_window_offer_undo (TactusWindow *self, const char *text);
