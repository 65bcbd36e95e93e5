/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "export/tactus-export-choices.h"

/* The rows for an export's charts, packing and options.
 *
 * Signal "changed": the user has changed the choices. */
#define TACTUS_TYPE_EXPORT_FORM (tactus_export_form_get_type ())
G_DECLARE_FINAL_TYPE (TactusExportForm, tactus_export_form, TACTUS, EXPORT_FORM, AdwBin)

/* The form edits @choices until it is given others. The same charts stay chosen. */
void tactus_export_form_set_choices (TactusExportForm *self, TactusExportChoices *choices);

/* Call it when the choices have another song. */
void tactus_export_form_follow_song (TactusExportForm *self);
