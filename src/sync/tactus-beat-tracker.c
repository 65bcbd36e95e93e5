/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-beat-tracker.h"

#include <math.h>

/* Time is counted in ticks, a fixed number to a beat of the main tempo, so that keeping to that
 * tempo never needs a change of period. */
#define BEAT 72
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
#define MIN_GAIN 0.8F   /* over the steady grid, that chance does not give a beat */
#define MIN_PROOF 30.0F /* the sum of further gains that proves the steady grid wrong */

/* A slow attack is as late on so many beats before and after. */

#define ATTACK_BEATS 4

/* So many beats without proof of a change are carried through at one tempo. */
#define MIN_STEADY_BEATS 64
#define CLEAR_BEAT 3.0F

/* The mean heights of a sound that recurs on every beat of a window, and of silence. */
#define CLEAR_PULSE 1.0F
#define SILENT_PULSE 0.2F
#define WINDOW (8 * BEAT)

/* What a sound on each division of a beat is worth. The off-beat is nearly as good as the beat, so
 * that a syncopated passage does not pull the path over to it. */
typedef struct
{
  int divisions;
  float weights[6];
} Pattern;

static const Pattern patterns[] = {
  { 4, { 0.60F, 0.36F, 0.54F, 0.36F } },
  { 3, { 0.68F, 0.42F, 0.52F } },
  { 6, { 0.50F, 0.30F, 0.35F, 0.45F, 0.35F, 0.30F } },
};

/* Triplets are the rarer, so they must fit this much better. */
#define TRIPLET_HANDICAP 1.1F

/* The onset curve by tick, with a local mean of 0 and deviation of 1. Tick 0 is on the grid. */
typedef struct
{
  float *heights;
  int n_ticks;
  double start;
  double tick;
  const Pattern *pattern;
} Pulse;

/* The beat before: twice its tempo, plus 1 if it had the longer period. */
typedef guint8 Origin;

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
measure_heights (const TactusAnalysis *analysis, const Pulse *pulse)
{
  int n = pulse->n_ticks;
  float *heights = g_new0 (float, n);
  g_autofree float *squares = g_new0 (float, n);
  g_autofree float *means = NULL;
  g_autofree float *variances = NULL;
  double overall = 0;

  for (int i = 0; i < n; i++)
    heights[i] = tactus_analysis_get_strength (analysis, pulse->start + (i - 0.4) * pulse->tick)
                 + tactus_analysis_get_strength (analysis, pulse->start + (i + 0.4) * pulse->tick);

  means = local_means (heights, n, BEAT / 2);
  for (int i = 0; i < n; i++)
    {
      heights[i] -= means[i];
      squares[i] = heights[i] * heights[i];
      overall += squares[i] / (double) n;
    }

  /* A share of the overall variance keeps the hiss of a pause from counting as music. */
  variances = local_means (squares, n, 2 * BEAT);
  for (int i = 0; i < n; i++)
    heights[i] /= sqrtf (0.85F * MAX (variances[i], 0) + 0.15F * (float) overall + 1e-12F);

  return heights;
}

static inline float
sum_divisions (const float *heights, const float *weights, guint divisions, guint period)
{
  float sum = 0;

  for (guint i = 0; i < divisions; i++)
    sum += weights[i] * heights[(i * period + divisions / 2) / divisions];

  return sum;
}

static inline float
score_beat (const Pulse *pulse, const Pattern *pattern, int start, int period)
{
  /* Most of the time goes here, and a constant spares the usual case its divisions. */
  if (pattern->divisions == 4)
    return sum_divisions (pulse->heights + start, pattern->weights, 4, period);

  return sum_divisions (pulse->heights + start, pattern->weights, pattern->divisions, period);
}

/* Each pair of beats may take its own phase, so that a moving tempo does not blur the answer. */
static const Pattern *
choose_pattern (const Pulse *pulse)
{
  float totals[G_N_ELEMENTS (patterns)] = { 0 };
  guint best = 0;

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      for (int start = 0; start + 3 * BEAT <= pulse->n_ticks; start += 2 * BEAT)
        {
          float most = 0;

          for (int tick = start; tick < start + BEAT; tick++)
            most = MAX (most, score_beat (pulse, &patterns[i], tick, BEAT)
                                  + score_beat (pulse, &patterns[i], tick + BEAT, BEAT));
          totals[i] += most;
        }

      if (totals[i] > totals[best] * (best == 0 ? TRIPLET_HANDICAP : 1))
        best = i;
    }

  return &patterns[best];
}

static gboolean
is_near_division (int tick, int divisions, int reach)
{
  return (tick + reach) % (BEAT / divisions) <= 2 * reach;
}

/* Whether the beats from @start, laid on each other, peak clearly on a division of the steady
 * grid, or are silent. */
static gboolean
window_is_on_grid (const Pulse *pulse, int start)
{
  float fold[BEAT] = { 0 };
  int peak = 0;

  for (int i = 0; i < WINDOW; i++)
    fold[i % BEAT] += pulse->heights[start + i] * BEAT / WINDOW;
  for (int i = 0; i < BEAT; i++)
    if (fold[i] > fold[peak])
      peak = i;

  return fold[peak] < SILENT_PULSE
         || (fold[peak] > CLEAR_PULSE && is_near_division (peak, pulse->pattern->divisions, 1));
}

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
arrive (const Pulse *pulse, int tick, float (*rows)[N_TEMPOS], Origin *origins)
{
  float gains[MAX_PERIOD + 1];

  for (int period = MIN_PERIOD; period <= MAX_PERIOD; period++)
    gains[period] =
        period > tick
            ? 0
            : score_beat (pulse, pulse->pattern, tick - period, period)
                  - (period == BEAT ? 0 : STRAY_COST + FAR_COST * (float) ABS (period - BEAT));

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

/* The ticks of the best sequence of beats, by dynamic programming over (tick, tempo). */
static GArray *
find_path (const Pulse *pulse, GCancellable *cancellable)
{
  g_autofree Origin *origins = g_malloc0_n (pulse->n_ticks, N_TEMPOS * sizeof (Origin));
  float rows[N_ROWS][N_TEMPOS] = { 0 };
  float total = -INFINITY;
  int last_tick = 0, last_tempo = 0;

  for (int tick = 0; tick < pulse->n_ticks && !g_cancellable_is_cancelled (cancellable); tick++)
    {
      float *row = rows[tick % N_ROWS];

      arrive (pulse, tick, rows, origins + (gsize) tick * N_TEMPOS);
      change_tempo (row, origins + (gsize) tick * N_TEMPOS);

      for (int i = 0; tick >= pulse->n_ticks - MAX_PERIOD && i < N_TEMPOS; i++)
        if (row[i] > total)
          {
            total = row[i];
            last_tick = tick;
            last_tempo = i;
          }
    }

  return trace_back (origins, last_tick, last_tempo);
}

/* How the steady grid does in the beat that begins on its division nearest to @start. */
static float
score_steady_beat (const Pulse *pulse, int start)
{
  float best = -INFINITY;

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      int step = BEAT / patterns[i].divisions;
      int line = MIN (start + step / 2, pulse->n_ticks - BEAT) / step * step;

      best = fmaxf (best, score_beat (pulse, &patterns[i], line, BEAT));
    }

  return best;
}

static gboolean
has_main_tempo (const GArray *path, int beat)
{
  const int *ticks = &g_array_index (path, int, 0);
  int first = MAX (beat - ATTACK_BEATS, 0);
  int last = MIN (beat + ATTACK_BEATS, (int) path->len - 1);

  return ABS (ticks[last] - ticks[first] - (last - first) * BEAT) <= 1;
}

/* Running beside the grid at the grid's own tempo only shows an instrument that speaks late. */
static gboolean
keeps_to_grid (const Pulse *pulse, const GArray *path, int beat)
{
  return is_near_division (g_array_index (path, int, beat), pulse->pattern->divisions,
                           has_main_tempo (path, beat) ? (int) (TACTUS_SLOW_ATTACK / pulse->tick)
                                                       : 1);
}

static float
score_path_beat (const Pulse *pulse, const GArray *path, int beat)
{
  const int *tick = &g_array_index (path, int, beat);

  return score_beat (pulse, pulse->pattern, tick[0], tick[1] - tick[0]);
}

/* The @proof against the steady grid, after one more beat. */
static float
add_proof (float proof, const Pulse *pulse, const GArray *path, int beat)
{
  float gain = score_path_beat (pulse, path, beat)
               - score_steady_beat (pulse, g_array_index (path, int, beat));

  return fmaxf (0, proof + (keeps_to_grid (pulse, path, beat) ? 0 : gain) - MIN_GAIN);
}

/* How much better than the steady grid @path does, over the stretch where that is most. */
static float
measure_proof (const Pulse *pulse, const GArray *path)
{
  float proof = 0, most = 0;

  for (int i = 0; i + 1 < (int) path->len; i++)
    {
      proof = add_proof (proof, pulse, path, i);
      most = fmaxf (most, proof);
    }

  return most;
}

/* The longest run from one clear beat on the grid to another without proof in between. */
static gboolean
find_steady_run (const Pulse *pulse, const GArray *path, int *first, int *last)
{
  float proof = 0;
  int start = 0;

  *first = *last = 0;
  for (int i = 0; i + 1 < (int) path->len; i++)
    {
      proof = fminf (add_proof (proof, pulse, path, i), MIN_PROOF);
      if (proof >= MIN_PROOF)
        start = -1;
      if (proof > 0 || !has_main_tempo (path, i) || !keeps_to_grid (pulse, path, i)
          || score_path_beat (pulse, path, i) < CLEAR_BEAT)
        continue;

      start = start < 0 ? i : start;
      if (i - start > *last - *first)
        {
          *first = start;
          *last = i;
        }
    }

  return *last - *first >= MIN_STEADY_BEATS;
}

/* In a weak passage the beats may have slipped onto an off-beat, so those after it are counted
 * afresh. */
static void
carry_through (TactusBeats *self, guint first, guint last, double period)
{
  GArray *times =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (double)), self->times->data, first);
  double from = tactus_beats_get_time (self, first);
  double to = tactus_beats_get_time (self, last);
  double length = round ((to - from) / period * self->divisions) / self->divisions;

  for (guint i = 0; i < length; i++)
    g_array_append_vals (times, &(double){ from + (to - from) * i / length }, 1);
  for (guint i = last; i < self->times->len; i++)
    g_array_append_vals (times,
                         &(double){ tactus_beats_get_time (self, i + ceil (length) - length) }, 1);

  g_array_unref (self->times);
  self->times = times;
  self->steady_from = from;
  self->steady_to = to;
}

/* The end of the run of windows from @start that are off the grid, but for single ones. */
static int
skip_doubtful_windows (const Pulse *pulse, int start)
{
  int end = start;

  for (int tick = start; tick <= end + WINDOW && tick + WINDOW <= pulse->n_ticks; tick += WINDOW)
    if (!window_is_on_grid (pulse, tick))
      end = tick + WINDOW;
    else if (tick == start)
      break;

  return end;
}

/* Spares a steady song most of the work, by tracking only where its grid is in doubt. */
static gboolean
may_leave_grid (const Pulse *pulse, GCancellable *cancellable)
{
  float proof = 0;

  for (int start = 0, end; start < pulse->n_ticks && proof < MIN_PROOF; start = end + WINDOW)
    {
      end = skip_doubtful_windows (pulse, start);
      if (end > start)
        {
          Pulse part = { .tick = pulse->tick,
                         .heights = pulse->heights + start,
                         .n_ticks = end - start,
                         .pattern = pulse->pattern };
          g_autoptr (GArray) path = find_path (&part, cancellable);

          proof += measure_proof (&part, path);
        }
    }

  return proof >= MIN_PROOF;
}

TactusBeats *
tactus_beats_track (const TactusAnalysis *analysis,
                    double from,
                    double to,
                    double bpm,
                    double beat,
                    GCancellable *cancellable)
{
  double period = 60 / bpm;
  Pulse pulse = { .start = beat + floor ((from - beat) / period) * period, .tick = period / BEAT };
  g_autofree float *heights = NULL;
  g_autoptr (GArray) path = NULL;
  TactusBeats *self;
  int first, last;
  float proof;

  pulse.n_ticks = (int) ((to - pulse.start) / pulse.tick);
  if (pulse.n_ticks < 2 * WINDOW)
    return NULL;

  heights = measure_heights (analysis, &pulse);
  pulse.heights = heights;
  pulse.pattern = choose_pattern (&pulse);
  if (!may_leave_grid (&pulse, cancellable))
    return NULL;

  path = find_path (&pulse, cancellable);
  proof = measure_proof (&pulse, path);
  if (g_cancellable_is_cancelled (cancellable) || proof < MIN_PROOF)
    return NULL;

  self = g_new0 (TactusBeats, 1);
  self->divisions = pulse.pattern->divisions;
  self->spare_proof = proof - MIN_PROOF;
  self->times = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint i = 0; i < path->len; i++)
    {
      double time = pulse.start + g_array_index (path, int, i) * pulse.tick;

      g_array_append_val (self->times, time);
    }

  if (find_steady_run (&pulse, path, &first, &last))
    carry_through (self, first, last, period);

  return self;
}

void
tactus_beats_free (TactusBeats *self)
{
  g_array_unref (self->times);
  g_free (self);
}

double
tactus_beats_get_time (const TactusBeats *self, double position)
{
  guint beat = (guint) CLAMP (position, 0, self->times->len - 2);
  const double *times = &g_array_index (self->times, double, beat);

  return times[0] + (position - beat) * (times[1] - times[0]);
}
