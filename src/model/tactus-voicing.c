/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-voicing.h"

#include <math.h>

#define VELOCITY_DECIBELS 50
#define PAN_DECIBELS 100
#define PAN_STEPS (TACTUS_CENTRE_PAN - 1.0)

static float
to_gain (double decibels)
{
  return (float) pow (10, decibels / 20);
}

/* How much of @range, in decibels, @gain is turned down by. */
static double
measure_drop (double gain, double range)
{
  return gain > 0 ? CLAMP (-20 * log10 (gain) / range, 0, 1) : 1;
}

float
tactus_velocity_to_gain (int velocity)
{
  return to_gain (VELOCITY_DECIBELS * (MIN (velocity / (double) TACTUS_FULL_VELOCITY, 1) - 1));
}

/* Panning turns the far side down, and at the end off. */
float
tactus_pan_to_balance (int pan)
{
  double part = (pan - TACTUS_CENTRE_PAN) / PAN_STEPS;
  float far_side = fabs (part) < 1 ? to_gain (-PAN_DECIBELS * fabs (part)) : 0;

  return part < 0 ? far_side - 1 : 1 - far_side;
}

int
tactus_velocity_from_gain (double gain)
{
  return (int) lround (TACTUS_FULL_VELOCITY * (1 - measure_drop (gain, VELOCITY_DECIBELS)));
}

int
tactus_pan_from_balance (double balance)
{
  double steps = PAN_STEPS * measure_drop (1 - fabs (balance), PAN_DECIBELS);

  return TACTUS_CENTRE_PAN + (int) lround (copysign (steps, balance));
}
