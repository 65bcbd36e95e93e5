/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/window/tactus-window.h"

/* Asks for a file of the song's folder, and runs @command with @prefix and that file's name. */
void tactus_window_choose_file_for (TactusWindow *self,
                                    const char *title,
                                    TactusFileKind kind,
                                    const char *command,
                                    const char *prefix);
