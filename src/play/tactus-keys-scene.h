/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"
#include "play/tactus-hold.h"

/* A keys chart as EZ2 shows it to a player who hits everything. Heights are in the game's pixels
 * above the judgement line. It never changes, and any thread may make one. */
typedef struct _TactusKeysScene TactusKeysScene;

typedef struct
{
  double time;
  double tick;
  double pixels_per_tick;
  double first_line; /* the height of the next measure line */
  double line_spacing;
  guint combo;
} TactusKeysMoment;

typedef struct
{
  double head; /* a hold's stays at 0 while it is held */
  double tail; /* a hold's end; else the head again */
} TactusKeysNote;

/* A note as the game has it: layered notes are one, and a hold ends at the next note. */
typedef struct
{
  double tick;
  double end_tick;
  double time;
  double end_time;
  double combo_before; /* of its lane */
  TactusPosition position;
  int hold_kind;
  TactusHoldTerms terms;
} TactusLaneNote;

TactusKeysScene *tactus_keys_scene_new (const TactusTimeMap *map);
void tactus_keys_scene_free (TactusKeysScene *self);

/* @speed is the player's setting. A note right at @time has yet to be hit. */
TactusKeysMoment
tactus_keys_scene_get_moment (const TactusKeysScene *self, double time, double speed);

/* Fills @notes with the lowest @limit of lane @x up to @height, and returns how many. */
guint tactus_keys_scene_list_notes (const TactusKeysScene *self,
                                    const TactusKeysMoment *moment,
                                    int x,
                                    double height,
                                    TactusKeysNote *notes,
                                    guint limit);

/* Seconds since the key of lane @x was let go: 0 while it is held, INFINITY before its first note.
 */
double
tactus_keys_scene_get_rest (const TactusKeysScene *self, const TactusKeysMoment *moment, int x);

/* The TactusLaneNote of lane @x in order, or NULL if the chart does not play it. */
const GArray *tactus_keys_scene_get_lane (const TactusKeysScene *self, int x);
double tactus_keys_scene_get_time (const TactusKeysScene *self, double tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusKeysScene, tactus_keys_scene_free)
