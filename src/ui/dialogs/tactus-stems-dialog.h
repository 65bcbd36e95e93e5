/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

/* Asks for the mode and the stems of a new EZ2 song, and has the window start it. */
#define TACTUS_TYPE_STEMS_DIALOG (tactus_stems_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TactusStemsDialog, tactus_stems_dialog, TACTUS, STEMS_DIALOG, AdwWindow)

TactusStemsDialog *tactus_stems_dialog_show (TactusWindow *window);

/* @files is a list of GFile. */
void tactus_stems_dialog_add_files (TactusStemsDialog *self, const GSList *files);
