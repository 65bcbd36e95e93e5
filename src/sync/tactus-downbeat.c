/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-downbeat.h"

#include <math.h>

#define N_VALUES (TACTUS_N_TIMBRES + TACTUS_N_PITCHES)
#define MAX_BAR_CELLS (4 * TACTUS_CELLS_PER_BEAT)

/* Three beats a bar are rare, so they must explain the changes this much better than four, and
 * better still when there are few bars to go by. */
#define TRIPLE_HANDICAP 1.3
#define FEW_CELLS (8.0 * MAX_BAR_CELLS)

/* The timbres and then the pitches, summed from the first cell on. */
typedef struct
{
  double values[N_VALUES];
} Total;

/* Bars begin where instruments come in and where chords change. */
typedef struct
{
  gboolean of_pitches;
  guint n_beats; /* compared on each side */
} Cue;

static const Cue cues[] = { { FALSE, 2 }, { FALSE, 4 }, { FALSE, 8 },
                            { TRUE, 1 },  { TRUE, 2 },  { TRUE, 4 } };

static void
add_colours (Total *total, const TactusAnalysis *analysis, double from, double to)
{
  double first = CLAMP (from * analysis->colour_rate + 0.5, 0, analysis->n_colours);
  double end = CLAMP (to * analysis->colour_rate + 0.5, first, analysis->n_colours);

  for (guint i = (guint) first; i < end; i++)
    {
      double share = MIN (end, i + 1) - MAX (first, i);

      for (guint band = 0; band < TACTUS_N_TIMBRES; band++)
        total->values[band] += share * analysis->colours[i].timbre[band];
      for (guint pitch = 0; pitch < TACTUS_N_PITCHES; pitch++)
        total->values[TACTUS_N_TIMBRES + pitch] += share * analysis->colours[i].pitches[pitch];
    }
}

static double
measure_change (const Total *at, const Cue *cue)
{
  guint reach = cue->n_beats * TACTUS_CELLS_PER_BEAT;
  guint first = cue->of_pitches ? TACTUS_N_TIMBRES : 0;
  guint end = cue->of_pitches ? N_VALUES : TACTUS_N_TIMBRES;
  double distance = 0;
  double product = 0;
  double before_squares = 0;
  double after_squares = 0;

  for (guint i = first; i < end; i++)
    {
      double before = at->values[i] - (at - reach)->values[i];
      double after = (at + reach)->values[i] - at->values[i];

      distance += (after - before) * (after - before);
      product += before * after;
      before_squares += before * before;
      after_squares += after * after;
    }

  if (!cue->of_pitches)
    return sqrt (distance);

  /* The angle between the two, so that loudness plays no part. */
  return product > 0 ? sqrt (fabs (1 - product / sqrt (before_squares * after_squares))) : 0;
}

/* Each cue has one vote, shared among the cells at which its change peaks. */
static void
add_votes (double *votes, const Total *totals, guint n_cells, const Cue *cue)
{
  guint reach = cue->n_beats * TACTUS_CELLS_PER_BEAT;
  g_autofree double *changes = g_new0 (double, n_cells);
  g_autofree double *peaks = g_new0 (double, n_cells);
  double sum = 0;

  for (guint cell = reach; cell + reach < n_cells; cell++)
    changes[cell] = measure_change (totals + cell, cue);

  for (guint cell = reach + 1; cell + reach + 1 < n_cells; cell++)
    if (changes[cell] > changes[cell - 1] && changes[cell] >= changes[cell + 1])
      {
        peaks[cell] = changes[cell] * changes[cell];
        sum += peaks[cell];
      }

  for (guint cell = 0; cell < n_cells && sum > 0; cell++)
    votes[cell] += peaks[cell] / sum;
}

/* Returns how far the winner stands above the same place in the bar's other beats. */
static double
elect (const double *votes, guint n_cells, const double *weights, TactusDownbeat *downbeat)
{
  guint bar_cells = downbeat->beats_per_bar * TACTUS_CELLS_PER_BEAT;
  double tally[MAX_BAR_CELLS] = { 0 };
  double on_beats = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    tally[cell % bar_cells] += votes[cell] * weights[cell % TACTUS_CELLS_PER_BEAT];

  for (guint cell = 0; cell < bar_cells; cell++)
    if (tally[cell] > tally[downbeat->cell])
      downbeat->cell = cell;

  for (guint cell = downbeat->cell % TACTUS_CELLS_PER_BEAT; cell < bar_cells;
       cell += TACTUS_CELLS_PER_BEAT)
    on_beats += tally[cell];

  return (tally[downbeat->cell] * downbeat->beats_per_bar - on_beats)
         / (downbeat->beats_per_bar - 1);
}

TactusDownbeat
tactus_downbeat_find (const TactusAnalysis *analysis,
                      const double *times,
                      guint n_times,
                      const double weights[TACTUS_CELLS_PER_BEAT])
{
  g_autofree Total *totals = g_new0 (Total, n_times);
  g_autofree double *votes = g_new0 (double, n_times);
  TactusDownbeat triple = { .beats_per_bar = 3 };
  TactusDownbeat common = { .beats_per_bar = 4 };
  double triple_lead;
  double common_lead;

  for (guint cell = 1; cell < n_times; cell++)
    {
      totals[cell] = totals[cell - 1];
      add_colours (&totals[cell], analysis, times[cell - 1], times[cell]);
    }

  for (guint i = 0; i < G_N_ELEMENTS (cues); i++)
    add_votes (votes, totals, n_times, &cues[i]);

  triple_lead = elect (votes, n_times, weights, &triple);
  common_lead = elect (votes, n_times, weights, &common);

  return triple_lead > (TRIPLE_HANDICAP + FEW_CELLS / (n_times + 1)) * common_lead ? triple
                                                                                   : common;
}
