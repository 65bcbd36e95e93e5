/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define TACTUS_LEAST_SPEED 25
#define TACTUS_USUAL_SPEED 100
#define TACTUS_MOST_SPEED 200

/* How playing moves through the chart's time. A loop that does not end after its start is none. */
typedef struct
{
  guint speed; /* percent */
  double loop_start;
  double loop_end;
} TactusPace;

#define TACTUS_USUAL_PACE ((TactusPace){ TACTUS_USUAL_SPEED, 0, 0 })

/* The one place where the chart's seconds become frames of output, and back. */
gint64 tactus_pace_to_frame (const TactusPace *self, guint rate, double time);
double tactus_pace_to_time (const TactusPace *self, guint rate, double frame);

/* Where playing from @time has got to after @n_frames of output. From past the loop, it plays on.
 */
double tactus_pace_advance (const TactusPace *self, guint rate, double time, double n_frames);
