/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-chart.h"

#define TACTUS_EZ2_TICKS_PER_BEAT 48
#define TACTUS_EZ2_TICKS_PER_MEASURE 192

/* Turns a keys chart's positions into EZ2 ticks. EZ2 has no stops, so each becomes a gap. */
typedef struct _TactusTickMap TactusTickMap;

TactusTickMap *tactus_tick_map_new (const TactusChart *chart);
void tactus_tick_map_free (TactusTickMap *self);

/* The pulses up to @position, with those of the stops before it. */
double tactus_tick_map_count_pulses (const TactusTickMap *self, TactusPosition position);

/* The nearest tick, the later of two. A hold lasts from its start's tick to its end's. */
gint64 tactus_tick_map_get_tick (const TactusTickMap *self, TactusPosition position);
gboolean tactus_tick_map_is_exact (const TactusTickMap *self, TactusPosition position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTickMap, tactus_tick_map_free)
