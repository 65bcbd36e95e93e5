/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "play/tactus-run.h"
#include "ui/workspace/tactus-workspace.h"

/* Paints a run as the game would. It is dark in either style. */
#define TACTUS_TYPE_STAGE (tactus_stage_get_type ())
G_DECLARE_FINAL_TYPE (TactusStage, tactus_stage, TACTUS, STAGE, GtkWidget)

/* It borrows @state and @run, which is NULL for an empty stage. */
void tactus_stage_set_run (TactusStage *self, const TactusEditorState *state, const TactusRun *run);

GdkRGBA tactus_color_for_grade (TactusGrade grade);
GdkRGBA tactus_color_for_error (double error);
