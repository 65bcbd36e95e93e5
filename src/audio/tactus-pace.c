/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-pace.h"

#include <math.h>

static double
get_frames_per_second (const TactusPace *self, guint rate)
{
  return (double) rate * TACTUS_USUAL_SPEED / self->speed;
}

gint64
tactus_pace_to_frame (const TactusPace *self, guint rate, double time)
{
  return (gint64) floor (CLAMP (time, -1e9, 1e9) * get_frames_per_second (self, rate) + 0.5);
}

double
tactus_pace_to_time (const TactusPace *self, guint rate, double frame)
{
  return frame / get_frames_per_second (self, rate);
}

/* It counts in whole frames as the mixer does, so the two stay together however often they loop. */
double
tactus_pace_advance (const TactusPace *self, guint rate, double time, double n_frames)
{
  double from = (double) tactus_pace_to_frame (self, rate, time);
  double start = (double) tactus_pace_to_frame (self, rate, self->loop_start);
  double end = (double) tactus_pace_to_frame (self, rate, self->loop_end);

  if (end <= start || from >= end || from + n_frames < end)
    return time + tactus_pace_to_time (self, rate, n_frames);

  return tactus_pace_to_time (self, rate, start + fmod (from + n_frames - end, end - start));
}
