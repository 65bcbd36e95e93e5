/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

#define TACTUS_TYPE_STATISTICS_PANEL (tactus_statistics_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusStatisticsPanel,
                      tactus_statistics_panel,
                      TACTUS,
                      STATISTICS_PANEL,
                      TactusPanel)
