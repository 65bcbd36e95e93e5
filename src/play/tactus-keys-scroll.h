/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-ez2-ticks.h"
#include "model/tactus-sorted.h"
#include "model/tactus-time-map.h"

/* How EZ2 moves through a keys chart. It has no stops: one becomes a gap, through which the ticks
 * run on. It never changes, and any thread may make one. */
typedef struct _TactusKeysScroll TactusKeysScroll;

TactusKeysScroll *tactus_keys_scroll_new (const TactusTimeMap *map);
void tactus_keys_scroll_free (TactusKeysScroll *self);

double tactus_keys_scroll_get_tick (const TactusKeysScroll *self, double time);
double tactus_keys_scroll_get_time (const TactusKeysScroll *self, double tick);

/* The rate in force, which follows the chart's scroll changes with a short lag. It depends on the
 * time alone, so it is the same after a seek as when played up to. */
double tactus_keys_scroll_get_rate (const TactusKeysScroll *self, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusKeysScroll, tactus_keys_scroll_free)
