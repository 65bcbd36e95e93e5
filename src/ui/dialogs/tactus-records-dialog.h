/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "document/tactus-document.h"

#define TACTUS_TYPE_RECORDS_DIALOG (tactus_records_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TactusRecordsDialog, tactus_records_dialog, TACTUS, RECORDS_DIALOG, AdwWindow)

/* Shows TECHMANIA's records, at first on the track that @document was last exported to or else
 * imported from. @document may be NULL. */
void tactus_records_dialog_show (GtkWindow *parent, TactusDocument *document);
