/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-note-iter.h"

/* Carries places to another part of a chart, or to another chart, by their distance in beats. It
 * remembers the last one, so going through a chart in order is quick. */
typedef struct
{
  const TactusTimeMap *source;
  const TactusTimeMap *target;
  TactusPath path;
  TactusPosition from;   /* this place in the source */
  TactusPosition to;     /* becomes this one in the target */
  TactusFraction factor; /* for distances; a negative one reverses them */
} TactusWarp;

/* In a keys chart, a place that would lie between pulses, or be stretched off the EZ2 ticks, goes
 * to the nearest tick. These fail for a place before the first measure or past the limit. */
gboolean tactus_warp_position (TactusWarp *self, TactusPosition *position, GError **error);

/* @notes is an array of TactusPlacedNote in chart order, and is so again afterwards. */
gboolean tactus_warp_notes (TactusWarp *self, GArray *notes, GError **error);

/* The grid line nearest to @position. */
TactusPosition tactus_warp_to_grid (const TactusTimeMap *map,
                                    TactusPath path,
                                    guint snap,
                                    TactusPosition position);

/* In a keys chart, the nearest EZ2 tick unless @position is on a whole pulse. */
TactusPosition tactus_warp_to_pulse (const TactusTimeMap *map, TactusPosition position);

/* Sorts notes that were given new places. A roll that the next of them no longer cuts off gets an
 * end of its own. */
void tactus_placed_notes_settle (GArray *notes);
