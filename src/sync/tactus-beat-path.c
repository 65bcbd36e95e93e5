/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-beat-path.h"

#include <math.h>

/* In ticks. */
#define MIN_PERIOD 46
#define MAX_PERIOD 112

/* A tempo lies between two whole periods, and each of its beats may have either. */
#define N_TEMPOS (MAX_PERIOD - MIN_PERIOD)
#define N_ROWS 128 /* of scores to remember; more than MAX_PERIOD */

/* Scores are in standard deviations of the onset curve. A clear beat earns about 3. */
#define BEND_COST 2.5F  /* to change the period by a tick */
#define JUMP_COST 36.0F /* to change it by any amount */
#define STRAY_COST 0.2F /* for each beat that is not at the main tempo */
#define FAR_COST 0.01F  /* the same, for each tick of difference */

/* The beat before: twice its tempo, plus 1 if it had the longer period. */
typedef guint8 Origin;

/* Turns the scores of arriving at each tempo into those of leaving at it. */
static void
change_tempo (float *scores, Origin *origins)
{
  int best = 0;

  for (int i = 0; i < N_TEMPOS; i++)
    if (scores[i] > scores[best])
      best = i;

  for (int i = 0; i < N_TEMPOS; i++)
    if (scores[best] - JUMP_COST > scores[i])
      {
        scores[i] = scores[best] - JUMP_COST;
        origins[i] = origins[best];
      }

  for (int step = 1; step >= -1; step -= 2)
    for (int i = step > 0 ? 1 : N_TEMPOS - 2; i >= 0 && i < N_TEMPOS; i += step)
      if (scores[i - step] - BEND_COST > scores[i])
        {
          scores[i] = scores[i - step] - BEND_COST;
          origins[i] = origins[i - step];
        }
}

/* Fills the row of @tick with the best score of a beat that ends there, for each tempo. */
static void
arrive (const TactusBeatCurve *curve, int tick, float (*rows)[N_TEMPOS], Origin *origins)
{
  float gains[MAX_PERIOD + 1];

  for (int period = MIN_PERIOD; period <= MAX_PERIOD; period++)
    gains[period] =
        period > tick
            ? 0
            : tactus_beat_curve_score (curve, curve->pattern, tick - period, period)
                  - (period == TACTUS_BEAT_TICKS
                         ? 0
                         : STRAY_COST + FAR_COST * (float) ABS (period - TACTUS_BEAT_TICKS));

  for (int i = 0; i < N_TEMPOS; i++)
    {
      int period = MIN_PERIOD + i;
      guint row = tick + N_ROWS - period;
      float shorter = rows[row % N_ROWS][i] + gains[period];
      float longer = rows[(row - 1) % N_ROWS][i] + gains[period + 1];

      rows[tick % N_ROWS][i] = MAX (shorter, longer);
      origins[i] = (Origin) (2 * i + (longer > shorter));
    }
}

static GArray *
trace_back (const Origin *origins, int tick, int tempo)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (int));

  while (tick >= 0)
    {
      Origin origin = origins[(gsize) tick * N_TEMPOS + tempo];

      g_array_prepend_val (path, tick);
      tempo = origin / 2;
      tick -= MIN_PERIOD + tempo + origin % 2;
    }

  return path;
}

/* By dynamic programming over (tick, tempo). */
GArray *
tactus_beat_path_find (const TactusBeatCurve *curve, GCancellable *cancellable)
{
  g_autofree Origin *origins = g_malloc0_n (curve->n_ticks, N_TEMPOS * sizeof (Origin));
  float rows[N_ROWS][N_TEMPOS] = { 0 };
  float total = -INFINITY;
  int last_tick = 0, last_tempo = 0;

  for (int tick = 0; tick < curve->n_ticks && !g_cancellable_is_cancelled (cancellable); tick++)
    {
      float *row = rows[tick % N_ROWS];

      arrive (curve, tick, rows, origins + (gsize) tick * N_TEMPOS);
      change_tempo (row, origins + (gsize) tick * N_TEMPOS);

      for (int i = 0; tick >= curve->n_ticks - MAX_PERIOD && i < N_TEMPOS; i++)
        if (row[i] > total)
          {
            total = row[i];
            last_tick = tick;
            last_tempo = i;
          }
    }

  return trace_back (origins, last_tick, last_tempo);
}
