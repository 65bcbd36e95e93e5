/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-count-in.h"
#include "play/tactus-game-scene.h"

#define TACTUS_MOST_FLYERS 12

/* A taiko note that has been hit, and flies off to the gauge. */
typedef struct
{
  guint8 kind; /* 0 for none */
  double time;
} TactusFlyer;

/* A game as it is shown: the game, its scene, and what has just happened in it. */
typedef struct
{
  TactusGame *game;
  TactusGameScene *scene;
  const TactusGameStatus *status;
  TactusGameSetup setup;
  TactusCountIn count_in; /* set by whoever plays it */
  double end;             /* of the chart */
  double time;

  /* The TactusCue that autoplay drums, to be scheduled ahead; NULL in any other run. */
  GArray *hits;

  TactusGameEvent verdict; /* the latest judgement, pop, ad-lib or explosion */
  TactusFlyer flyers[TACTUS_MOST_FLYERS];

  /*< private >*/
  guint n_flyers;
  GHashTable *touches;
} TactusRun;

/* Gets each press, for its sounds. */
typedef void (*TactusRunSoundFunc) (const TactusGameEvent *press, gpointer user_data);

/* It goes through the whole chart, so call it on a worker thread. */
TactusRun *tactus_run_new (const TactusTimeMap *map, const TactusGameSetup *setup);
void tactus_run_free (TactusRun *self);

/* Moves on to the time of a new frame. A player's notes are only given up once they were overdue at
 * the frame before, since later presses may still be waiting to be handled. */
void tactus_run_show (TactusRun *self, double time);

void tactus_run_play (TactusRun *self,
                      int input,
                      gboolean is_press,
                      double time,
                      TactusRunSoundFunc sound,
                      gpointer user_data);

/* Real seconds from @time to the time shown. */
double tactus_run_get_age (const TactusRun *self, double time);

/* Real seconds since @input was let go, or since it last hit a note: 0 while that lasts, and
 * INFINITY if it never has. */
double tactus_run_get_rest (const TactusRun *self, int input);
double tactus_run_get_time_since_hit (const TactusRun *self, int input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusRun, tactus_run_free)
