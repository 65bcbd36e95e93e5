/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

/* It lasts as long as its window, and keeps the choices while it is hidden. */
#define TACTUS_TYPE_EXPORT_DIALOG (tactus_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TactusExportDialog, tactus_export_dialog, TACTUS, EXPORT_DIALOG, AdwWindow)

void tactus_export_dialog_show (TactusWindow *window);
