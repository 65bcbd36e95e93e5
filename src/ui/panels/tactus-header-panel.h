/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* One page of the table of headers: the song's, or the chart's in the derived type. */
#define TACTUS_TYPE_HEADER_PANEL (tactus_header_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (TactusHeaderPanel, tactus_header_panel, TACTUS, HEADER_PANEL, TactusPanel)

struct _TactusHeaderPanelClass
{
  TactusPanelClass parent_class;
};

#define TACTUS_TYPE_CHART_PANEL (tactus_chart_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusChartPanel, tactus_chart_panel, TACTUS, CHART_PANEL, TactusHeaderPanel)
