/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A run of taps along with the beat. Start with all zero. */
typedef struct
{
  guint n_taps;
  double first;
  double last;
  double sum;          /* of the seconds since the first tap */
  double weighted_sum; /* of those times the tap's index */
} TactusTaps;

/* A tap after a pause, or before the last one, starts a new run. */
void tactus_taps_add (TactusTaps *self, double time);

/* The even beat that fits the run best. FALSE while there are too few taps to tell. */
gboolean tactus_taps_fit (const TactusTaps *self, double *bpm, double *first_beat);
