/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* Time runs evenly from each point to the next. Every measure opens with one. */
typedef struct
{
  TactusFraction at;
  double time;
  double pause; /* seconds of stop, after the notes here */
  double beat;
  TactusState state;
} Point;

static inline double
measure_beats (const TactusState *state)
{
  return 4 * state->numerator / state->denominator;
}

static inline double
measure_seconds (const TactusState *state)
{
  return 240 * state->numerator / (state->denominator * state->bpm);
}
