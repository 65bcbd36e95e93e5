/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "export/tactus-exporter.h"

/* The targets of one family in a drop-down, above a line on who plays the chosen one.
 *
 * Signal "changed": the user has chosen another. */
#define TACTUS_TYPE_TARGET_CHOOSER (tactus_target_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TactusTargetChooser, tactus_target_chooser, TACTUS, TARGET_CHOOSER, GtkBox)

/* Call it once. */
void tactus_target_chooser_fill (TactusTargetChooser *self,
                                 TactusFamily family,
                                 const TactusExporter *chosen);
const TactusExporter *tactus_target_chooser_get_chosen (TactusTargetChooser *self);
