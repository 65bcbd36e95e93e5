/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "export/tactus-export-choices.h"

/* Shows one chart's lane map at a time, and hides itself while there is none.
 *
 * Signal "changed" (const TactusChartLanes *lanes): the user has changed that map. */
#define TACTUS_TYPE_LANE_MAP_EDITOR (tactus_lane_map_editor_get_type ())
G_DECLARE_FINAL_TYPE (TactusLaneMapEditor, tactus_lane_map_editor, TACTUS, LANE_MAP_EDITOR, GtkBox)

/* It keeps @lanes, an array of TactusChartLanes, and changes the maps in it. */
void tactus_lane_map_editor_show (TactusLaneMapEditor *self, const TactusSong *song, GArray *lanes);
