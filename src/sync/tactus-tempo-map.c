/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-tempo-map.h"

#include <math.h>

#include "sync/tactus-beat-fit.h"
#include "sync/tactus-downbeat.h"

#define SAME_MOMENT 0.015    /* seconds */
#define ROUNDING_SLACK 0.002 /* seconds by which a round tempo may move a beat */

/* With enough changes a grid can be bent onto any sounds, so each must earn its place. */
#define PROOF_PER_CHANGE 2.0

static TactusDownbeat
find_downbeat (const TactusBeats *beats, const TactusAnalysis *analysis)
{
  guint n_cells = (beats->times->len - 1) * TACTUS_CELLS_PER_BEAT;
  g_autofree double *times = g_new (double, n_cells);
  double weights[TACTUS_CELLS_PER_BEAT] = { 0 };

  for (guint i = 0; i < n_cells; i++)
    {
      times[i] = tactus_beats_get_time (beats, (double) i / TACTUS_CELLS_PER_BEAT);
      weights[i % TACTUS_CELLS_PER_BEAT] += tactus_analysis_get_strength (analysis, times[i]);
    }

  /* In triplets, no sound falls between the divisions. */
  for (guint i = 0; i < TACTUS_CELLS_PER_BEAT; i++)
    weights[i] = i * beats->divisions % TACTUS_CELLS_PER_BEAT == 0 ? sqrt (weights[i]) : 0;

  return tactus_downbeat_find (analysis, times, n_cells, weights);
}

/* Counts @beats afresh from the first downbeat of the range. */
static void
start_on_downbeat (TactusBeats *beats, TactusDownbeat downbeat, double from)
{
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));
  double first = (double) downbeat.cell / TACTUS_CELLS_PER_BEAT - downbeat.beats_per_bar;

  while (tactus_beats_get_time (beats, first) < from - SAME_MOMENT)
    first += downbeat.beats_per_bar;

  for (guint i = 0; first + i < beats->times->len; i++)
    {
      double time = tactus_beats_get_time (beats, first + i);

      g_array_append_val (times, time);
    }

  g_array_unref (beats->times);
  beats->times = times;
}

static void
set_points (GArray *points, const TactusBeats *beats, const GArray *bounds, double shift)
{
  TactusTempoPoint point = { .time = tactus_beats_get_time (beats, 0) + shift };

  g_array_set_size (points, 0);
  for (guint i = 1; i < bounds->len; i++)
    {
      guint last = g_array_index (bounds, guint, i);
      double n_beats = last - g_array_index (bounds, guint, i - 1);
      double length = tactus_beats_get_time (beats, last) + shift - point.time;

      point.bpm = 60 * n_beats / length;
      if (fabs (60 * n_beats / round (point.bpm) - length) < ROUNDING_SLACK)
        point.bpm = round (point.bpm);

      g_array_append_val (points, point);
      point.time += 60 * n_beats / point.bpm;
    }
}

void
tactus_tempo_follow_changes (TactusTempo *tempo,
                             const TactusAnalysis *analysis,
                             double from,
                             double to,
                             GCancellable *cancellable)
{
  g_autoptr (TactusBeats) beats = NULL;
  g_autoptr (GArray) bounds = NULL;
  TactusDownbeat downbeat;
  double shift;

  g_return_if_fail (tempo->has_beat);

  beats = tactus_beats_track (analysis, from, to, tempo->bpm, tempo->first_beat, cancellable);
  if (beats == NULL)
    return;

  downbeat = find_downbeat (beats, analysis);
  start_on_downbeat (beats, downbeat, from);
  bounds = tactus_beats_fit (beats, analysis, cancellable);
  if (bounds == NULL || bounds->len <= 2
      || beats->spare_proof < PROOF_PER_CHANGE * (bounds->len - 2))
    return;

  shift = tactus_analysis_refine (analysis, &g_array_index (beats->times, double, 0),
                                  beats->times->len, SAME_MOMENT / 2);
  set_points (tempo->tempo_map, beats, bounds, shift);
  tempo->beats_per_bar = downbeat.beats_per_bar;
  tempo->first_beat = g_array_index (tempo->tempo_map, TactusTempoPoint, 0).time;
}
