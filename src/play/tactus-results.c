/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-results.h"

#include <math.h>

#include "model/tactus-number.h"
#include "play/tactus-game-private.h"

static void
add_error (TactusResults *self, GArray *errors, const TactusGameEvent *event)
{
  int middle = TACTUS_N_ERROR_BINS / 2;
  double bin = round (event->error / TACTUS_ERROR_BIN_SECONDS);

  g_array_append_vals (errors, &event->error, 1);
  self->histogram[middle + (int) CLAMP (bin, -middle, middle)]++;
  self->n_early += event->grade != TACTUS_GRADE_KOOL && event->error < 0;
  self->n_late += event->grade != TACTUS_GRADE_KOOL && event->error > 0;
}

static void
average_errors (TactusResults *self, GArray *errors)
{
  guint n = self->n_errors = errors->len;

  if (n == 0)
    return;

  self->median_error = tactus_numbers_find_median (errors);
  for (guint i = 0; i < n; i++)
    self->mean_error += g_array_index (errors, double, i) / n;
}

static void
add_miss (TactusResults *self, GHashTable *missed, const TactusGameEvent *event)
{
  const TactusGameNote *note = event->note;
  TactusMiss miss = { note->time, note->position, note->lane,
                      MAX (event->grade, TACTUS_GRADE_MISS) };

  if (g_hash_table_add (missed, (gpointer) note))
    g_array_append_val (self->misses, miss);
}

static double
get_keys_rate (const TactusGame *game)
{
  gint64 full_score = game->full_score - tactus_game_get_points_to_come (game);

  return full_score > 0 ? 100 * (double) game->status.score / (double) full_score : 0;
}

static double
get_rate (const TactusGame *game)
{
  const guint *counts = game->status.counts;
  double n_notes = 0;

  if (game->map->song->family == TACTUS_FAMILY_KEYS)
    return get_keys_rate (game);

  for (guint grade = 0; grade < TACTUS_N_GRADES; grade++)
    n_notes += counts[grade];

  return 100 * (counts[TACTUS_DRUM_GOOD] + counts[TACTUS_DRUM_OK] / 2.0) / MAX (n_notes, 1);
}

TactusResults *
tactus_results_new (const TactusGame *game)
{
  TactusResults *self = g_new (TactusResults, 1);
  g_autoptr (GArray) errors = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GHashTable) missed = g_hash_table_new (NULL, NULL);

  *self = (TactusResults){
    .family = game->map->song->family,
    .status = game->status,
    .rate = get_rate (game),
    .paths = g_array_new (FALSE, FALSE, sizeof (TactusPath)),
    .misses = g_array_new (FALSE, FALSE, sizeof (TactusMiss)),
  };
  self->status.long_note = NULL;

  for (guint i = 0; i < game->events->len; i++)
    {
      const TactusGameEvent *event = &g_array_index (game->events, TactusGameEvent, i);

      self->n_pops += event->kind == TACTUS_GAME_POP;
      self->n_ad_libs += event->kind == TACTUS_GAME_AD_LIB;
      self->n_explosions += event->kind == TACTUS_GAME_EXPLOSION;

      if (event->kind == TACTUS_GAME_BRANCH)
        g_array_append_vals (self->paths, &event->path, 1);
      if (event->kind == TACTUS_GAME_JUDGEMENT && event->grade != TACTUS_GRADE_FAIL)
        add_error (self, errors, event);
      if (event->kind == TACTUS_GAME_EXPLOSION || event->grade >= TACTUS_GRADE_MISS)
        add_miss (self, missed, event);
    }

  average_errors (self, errors);
  g_array_sort (self->misses, tactus_number_compare);

  return self;
}

void
tactus_results_free (TactusResults *self)
{
  g_array_unref (self->paths);
  g_array_unref (self->misses);
  g_free (self);
}

const TactusMiss *
tactus_results_find_miss (const TactusResults *self, TactusPosition position, gboolean forwards)
{
  guint last = self->misses->len - 1;

  for (guint i = 0; i <= last; i++)
    {
      const TactusMiss *miss = &g_array_index (self->misses, TactusMiss, forwards ? i : last - i);

      if (tactus_position_compare (miss->position, position) * (forwards ? 1 : -1) > 0)
        return miss;
    }

  return &g_array_index (self->misses, TactusMiss, forwards ? 0 : last);
}
