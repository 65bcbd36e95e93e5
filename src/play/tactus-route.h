/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-game.h"

/* Chooses the path at each branch of a game, from what was played since the last #SECTION. */
typedef struct _TactusRoute TactusRoute;

TactusRoute *tactus_route_new (const TactusTimeMap *map, const TactusGameSetup *setup);
void tactus_route_free (TactusRoute *self);

/* Sees to it that the path of @measure is known by @time, even if that is out of turn. */
void tactus_route_decide_by (TactusRoute *self, guint measure, double time);

void tactus_route_count (TactusRoute *self, const TactusGameEvent *event);

/* Of the next choice, #SECTION or #LEVELHOLD; INFINITY if there is none. */
double tactus_route_get_next_time (const TactusRoute *self);

/* Moves on to that time, and returns TRUE if it made a @choice. @events are those so far. */
gboolean tactus_route_step (TactusRoute *self, const GArray *events, TactusGameEvent *choice);

/* @time must not go back. */
TactusPath tactus_route_get_path (TactusRoute *self, double time);
TactusPath tactus_route_get_path_at (const TactusRoute *self, guint measure);
