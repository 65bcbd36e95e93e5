/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-tempo.h"

#include <math.h>

#include "sync/tactus-bpm.h"
#include "sync/tactus-downbeat.h"
#include "sync/tactus-tempo-map.h"

#define MIN_SECONDS 3.0

/* Noise and speech reach a clarity of about 0.06, and a few sounds at random times reach more by
 * chance. A drum kit is well above either. */
#define NOISE_CLARITY 0.08
#define CHANCE_CLARITY 0.6
#define CLEAR_MARGIN 0.25

#define CELL_BINS (TACTUS_FOLD_BINS / TACTUS_CELLS_PER_BEAT)
#define ATTACK_REACH 0.012

/* A downbeat this little before the range still begins it. */
#define START_TOLERANCE 0.02

/* Instruments differ by a few milliseconds in when they are heard, so where one takes over from
 * another, the tempo seems off by a hair. */
#define ATTACK_SPREAD 0.004
#define HAIR_BPM 0.01

/* The highest bin of a fold from @reach before @centre to as far after. */
static guint
find_peak (const double *fold, guint centre, guint reach)
{
  guint best = centre;

  for (guint bin = centre - reach; bin <= centre + reach; bin++)
    if (fold[bin % TACTUS_FOLD_BINS] > fold[best % TACTUS_FOLD_BINS])
      best = bin;

  return best;
}

static GArray *
make_grid (const TactusPulse *pulse, double time, double step)
{
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));
  double end = tactus_pulse_get_end (pulse);

  for (guint i = 0; time + i * step < end; i++)
    g_array_append_vals (times, &(double){ time + i * step }, 1);

  return times;
}

static double
move_to_attacks (const TactusPulse *pulse, double time, double beat)
{
  g_autoptr (GArray) beats =
      make_grid (pulse, pulse->start + fmod (time - pulse->start, beat), beat);

  return time
         + tactus_analysis_refine (pulse->analysis, (double *) beats->data, beats->len,
                                   ATTACK_REACH);
}

/* Sets the candidate's first beat, and returns the number of beats in its bar. The strongest place
 * in the mean beat may be an off-beat, so it only anchors the sixteenth notes. */
static guint
place_bars (const TactusPulse *pulse, double from, TactusTempoCandidate *candidate)
{
  double beat = 60 / candidate->bpm;
  double bin_seconds = beat / TACTUS_FOLD_BINS;
  double fold[TACTUS_FOLD_BINS];
  double weights[TACTUS_CELLS_PER_BEAT];
  guint peaks[TACTUS_CELLS_PER_BEAT];
  g_autoptr (GArray) cells = NULL;
  TactusDownbeat downbeat;
  guint anchor;
  guint bin;
  double bar;
  double time;

  tactus_pulse_fold (pulse, candidate->bpm, fold);
  anchor = find_peak (fold, TACTUS_FOLD_BINS, TACTUS_FOLD_BINS / 2);

  for (guint i = 0; i < TACTUS_CELLS_PER_BEAT; i++)
    {
      peaks[i] = find_peak (fold, anchor + i * CELL_BINS, CELL_BINS / 2 - 1);
      weights[i] = sqrt (MAX (fold[peaks[i] % TACTUS_FOLD_BINS], 0));
    }

  cells = make_grid (pulse, pulse->start + anchor * bin_seconds, beat / TACTUS_CELLS_PER_BEAT);
  downbeat = tactus_downbeat_find (pulse->analysis, (double *) cells->data, cells->len, weights);
  bin = peaks[downbeat.cell % TACTUS_CELLS_PER_BEAT]
        + downbeat.cell / TACTUS_CELLS_PER_BEAT * TACTUS_FOLD_BINS;

  time = move_to_attacks (pulse, pulse->start + bin * bin_seconds, beat);
  bar = beat * downbeat.beats_per_bar;
  time -= floor ((time - from + START_TOLERANCE) / bar) * bar;
  candidate->first_beat = round (time * 1e4) / 1e4;

  return downbeat.beats_per_bar;
}

static double
round_if_indistinct (const TactusPulse *pulse, double bpm)
{
  double reach = (tactus_pulse_get_end (pulse) - pulse->start) / 2;

  return fabs (bpm - round (bpm)) < MIN (HAIR_BPM, bpm * ATTACK_SPREAD / reach) ? round (bpm) : bpm;
}

/* 1 for a clear beat, and 0 or less for none. */
static double
get_evidence (const TactusPulse *pulse)
{
  double chance = NOISE_CLARITY + CHANCE_CLARITY / sqrt (tactus_pulse_count_onsets (pulse) + 1);

  return MIN ((tactus_pulse_get_clarity (pulse) - chance) / CLEAR_MARGIN, 1);
}

static void
find_beat (TactusTempo *self, const TactusPulse *pulse, double from)
{
  double evidence = get_evidence (pulse);

  if (evidence <= 0)
    return;

  self->n_candidates = tactus_bpm_rank (pulse, self->candidates);
  if (self->n_candidates == 0)
    return;

  self->candidates[0].bpm = round_if_indistinct (pulse, self->candidates[0].bpm);
  self->beats_per_bar = place_bars (pulse, from, &self->candidates[0]);
  for (guint i = 1; i < self->n_candidates; i++)
    place_bars (pulse, from, &self->candidates[i]);

  self->has_beat = TRUE;
  self->bpm = self->candidates[0].bpm;
  self->first_beat = self->candidates[0].first_beat;
  self->steadiness = tactus_pulse_get_steadiness (pulse, self->bpm);
  self->confidence = evidence * (1 + self->steadiness) / 2;
  g_array_append_vals (self->tempo_map, &(TactusTempoPoint){ self->first_beat, self->bpm }, 1);
}

TactusTempo *
tactus_tempo_detect (const TactusAnalysis *analysis,
                     double from,
                     double to,
                     GCancellable *cancellable)
{
  g_autoptr (TactusTempo) self = g_new0 (TactusTempo, 1);

  self->tempo_map = g_array_new (FALSE, FALSE, sizeof (TactusTempoPoint));
  from = MAX (from, 0);
  to = MIN (to, analysis->duration);

  if (to - from >= MIN_SECONDS)
    {
      g_autoptr (TactusPulse) pulse = tactus_pulse_new (analysis, from, to);

      find_beat (self, pulse, from);
    }

  if (self->has_beat)
    tactus_tempo_follow_changes (self, analysis, from, to, cancellable);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
tactus_tempo_free (TactusTempo *self)
{
  g_array_unref (self->tempo_map);
  g_free (self);
}
