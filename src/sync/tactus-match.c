/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-match.h"

#include <math.h>

#include "model/tactus-number.h"

#define LAG_STEP 0.003
#define MAX_LAG_STEPS 90
#define N_LAGS (2 * MAX_LAG_STEPS + 1)

#define PASSAGE_SECONDS 2.5
#define PASSAGE_TIMES 6
#define MIN_PASSAGES 4

/* The lag may only creep, so that it cannot hop to a neighbouring sixteenth for a while. */
#define MAX_CREEP_STEPS 5
#define CREEP_COST 0.25

/* Scores are in standard deviations of a passage's scores at all lags. */
#define CHANCE_DEVIATIONS 4.0
#define MIN_STEADY_SCORE 1.75
#define MIN_WANDERING_SCORE 2.25

/* A change of instrument moves the apparent attack, but by less than this. */
#define WANDER_STEPS 5
#define MIN_WANDER_GAIN 10.0

typedef struct
{
  float scores[N_LAGS];
  int step; /* the lag that the track takes here */
} Row;

static double
get_lag (int step)
{
  return (step - MAX_LAG_STEPS) * LAG_STEP;
}

static GArray *
cut_passages (const double *times, guint n_times)
{
  GArray *passages = g_array_new (FALSE, FALSE, sizeof (TactusPassage));
  double sum = 0;
  guint first = 0;

  for (guint end = 1; end <= n_times; end++)
    {
      sum += times[end - 1];
      if (end == n_times
          || (end - first >= PASSAGE_TIMES && times[end] - times[first] >= PASSAGE_SECONDS))
        {
          TactusPassage passage = { first, sum / (end - first) };

          g_array_append_val (passages, passage);
          first = end;
          sum = 0;
        }
    }

  return passages;
}

/* Quiet and loud passages get the same say. */
static void
score_row (Row *row, const TactusAnalysis *analysis, const double *times, guint n_times)
{
  double mean = 0;
  double variance = 0;

  for (guint i = 0; i < n_times; i++)
    for (int step = 0; step < N_LAGS; step++)
      row->scores[step] += tactus_analysis_get_strength (analysis, times[i] + get_lag (step));

  for (int step = 0; step < N_LAGS; step++)
    mean += (double) row->scores[step] / N_LAGS;
  for (int step = 0; step < N_LAGS; step++)
    variance += (row->scores[step] - mean) * (row->scores[step] - mean) / N_LAGS;
  for (int step = 0; step < N_LAGS; step++)
    row->scores[step] = variance > 0 ? (float) ((row->scores[step] - mean) / sqrt (variance)) : 0;
}

/* Of lags that fit alike, as whole beats apart may, the smallest is the likeliest. */
static double
weigh (double total, int step)
{
  return total * (1 - 0.1 * ABS (step - MAX_LAG_STEPS) / MAX_LAG_STEPS);
}

static int
find_best_step (const double *totals)
{
  int best = MAX_LAG_STEPS;

  for (int step = 0; step < N_LAGS; step++)
    if (weigh (totals[step], step) > weigh (totals[best], best))
      best = step;

  return best;
}

static int
choose_next_step (const double *totals, int step, double *best_total)
{
  int best = step;

  *best_total = totals[step];
  for (int next = MAX (step - MAX_CREEP_STEPS, 0); next <= MIN (step + MAX_CREEP_STEPS, N_LAGS - 1);
       next++)
    if (totals[next] - CREEP_COST * ABS (next - step) > *best_total)
      {
        best = next;
        *best_total = totals[next] - CREEP_COST * ABS (next - step);
      }

  return best;
}

/* Sets each row's step to the best way through them all, and returns the mean score along it. */
static double
track (Row *rows, guint n_rows)
{
  g_autofree double *totals = g_new0 (double, (gsize) (n_rows + 1) * N_LAGS);
  double total = 0;
  double unused;
  int step;

  for (gsize i = n_rows; i-- > 0;)
    for (int from = 0; from < N_LAGS; from++)
      {
        choose_next_step (&totals[(i + 1) * N_LAGS], from, &totals[i * N_LAGS + from]);
        totals[i * N_LAGS + from] += rows[i].scores[from];
      }

  step = find_best_step (totals);
  for (gsize i = 0; i < n_rows; i++)
    {
      rows[i].step = step;
      total += rows[i].scores[step];
      step = choose_next_step (&totals[(i + 1) * N_LAGS], step, &unused);
    }

  return total / n_rows;
}

/* Whether the track, where it is away from @step, fits clearly better than that does. */
static gboolean
wanders (const Row *rows, guint n_rows, int step)
{
  double gain = 0;

  for (guint i = 0; i < n_rows; i++)
    {
      const Row *row = &rows[i];

      if (ABS (row->step - step) >= WANDER_STEPS)
        gain += MIN (row->scores[row->step] - MAX (row->scores[step], 0), 3) - 1;
      else
        gain = 0;

      gain = MAX (gain, 0);
      if (gain >= MIN_WANDER_GAIN)
        return TRUE;
    }

  return FALSE;
}

/* The rows before the track last leaves its start, ahead of its first wide departure. */
static guint
count_steady_rows (const Row *rows, guint n_rows)
{
  guint end = 1;

  while (end < n_rows - 1 && ABS (rows[end].step - rows[0].step) < WANDER_STEPS)
    end++;
  while (end > 1 && ABS (rows[end - 1].step - rows[0].step) > 1)
    end--;

  return end;
}

static void
judge (TactusMatch *self, Row *rows, guint n_rows)
{
  int step = find_best_step (self->scores);
  double tracked_score = track (rows, n_rows);

  self->lag = get_lag (step);
  self->is_found = self->scores[step] >= MAX (MIN_STEADY_SCORE, CHANCE_DEVIATIONS / sqrt (n_rows));

  for (guint i = 0; i < n_rows; i++)
    g_array_index (self->passages, TactusPassage, i).lag = get_lag (rows[i].step);

  if (tracked_score >= MIN_WANDERING_SCORE && wanders (rows, n_rows, step)
      && wanders (rows, n_rows, rows[0].step))
    {
      self->is_found = TRUE;
      self->n_steady = count_steady_rows (rows, n_rows);
    }
}

TactusMatch *
tactus_match_new (const TactusAnalysis *analysis, const double *times, guint n_times)
{
  TactusMatch *self = g_new0 (TactusMatch, 1);
  g_autofree Row *rows = NULL;
  guint n_rows;

  self->scores = g_new0 (double, N_LAGS);
  self->passages = cut_passages (times, n_times);
  self->n_steady = n_rows = self->passages->len;
  if (n_rows < MIN_PASSAGES)
    return self;

  rows = g_new0 (Row, n_rows);
  for (guint i = 0; i < n_rows; i++)
    {
      guint first = tactus_match_get_passage (self, i)->first;
      guint end = i + 1 < n_rows ? tactus_match_get_passage (self, i + 1)->first : n_times;

      score_row (&rows[i], analysis, times + first, end - first);
      for (int step = 0; step < N_LAGS; step++)
        self->scores[step] += (double) rows[i].scores[step] / n_rows;
    }

  judge (self, rows, n_rows);

  return self;
}

void
tactus_match_free (TactusMatch *self)
{
  g_array_unref (self->passages);
  g_free (self->scores);
  g_free (self);
}

gboolean
tactus_match_allows (const TactusMatch *self, double lag)
{
  long step = lround (lag / LAG_STEP) + MAX_LAG_STEPS;

  return step >= 0 && step < N_LAGS && self->scores[step] >= MIN_STEADY_SCORE;
}

double
tactus_match_get_slope (const TactusMatch *self, guint span)
{
  g_autoptr (GArray) slopes = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = span; span > 0 && i < self->passages->len; i++)
    {
      const TactusPassage *from = tactus_match_get_passage (self, i - span);
      const TactusPassage *to = tactus_match_get_passage (self, i);
      double slope = (to->lag - from->lag) / (to->time - from->time);

      g_array_append_val (slopes, slope);
    }

  g_array_sort (slopes, tactus_number_compare);

  return slopes->len > 0 ? g_array_index (slopes, double, slopes->len / 2) : 0;
}
