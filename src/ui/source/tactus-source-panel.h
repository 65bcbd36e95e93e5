/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The text of a TJA file, live in both directions. */
#define TACTUS_TYPE_SOURCE_PANEL (tactus_source_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusSourcePanel, tactus_source_panel, TACTUS, SOURCE_PANEL, TactusPanel)

void tactus_source_panel_find (TactusSourcePanel *self);

/* Puts the caret on @line, counted from 1. */
void tactus_source_panel_show_line (TactusSourcePanel *self, guint line);
