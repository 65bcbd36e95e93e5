/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "export/tactus-export-preview.h"

/* What an export loses or changes, or that it loses nothing, or why it cannot be made.
 *
 * Signal "activated" (const TactusLoss *loss): the user wants to see its place. */
#define TACTUS_TYPE_LOSS_LIST (tactus_loss_list_get_type ())
G_DECLARE_FINAL_TYPE (TactusLossList, tactus_loss_list, TACTUS, LOSS_LIST, AdwBin)

void tactus_loss_list_show (TactusLossList *self, const TactusExportPreview *preview);
