/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* Lists a keys chart's BGA events, and edits the selected one. */
#define TACTUS_TYPE_BGA_PANEL (tactus_bga_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusBgaPanel, tactus_bga_panel, TACTUS, BGA_PANEL, TactusPanel)
