/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-tabs.h"
#include "ui/window/tactus-window.h"

/* What a song's window takes over from the last one of its family. Each function restores its part,
 * and remembers the user's changes from then on. */

/* The game preview and the way that the waveform is drawn. The window must have their actions. */
void tactus_layout_keep_bands (TactusWindow *window);

/* Whether @pane, the end child of a GtkPaned, is shown, and its size. @name is "sidebar" or
 * "drawer". The user's choice counts more than @has_room. */
void tactus_layout_keep_pane (TactusTabs *pane, const char *name, gboolean has_room);

/* Fills the pane with @tabs. */
void tactus_layout_keep_tab (TactusTabs *pane, const char *name, const TactusTab *tabs);
