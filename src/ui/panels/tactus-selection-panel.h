/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

#define TACTUS_TYPE_SELECTION_PANEL (tactus_selection_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusSelectionPanel,
                      tactus_selection_panel,
                      TACTUS,
                      SELECTION_PANEL,
                      TactusPanel)
