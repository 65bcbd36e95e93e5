/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/building/tactus-resolution.h"

#include <math.h>

#include "model/tactus-sorted.h"

#define BASE 240

/* Games count pulses in 32 bits, and this leaves them a thousand measures. */
#define MAX_EXACT 480000

/* Holds the divisions that people use, sevenths and ninths too. */
#define FIRST_ROUNDED 20160
#define LAST_ROUNDED (FIRST_ROUNDED << 14)

#define SAME_BEAT 1e-9
#define MAX_SHIFT_SECONDS 1e-4

typedef struct
{
  double beat;
  double time; /* before the pause */
  double pause;
  double beat_seconds;
} Point;

static gboolean
is_whole (double beat, guint resolution)
{
  double pulses = beat * resolution;

  return fabs (pulses - rint (pulses)) <= SAME_BEAT * resolution;
}

/* Returns 0 if no multiple will do, or @resolution is 0. */
static guint
refine (guint resolution, double beat)
{
  for (guint finer = resolution; finer != 0 && finer <= MAX_EXACT; finer += resolution)
    if (is_whole (beat, finer))
      return finer;

  return 0;
}

/* A @resolution of 0 leaves the beat as it is. */
static double
snap (double beat, guint resolution)
{
  return resolution != 0 ? rint (beat * resolution) / resolution : beat;
}

static double
get_time_after (const Point *point, double beat)
{
  return point->time
         + (beat > point->beat ? point->pause + beat - point->beat : 0) * point->beat_seconds;
}

static GArray *
list_points (const GArray *changes, double bpm, guint resolution)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (Point));
  Point last = { .beat_seconds = 60 / bpm };

  for (guint i = 0; i < changes->len; i++)
    {
      const TactusTimingChange *change = &g_array_index (changes, TactusTimingChange, i);
      double beat = snap (change->beat, resolution);

      if (beat > last.beat)
        {
          g_array_append_val (points, last);
          last = (Point){ beat, get_time_after (&last, beat), 0, last.beat_seconds };
        }

      last.pause += snap (change->pause, resolution);
      if (change->bpm > 0)
        last.beat_seconds = 60 / change->bpm;
    }

  return g_array_append_val (points, last);
}

static double
get_time (const GArray *points, double beat)
{
  const Point *first = TACTUS_IN_FORCE (points, Point, beat, beat);

  return get_time_after (first, beat);
}

static double
measure_shift (const GArray *beats, const GArray *changes, double bpm, guint resolution)
{
  g_autoptr (GArray) exact = list_points (changes, bpm, 0);
  g_autoptr (GArray) rounded = list_points (changes, bpm, resolution);
  double worst = 0;

  for (guint i = 0; i < beats->len; i++)
    {
      double beat = g_array_index (beats, double, i);

      worst =
          fmax (worst, fabs (get_time (rounded, snap (beat, resolution)) - get_time (exact, beat)));
    }

  return worst;
}

guint
tactus_resolution_fit (const GArray *beats, const GArray *changes, double bpm, double *shift)
{
  guint resolution = BASE;

  for (guint i = 0; i < beats->len; i++)
    resolution = refine (resolution, g_array_index (beats, double, i));

  for (guint i = 0; i < changes->len; i++)
    {
      const TactusTimingChange *change = &g_array_index (changes, TactusTimingChange, i);

      resolution = refine (refine (resolution, change->beat), change->pause);
    }

  *shift = NAN;
  if (resolution != 0)
    return resolution;

  for (resolution = FIRST_ROUNDED;; resolution *= 2)
    {
      *shift = measure_shift (beats, changes, bpm, resolution);
      if (*shift <= MAX_SHIFT_SECONDS || resolution == LAST_ROUNDED)
        return resolution;
    }
}
