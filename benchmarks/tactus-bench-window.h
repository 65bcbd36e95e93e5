/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

/* Enters a display of its own and reads the command line, or ends the program. */
GtkApplication *tactus_bench_start_application (int argc, char **argv, const GOptionEntry *options);

/* Returns once the song's sounds have loaded. */
TactusWindow *tactus_bench_open_window (GtkApplication *application, const char *path);
void tactus_bench_activate (TactusWindow *window, const char *action);

/* Runs the main loop for @least_ms and until @is_done. Returns its longest turn. */
double tactus_bench_settle (TactusWorkspace *workspace,
                            guint least_ms,
                            gboolean (*is_done) (TactusWorkspace *workspace));
