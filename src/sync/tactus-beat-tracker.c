/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-beat-tracker.h"

#include <math.h>

#include "sync/tactus-beat-path.h"

/* A clear beat scores about 3. */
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
#define WINDOW (8 * TACTUS_BEAT_TICKS)

static gboolean
is_near_division (int tick, int divisions, int reach)
{
  return (tick + reach) % (TACTUS_BEAT_TICKS / divisions) <= 2 * reach;
}

/* Whether the beats from @start, laid on each other, peak clearly on a division of the steady
 * grid, or are silent. */
static gboolean
window_is_on_grid (const TactusBeatCurve *curve, int start)
{
  float fold[TACTUS_BEAT_TICKS] = { 0 };
  int peak = 0;

  for (int i = 0; i < WINDOW; i++)
    fold[i % TACTUS_BEAT_TICKS] += curve->heights[start + i] * TACTUS_BEAT_TICKS / WINDOW;
  for (int i = 0; i < TACTUS_BEAT_TICKS; i++)
    if (fold[i] > fold[peak])
      peak = i;

  return fold[peak] < SILENT_PULSE
         || (fold[peak] > CLEAR_PULSE && is_near_division (peak, curve->pattern->divisions, 1));
}

static gboolean
has_main_tempo (const GArray *path, int beat)
{
  const int *ticks = &g_array_index (path, int, 0);
  int first = MAX (beat - ATTACK_BEATS, 0);
  int last = MIN (beat + ATTACK_BEATS, (int) path->len - 1);

  return ABS (ticks[last] - ticks[first] - (last - first) * TACTUS_BEAT_TICKS) <= 1;
}

/* Running beside the grid at the grid's own tempo only shows an instrument that speaks late. */
static gboolean
keeps_to_grid (const TactusBeatCurve *curve, const GArray *path, int beat)
{
  return is_near_division (g_array_index (path, int, beat), curve->pattern->divisions,
                           has_main_tempo (path, beat) ? (int) (TACTUS_SLOW_ATTACK / curve->tick)
                                                       : 1);
}

static float
score_path_beat (const TactusBeatCurve *curve, const GArray *path, int beat)
{
  const int *tick = &g_array_index (path, int, beat);

  return tactus_beat_curve_score (curve, curve->pattern, tick[0], tick[1] - tick[0]);
}

/* The @proof against the steady grid, after one more beat. */
static float
add_proof (float proof, const TactusBeatCurve *curve, const GArray *path, int beat)
{
  float gain = score_path_beat (curve, path, beat)
               - tactus_beat_curve_score_steady (curve, g_array_index (path, int, beat));

  return fmaxf (0, proof + (keeps_to_grid (curve, path, beat) ? 0 : gain) - MIN_GAIN);
}

/* How much better than the steady grid @path does, over the stretch where that is most. */
static float
measure_proof (const TactusBeatCurve *curve, const GArray *path)
{
  float proof = 0, most = 0;

  for (int i = 0; i + 1 < (int) path->len; i++)
    {
      proof = add_proof (proof, curve, path, i);
      most = fmaxf (most, proof);
    }

  return most;
}

/* The longest run from one clear beat on the grid to another without proof in between. */
static gboolean
find_steady_run (const TactusBeatCurve *curve, const GArray *path, int *first, int *last)
{
  float proof = 0;
  int start = 0;

  *first = *last = 0;
  for (int i = 0; i + 1 < (int) path->len; i++)
    {
      proof = fminf (add_proof (proof, curve, path, i), MIN_PROOF);
      if (proof >= MIN_PROOF)
        start = -1;
      if (proof > 0 || !has_main_tempo (path, i) || !keeps_to_grid (curve, path, i)
          || score_path_beat (curve, path, i) < CLEAR_BEAT)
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
skip_doubtful_windows (const TactusBeatCurve *curve, int start)
{
  int end = start;

  for (int tick = start; tick <= end + WINDOW && tick + WINDOW <= curve->n_ticks; tick += WINDOW)
    if (!window_is_on_grid (curve, tick))
      end = tick + WINDOW;
    else if (tick == start)
      break;

  return end;
}

/* Spares a steady song most of the work, by tracking only where its grid is in doubt. */
static gboolean
may_leave_grid (const TactusBeatCurve *curve, GCancellable *cancellable)
{
  float proof = 0;

  for (int start = 0, end; start < curve->n_ticks && proof < MIN_PROOF; start = end + WINDOW)
    {
      end = skip_doubtful_windows (curve, start);
      if (end > start)
        {
          TactusBeatCurve part = { .tick = curve->tick,
                                   .heights = curve->heights + start,
                                   .n_ticks = end - start,
                                   .pattern = curve->pattern };
          g_autoptr (GArray) path = tactus_beat_path_find (&part, cancellable);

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
  TactusBeatCurve curve = { .start = beat + floor ((from - beat) / period) * period,
                            .tick = period / TACTUS_BEAT_TICKS };
  G_GNUC_UNUSED g_autofree float *heights = NULL;
  g_autoptr (GArray) path = NULL;
  TactusBeats *self;
  int first, last;
  float proof;

  curve.n_ticks = (int) ((to - curve.start) / curve.tick);
  if (curve.n_ticks < 2 * WINDOW)
    return NULL;

  tactus_beat_curve_measure (&curve, analysis);
  heights = curve.heights;
  if (!may_leave_grid (&curve, cancellable))
    return NULL;

  path = tactus_beat_path_find (&curve, cancellable);
  proof = measure_proof (&curve, path);
  if (g_cancellable_is_cancelled (cancellable) || proof < MIN_PROOF)
    return NULL;

  self = g_new0 (TactusBeats, 1);
  self->divisions = curve.pattern->divisions;
  self->spare_proof = proof - MIN_PROOF;
  self->times = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint i = 0; i < path->len; i++)
    {
      double time = curve.start + g_array_index (path, int, i) * curve.tick;

      g_array_append_val (self->times, time);
    }

  if (find_steady_run (&curve, path, &first, &last))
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
