/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-bpm.h"

#include <math.h>

#include "sync/tactus-fft.h"

#define MIN_BPM 60.0
#define MAX_BPM 320.0

/* Music at one tempo fits half and twice that nearly as well, so the habit of rhythm games has a
 * say: outside its usual octave, a tempo's score falls by 1/e in so many octaves. */
#define USUAL_MIN_BPM 100.0
#define UNUSUAL_OCTAVES 0.4

/* The spectrum has at least this many bins for each one that the curve's length can tell apart. */
#define PADDING 3
#define N_HARMONICS 16
#define N_REFINING_STEPS 200

/* Candidates closer than this ratio are one tempo. */
#define DISTINCT 1.03

/* A whole number is preferred only where the audio cannot tell the difference. */
#define ROUNDING_SHARE 0.98

typedef struct
{
  TactusFft *fft;
  double bins_per_bpm;
} Spectrum;

/* Between bins, on a cubic through the four nearest. */
static double
get_power (const Spectrum *spectrum, double bpm)
{
  double position = bpm * spectrum->bins_per_bpm;
  const float *p;
  double t;

  if (position < 1 || position + 2 >= spectrum->fft->size / 2.0)
    return 0;

  p = spectrum->fft->power + (guint) position;
  t = position - (guint) position;

  return (t + 1) * (t - 2) * ((t - 1) * p[0] - t * p[1]) / 2
         + t * (t - 1) * ((t + 1) * p[2] - (t - 2) * p[-1]) / 6;
}

static double
get_magnitude (const Spectrum *spectrum, double bpm)
{
  double power = get_power (spectrum, bpm);

  return power > 0 ? sqrt (power) : 0;
}

/* A beat shows at its own rate, at those of its usual divisions, and at those of its bar. */
static double
get_salience (const Spectrum *spectrum, double bpm)
{
  static const double divisions[] = { 1, 2, 3, 4, 6, 8 };
  double in_four = get_magnitude (spectrum, bpm / 4) + get_magnitude (spectrum, bpm / 2);
  double in_three = get_magnitude (spectrum, bpm / 3);
  double sum = MAX (in_four, in_three);

  for (guint i = 0; i < G_N_ELEMENTS (divisions); i++)
    sum += get_magnitude (spectrum, bpm * divisions[i]);

  return sum;
}

static double
get_score (const Spectrum *spectrum, double bpm)
{
  double outside = MAX (fabs (log2 (bpm / USUAL_MIN_BPM) - 0.5) - 0.5, 0);

  /* The root evens out the head start of a doubled tempo, which skips the weak odd harmonics. */
  return get_salience (spectrum, bpm) / sqrt (bpm) * exp (-outside / UNUSUAL_OCTAVES);
}

static double
get_harmonic_power (const Spectrum *spectrum, double bpm)
{
  double sum = 0;

  for (int harmonic = 1; harmonic <= N_HARMONICS; harmonic++)
    sum += get_power (spectrum, bpm * harmonic);

  return sum;
}

static double
refine (const Spectrum *spectrum, double rough)
{
  double best = rough;
  double most = 0;

  for (int step = -N_REFINING_STEPS; step <= N_REFINING_STEPS; step++)
    {
      double bpm = rough + step / spectrum->bins_per_bpm / N_REFINING_STEPS;
      double power = get_harmonic_power (spectrum, bpm);

      if (power > most)
        {
          most = power;
          best = bpm;
        }
    }

  if (get_harmonic_power (spectrum, round (best)) >= ROUNDING_SHARE * most)
    return round (best);

  return round (best * 1000) / 1000;
}

static gboolean
is_distinct (double bpm, const TactusTempoCandidate *candidates, guint n_candidates)
{
  for (guint i = 0; i < n_candidates; i++)
    if (bpm < candidates[i].bpm * DISTINCT && bpm > candidates[i].bpm / DISTINCT)
      return FALSE;

  return TRUE;
}

static guint
pick_peaks (const Spectrum *spectrum, TactusTempoCandidate *candidates)
{
  double step = 1 / spectrum->bins_per_bpm / 4;
  guint n_steps = (guint) ((MAX_BPM - MIN_BPM) / step);
  g_autofree double *scores = g_new (double, n_steps);

  for (guint i = 0; i < n_steps; i++)
    scores[i] = get_score (spectrum, MIN_BPM + i * step);

  for (guint rank = 0; rank < TACTUS_MAX_TEMPO_CANDIDATES; rank++)
    {
      TactusTempoCandidate best = { 0 };

      for (guint i = 0; i < n_steps; i++)
        if (scores[i] > best.score && is_distinct (MIN_BPM + i * step, candidates, rank))
          best = (TactusTempoCandidate){ .bpm = MIN_BPM + i * step, .score = scores[i] };

      if (best.score == 0)
        return rank;

      candidates[rank] = best;
    }

  return TACTUS_MAX_TEMPO_CANDIDATES;
}

guint
tactus_bpm_rank (const TactusPulse *pulse,
                 TactusTempoCandidate candidates[TACTUS_MAX_TEMPO_CANDIDATES])
{
  g_autoptr (TactusFft) fft =
      tactus_fft_new (1U << g_bit_storage ((gulong) pulse->length * PADDING));
  Spectrum spectrum = { fft, fft->size / pulse->analysis->curve_rate / 60 };
  guint n_candidates;

  memcpy (fft->input, pulse->values, pulse->length * sizeof *fft->input);
  tactus_fft_run (fft);
  n_candidates = pick_peaks (&spectrum, candidates);

  for (guint i = n_candidates; i-- > 0;)
    {
      candidates[i].bpm = refine (&spectrum, candidates[i].bpm);
      candidates[i].score /= candidates[0].score;
    }

  return n_candidates;
}
