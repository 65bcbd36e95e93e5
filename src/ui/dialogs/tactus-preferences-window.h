/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The settings in one place. Those with a dialog of their own have a row that opens it. */
#define TACTUS_TYPE_PREFERENCES_WINDOW (tactus_preferences_window_get_type ())
G_DECLARE_FINAL_TYPE (TactusPreferencesWindow,
                      tactus_preferences_window,
                      TACTUS,
                      PREFERENCES_WINDOW,
                      AdwPreferencesWindow)

void tactus_preferences_window_show (GtkWindow *parent);
