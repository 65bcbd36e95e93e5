/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-beat-fit.h"

#include <math.h>

/* A tempo change must save this much squared error, in seconds, with each beat weighing about 1:
 * as much as 16 beats that are 5 ms off. */
#define CHANGE_COST (16 * 0.005 * 0.005)

/* The times tried for a change on each beat, around the one that it has. */
#define N_TRIALS 7

/* From coarse to fine: how far from the grid an onset may be, and the step between trials. */
static const struct
{
  double reach;
  double step;
} passes[] = { { 0.035, 0.004 }, { 0.025, 0.0015 }, { 0.020, 0.0004 } };

/* An onset, and the place on the grid that it is taken to mean. */
typedef struct
{
  double position;
  double time;
  double weight;
} Match;

/* Weighted sums over matches, measured back from the end of a stretch: x in beats, y in seconds. */
typedef struct
{
  double w, x, y, xx, xy, yy;
} Sums;

/* The cheapest way to have a change at one trial time of one beat. */
typedef struct
{
  double time;
  double cost;
  guint previous;    /* a node */
  double start_time; /* of the stretch that ends here */
} Node;

static GArray *
match_onsets (const TactusBeats *beats, const TactusAnalysis *analysis, double reach)
{
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (Match));
  guint n_beats = beats->times->len - 1;
  double total = 0;

  for (guint i = 0; i < n_beats * beats->divisions; i++)
    {
      Match match = { .position = (double) i / beats->divisions };
      double time = tactus_beats_get_time (beats, match.position);

      for (guint k = tactus_analysis_find_onset (analysis, time - reach);
           k < analysis->n_onsets && analysis->onsets[k].time < time + reach; k++)
        {
          double miss = (analysis->onsets[k].time - time) / reach;
          double weight = analysis->onsets[k].strength * pow (1 - miss * miss, 2);

          if (weight > match.weight)
            match = (Match){ match.position, analysis->onsets[k].time, weight };
        }

      if (match.weight > 0)
        g_array_append_val (matches, match);
      total += match.weight;
    }

  for (guint i = 0; i < matches->len; i++)
    {
      Match *match = &g_array_index (matches, Match, i);

      match->weight = MIN (match->weight * n_beats / total, 1);
    }

  return matches;
}

static void
add_match (Sums *sums, double x, double y, double weight)
{
  sums->w += weight;
  sums->x += weight * x;
  sums->y += weight * y;
  sums->xx += weight * x * x;
  sums->xy += weight * x * y;
  sums->yy += weight * y * y;
}

/* Of the line y = end + period * x. */
static double
line_error (const Sums *s, double end, double period)
{
  return s->yy + end * (end * s->w - 2 * s->y)
         + period * (period * s->xx + 2 * (end * s->x - s->xy));
}

/* The best period for a line that passes through (@x, @y). */
static double
period_through (const Sums *s, double x, double y)
{
  return (s->xy - x * s->y - y * s->x + x * y * s->w) / (s->xx - 2 * x * s->x + x * x * s->w);
}

/* Tries every stretch from beat @first to beat @last. The two ends of the song are not held to
 * trial times, since beats tracked through a fade may be far off. */
static void
try_stretches (Node *nodes,
               const Sums *sums,
               const double *times,
               guint first,
               guint last,
               gboolean is_final)
{
  double length = last - first;

  for (guint from = first * N_TRIALS; from < (first + 1) * N_TRIALS; from++)
    for (guint to = last * N_TRIALS; to < (last + 1) * N_TRIALS; to++)
      {
        double start = times[last] - nodes[from].time;
        double end = times[last] - nodes[to].time;
        double cost;

        if (first == 0 && is_final)
          end = (sums->y - sums->x * period_through (sums, sums->x / sums->w, sums->y / sums->w))
                / sums->w;
        else if (is_final)
          end = start - length * period_through (sums, length, start);
        if (first == 0)
          start = end + length * period_through (sums, 0, end);

        cost = nodes[from].cost + CHANGE_COST + line_error (sums, end, (start - end) / length);
        if (cost < nodes[to].cost && start > end)
          nodes[to] = (Node){ is_final ? times[last] - end : nodes[to].time, cost, from,
                              times[last] - start };
      }
}

static double
lowest_cost (const Node *nodes, guint beat)
{
  double lowest = INFINITY;

  for (guint i = 0; i < N_TRIALS; i++)
    lowest = MIN (lowest, nodes[beat * N_TRIALS + i].cost);

  return lowest;
}

static gboolean
may_change_on (const TactusBeats *beats, guint beat)
{
  double time = g_array_index (beats->times, double, beat);

  return beat == 0 || beat + 1 == beats->times->len || time <= beats->steady_from
         || time >= beats->steady_to;
}

/* Finds the cheapest ways to reach beat @last, given those to every beat before it. */
static void
reach_beat (Node *nodes, const TactusBeats *beats, const GArray *matches, guint last)
{
  const double *times = &g_array_index (beats->times, double, 0);
  guint unseen = matches->len;
  Sums sums = { 0 };

  while (unseen > 0 && g_array_index (matches, Match, unseen - 1).position >= last)
    unseen--;

  for (guint first = last; first-- > 0;)
    {
      double period, end, bound;

      for (; unseen > 0 && g_array_index (matches, Match, unseen - 1).position >= first; unseen--)
        {
          const Match *match = &g_array_index (matches, Match, unseen - 1);

          add_match (&sums, last - match->position, times[last] - match->time, match->weight);
        }

      /* A faint pull to the beats as they are gives a stretch without onsets a tempo. */
      add_match (&sums, last - first, times[last] - times[first], 1e-5);
      add_match (&sums, 0, 0, 1e-5);
      if (!may_change_on (beats, first))
        continue;

      period = period_through (&sums, sums.x / sums.w, sums.y / sums.w);
      end = (sums.y - period * sums.x) / sums.w;
      bound =
          lowest_cost (nodes, first) + line_error (&sums, end, period) - lowest_cost (nodes, last);

      /* Once even a free line is this bad, longer stretches can only be worse. */
      if (bound > 4 * CHANGE_COST)
        break;
      if (bound < CHANGE_COST)
        try_stretches (nodes, &sums, times, first, last, last + 1 == beats->times->len);
    }
}

/* The optimal continuous piecewise-linear fit, by dynamic programming. */
static GArray *
fit_matches (TactusBeats *beats, const GArray *matches, double step, GCancellable *cancellable)
{
  double *times = &g_array_index (beats->times, double, 0);
  guint last = beats->times->len - 1;
  g_autofree Node *nodes = g_new0 (Node, (gsize) beats->times->len * N_TRIALS);
  GArray *bounds;

  for (guint beat = 0; beat <= last; beat++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      for (guint i = 0; i < N_TRIALS; i++)
        nodes[beat * N_TRIALS + i] =
            (Node){ .time = times[beat] + (i - (N_TRIALS - 1) / 2.0) * step,
                    .cost = beat > 0 ? INFINITY : 0 };
      if (may_change_on (beats, beat))
        reach_beat (nodes, beats, matches, beat);
    }

  bounds = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_val (bounds, last);
  for (const Node *node = &nodes[(gsize) last * N_TRIALS]; last > 0; node = &nodes[node->previous])
    {
      guint first = node->previous / N_TRIALS;

      for (guint beat = first; beat <= last; beat++)
        times[beat] =
            node->start_time + (node->time - node->start_time) * (beat - first) / (last - first);
      g_array_prepend_val (bounds, first);
      last = first;
    }

  return bounds;
}

GArray *
tactus_beats_fit (TactusBeats *beats, const TactusAnalysis *analysis, GCancellable *cancellable)
{
  GArray *bounds = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (passes); i++)
    {
      g_autoptr (GArray) matches = match_onsets (beats, analysis, passes[i].reach);

      g_clear_pointer (&bounds, g_array_unref);
      bounds = fit_matches (beats, matches, passes[i].step, cancellable);
    }

  return bounds;
}
