/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"
#include "play/tactus-score.h"

#define TACTUS_ROLL_HITS_A_SECOND 16.6

/* The whole hits that fit in @seconds at that rate. */
guint tactus_roll_count_hits (double seconds);

/* One path of a taiko chart played without a fault: every note Good, every balloon popped, and
 * every roll struck at the rate above. A long note is in Go-Go if its head is. */
typedef struct _TactusPerfectPlay TactusPerfectPlay;

TactusPerfectPlay *tactus_perfect_play_new (const TactusTimeMap *map, TactusPath path);
void tactus_perfect_play_free (TactusPerfectPlay *self);

/* The chart's rules. Where it gives no points for mode 3, they are OpenTaiko's. */
TactusScoring tactus_perfect_play_get_rules (const TactusPerfectPlay *self);
gint64 tactus_perfect_play_score (const TactusPerfectPlay *self, const TactusScoring *rules);

/* Changes the points in @rules so that the score just reaches @target, with SCOREDIFF near a
 * quarter of SCOREINIT. Returns FALSE if no points can: in plain mode 0, or without notes. */
gboolean
tactus_perfect_play_suggest (const TactusPerfectPlay *self, gint64 target, TactusScoring *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusPerfectPlay, tactus_perfect_play_free)
