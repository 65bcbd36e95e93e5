/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The songs of a Dan course, each with its own exams. */
#define TACTUS_TYPE_DAN_PANEL (tactus_dan_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusDanPanel, tactus_dan_panel, TACTUS, DAN_PANEL, TactusPanel)

gboolean tactus_dan_panel_suits (const TactusEditorState *state);
