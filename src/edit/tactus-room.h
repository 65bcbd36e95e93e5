/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-note-iter.h"

/* Where a new note can go and leave every note of the chart as it is, on all paths. A taiko chart
 * has only lane 0. */

gboolean tactus_room_is_free (const TactusTimeMap *map, int lane, TactusPosition position);

/* For a long note from a free @start on @path: moves @end back to the first place that the note
 * must stop short of, and returns whether there is one. */
gboolean tactus_room_find_limit (const TactusTimeMap *map,
                                 TactusPath path,
                                 int lane,
                                 TactusPosition start,
                                 TactusPosition *end);
