/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-gauge.h"

#include <math.h>

#define FULL 100
#define SLACK 1e-6
#define ROUNDING_STEPS 10000 /* to a percent */
#define EXPLOSION_COST 4

typedef struct
{
  double below_level;
  double filling_share; /* of the notes that, all Good, fill the gauge */
  double bad_cost;      /* in Goods */
} Strictness;

static const Strictness strictnesses[] = {
  { 8, 0.707, 0.625 },
  { 9, 0.7, 0.625 },
  { INFINITY, 0.75, 2 },
};

static const double clear_lines[TACTUS_N_COURSES] = { 60, 70, 70, 80, 80, 80, 80 };

static double
round_change (double change, const char *mode)
{
  double steps = fabs (change) * ROUNDING_STEPS;

  if (g_ascii_strcasecmp (mode, "NotFix") == 0)
    return change;

  if (g_ascii_strcasecmp (mode, "Round") == 0)
    steps = round (steps);
  else if (g_ascii_strcasecmp (mode, "Ceiling") == 0)
    steps = change > 0 ? ceil (steps - SLACK) : floor (steps + SLACK);
  else
    steps = floor (steps + SLACK);

  return copysign (steps / ROUNDING_STEPS, change);
}

static TactusGauge
make_lives (double n_lives)
{
  TactusGauge self = { .value = FULL, .explosion = -FULL / n_lives };

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    self.changes[path][TACTUS_DRUM_BAD] = self.changes[path][TACTUS_GRADE_FAIL] = self.explosion;

  return self;
}

TactusGauge
tactus_gauge_for_taiko (const TactusTimeMap *map, const guint n_notes[TACTUS_N_PATHS])
{
  const char *rounding = tactus_song_get_text (map->song, map->chart_index, "GAUGEINCR");
  double n_lives = floor (tactus_song_get_number (map->song, map->chart_index, "LIFE", 0));
  double level = tactus_song_get_number (map->song, map->chart_index, "LEVEL", 0);
  double total = tactus_song_get_number (map->song, map->chart_index, "TOTAL", 0);
  TactusGauge self = {
    .clear_line = clear_lines[tactus_song_get_course (map->song, map->chart_index)],
    .explosion = -EXPLOSION_COST,
  };
  const Strictness *strictness = strictnesses;

  if (n_lives > 0)
    return make_lives (n_lives);

  while (level >= strictness->below_level)
    strictness++;
  if (total <= 0)
    total = FULL / strictness->filling_share;

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    for (guint grade = 0; grade < TACTUS_N_GRADES; grade++)
      {
        double goods = grade >= TACTUS_DRUM_BAD  ? -strictness->bad_cost
                       : grade == TACTUS_DRUM_OK ? 0.5
                                                 : 1;

        self.changes[path][grade] =
            round_change (goods * total / MAX (n_notes[path], 1), rounding != NULL ? rounding : "");
      }

  return self;
}

TactusGauge
tactus_gauge_for_keys (const TactusTimeMap *map)
{
  TactusDeltas life = tactus_song_get_deltas (map->song, map->chart_index, TACTUS_DELTAS_LIFE);
  const TactusMode *mode = tactus_song_get_mode (map->song, map->chart_index);
  TactusGauge self = { .value = FULL };

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    for (guint grade = 0; grade < TACTUS_N_GRADES; grade++)
      self.changes[path][grade] = tactus_deltas_get_life (&life, grade, mode);

  return self;
}

static void
change (TactusGauge *self, double amount)
{
  if (self->value > 0 || self->clear_line > 0)
    self->value = self->value + amount < SLACK ? 0 : MIN (self->value + amount, FULL);
}

void
tactus_gauge_add (TactusGauge *self, TactusGrade grade, TactusPath path)
{
  change (self, self->changes[path][grade]);
}

void
tactus_gauge_explode (TactusGauge *self)
{
  change (self, self->explosion);
}

gboolean
tactus_gauge_is_clear (const TactusGauge *self)
{
  return self->value > 0 && self->value >= self->clear_line - SLACK;
}
