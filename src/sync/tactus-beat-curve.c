/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-beat-curve.h"

#include <math.h>

static const TactusBeatPattern patterns[] = {
  { 4, { 0.60F, 0.36F, 0.54F, 0.36F } },
  { 3, { 0.68F, 0.42F, 0.52F } },
  { 6, { 0.50F, 0.30F, 0.35F, 0.45F, 0.35F, 0.30F } },
};

/* Triplets are the rarer, so they must fit this much better. */
#define TRIPLET_HANDICAP 1.1F

static float *
local_means (const float *values, int n, int reach)
{
  float *means = g_new0 (float, n);
  double sum = 0;

  for (int i = -reach; i < n; i++)
    {
      if (i + reach < n)
        sum += values[i + reach];
      if (i > reach)
        sum -= values[i - reach - 1];
      if (i >= 0)
        means[i] = (float) (sum / (MIN (i + reach, n - 1) - MAX (i - reach, 0) + 1));
    }

  return means;
}

static float *
measure_heights (const TactusAnalysis *analysis, const TactusBeatCurve *curve)
{
  int n = curve->n_ticks;
  float *heights = g_new0 (float, n);
  g_autofree float *squares = g_new0 (float, n);
  g_autofree float *means = NULL;
  g_autofree float *variances = NULL;
  double overall = 0;

  for (int i = 0; i < n; i++)
    heights[i] = tactus_analysis_get_strength (analysis, curve->start + (i - 0.4) * curve->tick)
                 + tactus_analysis_get_strength (analysis, curve->start + (i + 0.4) * curve->tick);

  means = local_means (heights, n, TACTUS_BEAT_TICKS / 2);
  for (int i = 0; i < n; i++)
    {
      heights[i] -= means[i];
      squares[i] = heights[i] * heights[i];
      overall += squares[i] / (double) n;
    }

  /* A share of the overall variance keeps the hiss of a pause from counting as music. */
  variances = local_means (squares, n, 2 * TACTUS_BEAT_TICKS);
  for (int i = 0; i < n; i++)
    heights[i] /= sqrtf (0.85F * MAX (variances[i], 0) + 0.15F * (float) overall + 1e-12F);

  return heights;
}

/* Each pair of beats may take its own phase, so that a moving tempo does not blur the answer. */
static const TactusBeatPattern *
choose_pattern (const TactusBeatCurve *curve)
{
  float totals[G_N_ELEMENTS (patterns)] = { 0 };
  guint best = 0;

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      for (int start = 0; start + 3 * TACTUS_BEAT_TICKS <= curve->n_ticks;
           start += 2 * TACTUS_BEAT_TICKS)
        {
          float most = 0;

          for (int tick = start; tick < start + TACTUS_BEAT_TICKS; tick++)
            most = MAX (most, tactus_beat_curve_score (curve, &patterns[i], tick, TACTUS_BEAT_TICKS)
                                  + tactus_beat_curve_score (curve, &patterns[i],
                                                             tick + TACTUS_BEAT_TICKS,
                                                             TACTUS_BEAT_TICKS));
          totals[i] += most;
        }

      if (totals[i] > totals[best] * (best == 0 ? TRIPLET_HANDICAP : 1))
        best = i;
    }

  return &patterns[best];
}

void
tactus_beat_curve_measure (TactusBeatCurve *curve, const TactusAnalysis *analysis)
{
  curve->heights = measure_heights (analysis, curve);
  curve->pattern = choose_pattern (curve);
}

float
tactus_beat_curve_score_steady (const TactusBeatCurve *curve, int start)
{
  float best = -INFINITY;

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      int step = TACTUS_BEAT_TICKS / patterns[i].divisions;
      int line = MIN (start + step / 2, curve->n_ticks - TACTUS_BEAT_TICKS) / step * step;

      best = fmaxf (best, tactus_beat_curve_score (curve, &patterns[i], line, TACTUS_BEAT_TICKS));
    }

  return best;
}
