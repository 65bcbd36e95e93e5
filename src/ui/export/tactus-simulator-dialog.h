/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/tactus-song.h"

#define TACTUS_TYPE_SIMULATOR_DIALOG (tactus_simulator_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TactusSimulatorDialog,
                      tactus_simulator_dialog,
                      TACTUS,
                      SIMULATOR_DIALOG,
                      AdwWindow)

/* Asks for the simulator of a family. With @tests, the song in @window is then tested in it. */
void tactus_simulator_dialog_show (GtkWindow *window, TactusFamily family, gboolean tests);
