/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* A keys song's charts by mode and tier. A cell shows its chart, or makes one. */
#define TACTUS_TYPE_CHART_GRID (tactus_chart_grid_get_type ())
G_DECLARE_FINAL_TYPE (TactusChartGrid, tactus_chart_grid, TACTUS, CHART_GRID, TactusPanel)
