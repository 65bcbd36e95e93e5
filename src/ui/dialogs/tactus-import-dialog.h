/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "formats/tactus-import.h"

/* Asks how to import a song. */
#define TACTUS_TYPE_IMPORT_DIALOG (tactus_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TactusImportDialog, tactus_import_dialog, TACTUS, IMPORT_DIALOG, AdwWindow)

/* Takes over @import, with the user's choices made. It is NULL if the user cancelled. */
typedef void (*TactusImportCallback) (GtkWindow *window, TactusImport *import);

/* Takes over @import. No callback comes once @window is gone. */
void
tactus_import_dialog_show (GtkWindow *window, TactusImport *import, TactusImportCallback callback);
