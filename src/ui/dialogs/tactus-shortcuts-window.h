/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/tactus-song.h"

/* Lists a family's keys and mouse gestures, and lets the user change the keys. */
#define TACTUS_TYPE_SHORTCUTS_WINDOW (tactus_shortcuts_window_get_type ())
G_DECLARE_FINAL_TYPE (TactusShortcutsWindow,
                      tactus_shortcuts_window,
                      TACTUS,
                      SHORTCUTS_WINDOW,
                      AdwWindow)

void tactus_shortcuts_window_show (GtkWindow *parent, TactusFamily family);
