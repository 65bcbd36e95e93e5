/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The header bar's title, which opens a menu of the song's charts. */
#define TACTUS_TYPE_CHART_SWITCHER (tactus_chart_switcher_get_type ())
G_DECLARE_FINAL_TYPE (TactusChartSwitcher,
                      tactus_chart_switcher,
                      TACTUS,
                      CHART_SWITCHER,
                      TactusPanel)
