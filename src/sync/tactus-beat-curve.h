/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-analysis.h"

/* Time is counted in ticks, a fixed number to a beat of the main tempo, so that keeping to that
 * tempo never needs a change of period. */
#define TACTUS_BEAT_TICKS 72

/* What a sound on each division of a beat is worth. The off-beat is nearly as good as the beat, so
 * that a syncopated passage does not pull the path over to it. */
typedef struct
{
  int divisions;
  float weights[6];
} TactusBeatPattern;

/* The onset curve by tick, with a local mean of 0 and deviation of 1. Tick 0 is on the grid. */
typedef struct
{
  float *heights;
  int n_ticks;
  double start;
  double tick;
  const TactusBeatPattern *pattern;
} TactusBeatCurve;

/* Fills in the heights, for the caller to free, and the pattern of a curve whose ticks are set. */
void tactus_beat_curve_measure (TactusBeatCurve *curve, const TactusAnalysis *analysis);

static inline float
tactus_beat_sum_divisions (const float *heights,
                           const float *weights,
                           guint divisions,
                           guint period)
{
  float sum = 0;

  for (guint i = 0; i < divisions; i++)
    sum += weights[i] * heights[(i * period + divisions / 2) / divisions];

  return sum;
}

/* Of a beat of @period ticks from @start, in standard deviations of the curve. */
static inline float
tactus_beat_curve_score (const TactusBeatCurve *curve,
                         const TactusBeatPattern *pattern,
                         int start,
                         int period)
{
  /* Most of the time goes here, and a constant spares the usual case its divisions. */
  if (pattern->divisions == 4)
    return tactus_beat_sum_divisions (curve->heights + start, pattern->weights, 4, period);

  return tactus_beat_sum_divisions (curve->heights + start, pattern->weights, pattern->divisions,
                                    period);
}

/* How the steady grid does in the beat that begins on its division nearest to @start. */
float tactus_beat_curve_score_steady (const TactusBeatCurve *curve, int start);
