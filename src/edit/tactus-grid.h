/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* Musical distances along one path. They are in whole notes, so a step of 1/16 is the same in 3/4
 * as in 4/4. A snap of n puts a grid line every 1/n from each bar line. */

TactusFraction tactus_grid_get_measure_length (const TactusTimeMap *map, guint measure);

/* The distance between a measure's grid lines, as a part of the measure. */
TactusFraction tactus_grid_get_step (const TactusTimeMap *map, guint measure, guint snap);

/* The grid line nearest to @time. */
TactusPosition
tactus_grid_snap (const TactusTimeMap *map, TactusPath path, guint snap, double time);

/* The same for what tactus_time_map_locate() found. */
TactusPosition tactus_grid_snap_part (const TactusTimeMap *map,
                                      TactusPath path,
                                      guint snap,
                                      guint measure,
                                      double part);

/* The grid line that a key pressed at @time is meant for: the nearest in seconds, which a stop or
 * a tempo change can make another than the nearest in beats. */
TactusPosition
tactus_grid_find_played (const TactusTimeMap *map, TactusPath path, guint snap, double time);

/* The next grid line after @position, or before it if @direction is negative. */
TactusPosition tactus_grid_step (const TactusTimeMap *map,
                                 TactusPath path,
                                 guint snap,
                                 TactusPosition position,
                                 int direction);

/* Returns FALSE if that would be before the chart's start. */
gboolean tactus_grid_shift (const TactusTimeMap *map,
                            TactusPath path,
                            TactusPosition *position,
                            TactusFraction distance);
TactusFraction tactus_grid_get_distance (const TactusTimeMap *map,
                                         TactusPath path,
                                         TactusPosition from,
                                         TactusPosition to);

/* The same moment as a place where a note can stand on @path: not in a seam or on another path,
 * and not on the far bar line. */
TactusPosition
tactus_grid_settle (const TactusTimeMap *map, TactusPath path, TactusPosition position);

/* An EZ2 measure has 192 ticks, and a bmson position must be a whole pulse too. */
gboolean tactus_grid_allows_snap (const TactusTimeMap *map, guint snap);

/* The usual snaps for the chart, from coarse to fine, as guint. */
GArray *tactus_grid_list_snaps (const TactusTimeMap *map);
