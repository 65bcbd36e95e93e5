/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-pulse.h"

#include <math.h>

#include "model/tactus-number.h"
#include "sync/tactus-fft.h"

#define TREND_SECONDS 0.25

/* Long enough to hold a few bars, and short enough for a live band to keep its tempo. */
#define PART_SECONDS 8.0
#define MIN_PART_ONSETS 4

/* A part whose pitches change by a smaller share in so many colours is one held sound. */
#define MIN_PITCH_CHANGE 0.05
#define PITCH_LAG 3

#define SHORTEST_BEAT 0.25
#define LONGEST_BEAT 1.25
#define N_REPEATS 4

#define MIN_LIKENESS 0.5

TactusPulse *
tactus_pulse_new (const TactusAnalysis *analysis, double from, double to)
{
  TactusPulse *self = g_new0 (TactusPulse, 1);
  guint first = (guint) MIN (from * analysis->curve_rate, analysis->n_frames);
  guint end = (guint) CLAMP (to * analysis->curve_rate, first, analysis->n_frames);
  guint reach = (guint) (TREND_SECONDS * analysis->curve_rate);
  g_autofree double *totals = g_new0 (double, end - first + 1);

  self->analysis = analysis;
  self->length = end - first;
  self->values = g_new (float, self->length);
  self->start = analysis->curve_start + first / analysis->curve_rate;

  for (guint i = 0; i < self->length; i++)
    totals[i + 1] = totals[i] + analysis->curve[first + i];

  for (guint i = 0; i < self->length; i++)
    {
      guint low = i - MIN (i, reach);
      guint high = MIN (i + reach + 1, self->length);

      self->values[i] =
          analysis->curve[first + i] - (float) ((totals[high] - totals[low]) / (high - low));
    }

  return self;
}

void
tactus_pulse_free (TactusPulse *self)
{
  g_free (self->values);
  g_free (self);
}

guint
tactus_pulse_count_onsets (const TactusPulse *self)
{
  return tactus_analysis_find_onset (self->analysis, tactus_pulse_get_end (self))
         - tactus_analysis_find_onset (self->analysis, self->start);
}

/* A low buzz beats against the analysis frames, and would pass for a perfect rhythm. */
static gboolean
is_held_sound (const TactusPulse *part)
{
  const TactusAnalysis *analysis = part->analysis;
  guint first = (guint) (MAX (part->start, 0) * analysis->colour_rate);
  double end = MIN (tactus_pulse_get_end (part) * analysis->colour_rate, analysis->n_colours);
  double change = 0;
  double level = 0;

  for (guint i = first + PITCH_LAG; i < end; i++)
    for (guint pitch = 0; pitch < TACTUS_N_PITCHES; pitch++)
      {
        change += fabsf (analysis->colours[i].pitches[pitch]
                         - analysis->colours[i - PITCH_LAG].pitches[pitch]);
        level += analysis->colours[i].pitches[pitch];
      }

  return change < MIN_PITCH_CHANGE * level;
}

/* The stretch in equal parts, without those in which next to nothing happens. */
static GArray *
split (const TactusPulse *self)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (TactusPulse));
  double rate = self->analysis->curve_rate;
  guint n_parts = (guint) MAX (self->length / rate / PART_SECONDS, 1);
  guint length = self->length / n_parts;

  for (guint first = 0; length > 0 && first + length <= self->length; first += length)
    {
      TactusPulse part = { self->analysis, self->values + first, length,
                           self->start + first / rate };

      if (tactus_pulse_count_onsets (&part) >= MIN_PART_ONSETS && !is_held_sound (&part))
        g_array_append_val (parts, part);
    }

  return parts;
}

static void
autocorrelate (const TactusPulse *part, TactusFft *fft, float *correlation)
{
  memset (fft->input, 0, fft->size * sizeof *fft->input);
  memcpy (fft->input, part->values, part->length * sizeof *fft->input);
  tactus_fft_run (fft);

  for (guint i = 0; i < fft->size; i++)
    fft->input[i] = fft->power[MIN (i, fft->size - i)];
  tactus_fft_run (fft);

  for (guint lag = 0; lag <= fft->size / 2; lag++)
    correlation[lag] = fft->output[lag][0] / MAX (fft->output[0][0], G_MINFLOAT);
}

static double
get_part_clarity (const TactusPulse *part, TactusFft *fft)
{
  g_autofree float *correlation = g_new0 (float, fft->size / 2 + 1);
  double rate = part->analysis->curve_rate;
  guint longest = (guint) MIN (LONGEST_BEAT * rate * N_REPEATS, part->length - 1);
  double best = 0;

  autocorrelate (part, fft, correlation);

  for (guint span = (guint) (SHORTEST_BEAT * rate * N_REPEATS); span <= longest; span++)
    {
      double sum = 0;

      for (guint i = 1; i <= N_REPEATS; i++)
        sum += correlation[(span * i + N_REPEATS / 2) / N_REPEATS];

      best = MAX (best, sum / N_REPEATS);
    }

  return best;
}

double
tactus_pulse_get_clarity (const TactusPulse *self)
{
  g_autoptr (GArray) parts = split (self);
  g_autofree double *clarities = g_new (double, parts->len);
  g_autoptr (TactusFft) fft = NULL;

  if (parts->len == 0)
    return 0;

  fft = tactus_fft_new (2U << g_bit_storage (g_array_index (parts, TactusPulse, 0).length));
  for (guint i = 0; i < parts->len; i++)
    clarities[i] = get_part_clarity (&g_array_index (parts, TactusPulse, i), fft);

  qsort (clarities, parts->len, sizeof *clarities, tactus_number_compare);

  return clarities[parts->len * 2 / 3];
}

/* Adds up the beats of @part, counting them from the time @origin. */
static void
fold_from (const TactusPulse *part, double origin, double bpm, double *fold)
{
  double bins_per_second = bpm / 60 * TACTUS_FOLD_BINS;
  double step = part->analysis->curve_rate / bins_per_second;
  double offset = (part->start - origin) * bins_per_second;

  memset (fold, 0, TACTUS_FOLD_BINS * sizeof *fold);

  for (guint bin = (guint) ceil (offset); (bin - offset) * step + 1 < part->length; bin++)
    {
      double position = (bin - offset) * step;
      guint frame = (guint) position;

      fold[bin % TACTUS_FOLD_BINS] +=
          part->values[frame]
          + (position - frame) * (part->values[frame + 1] - part->values[frame]);
    }
}

void
tactus_pulse_fold (const TactusPulse *self, double bpm, double fold[TACTUS_FOLD_BINS])
{
  fold_from (self, self->start, bpm, fold);
}

/* The part is taken out of the whole, which would otherwise always resemble it a little. */
static gboolean
resembles_the_rest (const double *part, const double *whole)
{
  double product = 0;
  double part_squares = 0;
  double rest_squares = 0;

  for (guint bin = 0; bin < TACTUS_FOLD_BINS; bin++)
    {
      double rest = whole[bin] - part[bin];

      product += part[bin] * rest;
      part_squares += part[bin] * part[bin];
      rest_squares += rest * rest;
    }

  return product > MIN_LIKENESS * sqrt (part_squares * rest_squares);
}

double
tactus_pulse_get_steadiness (const TactusPulse *self, double bpm)
{
  g_autoptr (GArray) parts = split (self);
  double whole[TACTUS_FOLD_BINS];
  guint n_alike = 0;

  if (parts->len <= 1)
    return parts->len;

  tactus_pulse_fold (self, bpm, whole);

  for (guint i = 0; i < parts->len; i++)
    {
      double fold[TACTUS_FOLD_BINS];

      fold_from (&g_array_index (parts, TactusPulse, i), self->start, bpm, fold);
      n_alike += resembles_the_rest (fold, whole);
    }

  return (double) n_alike / parts->len;
}
