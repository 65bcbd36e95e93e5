/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-game.h"

/* The middle bin is centred on no error, and the outer two take all that lies beyond them. */
#define TACTUS_N_ERROR_BINS 25
#define TACTUS_ERROR_BIN_SECONDS 0.01

/* A note that broke the combo. A hold is listed once. */
typedef struct
{
  double time;
  TactusPosition position;
  int lane;
  TactusGrade grade; /* MISS, which includes an explosion, or FAIL */
} TactusMiss;

/* How a game has gone so far. It does not depend on the game. */
typedef struct
{
  TactusFamily family;
  TactusGameStatus status; /* without its long note */
  double rate;             /* percent, of the notes that were judged; taiko's accuracy */
  guint n_pops;
  guint n_ad_libs;
  guint n_explosions;

  /* Of the presses that were judged, in real seconds; negative is early. */
  guint n_errors;
  double mean_error;
  double median_error;
  guint n_early; /* these two leave out the best grade */
  guint n_late;
  guint histogram[TACTUS_N_ERROR_BINS];

  GArray *paths;  /* the TactusPath of each branch that was chosen in play */
  GArray *misses; /* TactusMiss, by time */
} TactusResults;

TactusResults *tactus_results_new (const TactusGame *game);
void tactus_results_free (TactusResults *self);

/* The nearest miss after or before @position, going round at the ends. There must be one. */
const TactusMiss *
tactus_results_find_miss (const TactusResults *self, TactusPosition position, gboolean forwards);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusResults, tactus_results_free)
