/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Checks every chart below a folder, and lists what it finds. */
#define TACTUS_TYPE_LIBRARY_WINDOW (tactus_library_window_get_type ())
G_DECLARE_FINAL_TYPE (TactusLibraryWindow,
                      tactus_library_window,
                      TACTUS,
                      LIBRARY_WINDOW,
                      AdwApplicationWindow)

/* Gives an editor window "check-folder", which asks for one, and "check-path". */
void tactus_library_window_add_actions (GtkApplicationWindow *editor);
