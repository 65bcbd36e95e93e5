/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-analysis.h"

#include <math.h>

#include "model/tactus-sorted.h"
#include "sync/tactus-features.h"

/* An onset is the highest frame of its neighbourhood, and stands out from its surroundings. */
#define NEIGHBOUR_FRAMES 4
#define SURROUNDING_FRAMES 16
#define ONSET_RATIO 1.5F
#define ONSET_MARGIN 0.06F
#define ONSET_REACH 0.008

/* An attack is where the treble of this many bins most exceeds that of as many before. The rise
 * is relative, so that a sound's beginning outweighs the swell that follows it. */
#define RISE_BINS 8

static double
get_top_of_parabola (double before, double at, double after)
{
  double curvature = before - 2 * at + after;

  return curvature < 0 ? CLAMP ((before - after) / (2 * curvature), -0.5, 0.5) : 0;
}

static float
get_frame (const TactusAnalysis *self, gint64 frame)
{
  return frame >= 0 && frame < self->n_frames ? self->curve[frame] : 0;
}

static gboolean
is_onset (const TactusAnalysis *self, gint64 frame)
{
  float height = self->curve[frame];
  float sum = 0;

  for (int i = 1; i <= NEIGHBOUR_FRAMES; i++)
    if (get_frame (self, frame - i) >= height || get_frame (self, frame + i) > height)
      return FALSE;

  for (int i = -SURROUNDING_FRAMES; i <= SURROUNDING_FRAMES; i++)
    sum += get_frame (self, frame + i);

  return height > ONSET_MARGIN + ONSET_RATIO * sum / (2 * SURROUNDING_FRAMES + 1);
}

static void
find_onsets (TactusAnalysis *self)
{
  GArray *onsets = g_array_new (FALSE, FALSE, sizeof (TactusOnset));

  for (gint64 frame = 0; frame < self->n_frames; frame++)
    if (is_onset (self, frame))
      {
        double top = get_top_of_parabola (get_frame (self, frame - 1), self->curve[frame],
                                          get_frame (self, frame + 1));
        TactusOnset onset = { self->curve_start + ((double) frame + top) / self->curve_rate,
                              self->curve[frame] };

        onset.time += tactus_analysis_refine (self, &onset.time, 1, ONSET_REACH);
        onset.time = MAX (onset.time, 0);
        g_array_append_val (onsets, onset);
      }

  self->n_onsets = onsets->len;
  self->onsets = (TactusOnset *) g_array_free (onsets, FALSE);
}

TactusAnalysis *
tactus_analysis_new (const TactusSample *sample, GCancellable *cancellable)
{
  g_autoptr (TactusAnalysis) self = g_atomic_rc_box_new0 (TactusAnalysis);

  self->duration = tactus_sample_get_duration (sample);
  if (!tactus_features_measure (self, sample, cancellable))
    return NULL;

  find_onsets (self);

  return g_steal_pointer (&self);
}

TactusAnalysis *
tactus_analysis_ref (const TactusAnalysis *self)
{
  return g_atomic_rc_box_acquire ((TactusAnalysis *) self);
}

static void
clear_analysis (gpointer data)
{
  TactusAnalysis *self = data;

  g_free (self->curve);
  g_free (self->onsets);
  g_free (self->colours);
  g_free (self->treble);
}

void
tactus_analysis_unref (TactusAnalysis *self)
{
  g_atomic_rc_box_release_full (self, clear_analysis);
}

float
tactus_analysis_get_strength (const TactusAnalysis *self, double time)
{
  double position = (time - self->curve_start) * self->curve_rate + 1;
  gint64 next;
  float part;

  if (!(position >= 0 && position <= self->n_frames))
    return 0;

  next = (gint64) position;
  part = (float) (position - (double) next);

  return (1 - part) * get_frame (self, next - 1) + part * get_frame (self, next);
}

guint
tactus_analysis_find_onset (const TactusAnalysis *self, double time)
{
  return tactus_bisect (self->onsets, self->n_onsets, sizeof *self->onsets, tactus_number_is_below,
                        &time);
}

/* The running total of the treble around all @times, from @half bins before to as many after. */
static double *
stack_treble (const TactusAnalysis *self, const double *times, guint n_times, gint64 half)
{
  double *totals = g_new0 (double, 2 * half + 1);

  for (guint i = 0; i < n_times; i++)
    if (times[i] > -1 && times[i] < self->duration + 1)
      {
        gint64 first = llround (times[i] * self->treble_rate) - half;

        for (gint64 bin = MAX (first, 0); bin < MIN (first + 2 * half, self->n_treble); bin++)
          totals[bin - first + 1] += self->treble[bin];
      }

  for (gint64 i = 1; i <= 2 * half; i++)
    totals[i] += totals[i - 1];

  return totals;
}

double
tactus_analysis_refine (const TactusAnalysis *self,
                        const double *times,
                        guint n_times,
                        double reach)
{
  gint64 reach_bins = (gint64) (CLAMP (reach, 0, self->duration) * self->treble_rate);
  gint64 half = reach_bins + RISE_BINS;
  g_autofree double *totals = stack_treble (self, times, n_times, half);
  double usual = totals[2 * half] * RISE_BINS / (double) (2 * half) + G_MINFLOAT;
  double steepest = 0;
  gint64 best = 0;

  for (gint64 shift = -reach_bins; shift <= reach_bins; shift++)
    {
      const double *at = totals + half + shift;
      double before = *at - at[-RISE_BINS];
      double after = at[RISE_BINS] - *at;
      double rise = (after - before) / (before + usual);

      if (rise > steepest)
        {
          steepest = rise;
          best = shift;
        }
    }

  return (double) best / self->treble_rate;
}
