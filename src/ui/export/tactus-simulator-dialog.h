/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

#define TACTUS_TYPE_SIMULATOR_DIALOG (tactus_simulator_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TactusSimulatorDialog,
                      tactus_simulator_dialog,
                      TACTUS,
                      SIMULATOR_DIALOG,
                      AdwWindow)

/* Asks for the simulator of the window's family. With @tests, the song is then tested in it. */
void tactus_simulator_dialog_show (TactusWindow *window, gboolean tests);
