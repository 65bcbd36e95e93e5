/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The Chart panel of a keys song. */
#define TACTUS_TYPE_KEYS_CHART_PANEL (tactus_keys_chart_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusKeysChartPanel,
                      tactus_keys_chart_panel,
                      TACTUS,
                      KEYS_CHART_PANEL,
                      TactusPanel)
