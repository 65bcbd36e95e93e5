/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-metronome.h"

#include <math.h>

#include "audio/tactus-schedule-private.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

/* Gimmick charts have tempos at which the clicks would be a buzz, and without number. */
#define LEAST_SECONDS_APART 0.04
#define MAX_BEATS_IN_MEASURE 1024
#define MAX_BEATS 200000

static void
add_click (GArray *cues, TactusHitSound sound, double time)
{
  TactusCue cue = tactus_cue_for_hit (sound, TACTUS_CUE_CLICK, time);

  if (cues->len == 0
      || fabs (time - g_array_index (cues, TactusCue, cues->len - 1).time) >= LEAST_SECONDS_APART)
    g_array_append_val (cues, cue);
}

/* Returns how many beats it has. */
static guint
add_measure (GArray *cues, const TactusTimeMap *map, guint measure)
{
  TactusPosition position = TACTUS_POSITION (measure, 0, 1);
  const TactusState *state = tactus_time_map_get_state (map, position);
  TactusFraction length =
      tactus_fraction_from_double (fabs (state->numerator / state->denominator));
  gint64 beats_in_whole = state->denominator == 8 ? 8 : 4;
  guint beat = 1;

  add_click (cues, TACTUS_HIT_ACCENT, tactus_time_map_get_time (map, position));

  for (; (gint64) beat * length.den < length.num * beats_in_whole && beat < MAX_BEATS_IN_MEASURE;
       beat++)
    {
      position.at = tactus_fraction_new ((gint64) beat * length.den, length.num * beats_in_whole);
      add_click (cues, TACTUS_HIT_CLICK, tactus_time_map_get_time (map, position));
    }

  return beat;
}

TactusSchedule *
tactus_metronome_new (const TactusTimeMap *map, TactusPath path)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (TactusCue));
  guint measure = tactus_time_map_next (map, path, 0);

  for (guint n_beats = 0;
       n_beats < MAX_BEATS
       && tactus_time_map_get_timing (map, measure).earliest < TACTUS_MAX_AUDIO_SECONDS;
       measure = tactus_time_map_next (map, path, measure + 1))
    n_beats += add_measure (cues, map, measure);

  return tactus_schedule_new_take (cues, g_new0 (char *, 1));
}

TactusSchedule *
tactus_metronome_new_steady (double period)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (TactusCue));

  for (guint beat = 0; beat * period < TACTUS_MAX_AUDIO_SECONDS; beat++)
    add_click (cues, TACTUS_HIT_CLICK, beat * period);

  return tactus_schedule_new_take (cues, g_new0 (char *, 1));
}

/* The median, which a stray tap does not move. */
double
tactus_metronome_measure_lag (GArray *taps, double period)
{
  g_autoptr (GArray) copy = g_array_copy (taps);
  double *lags = (double *) copy->data;

  for (guint i = 0; i < copy->len; i++)
    lags[i] -= period * floor (lags[i] / period + 0.25);

  return tactus_numbers_find_median (copy);
}
