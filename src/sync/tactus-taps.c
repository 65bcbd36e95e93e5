/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-taps.h"

#define PAUSE_SECONDS 2
#define MIN_TAPS 4

void
tactus_taps_add (TactusTaps *self, double time)
{
  if (self->n_taps == 0 || time <= self->last || time > self->last + PAUSE_SECONDS)
    *self = (TactusTaps){ .first = time };

  self->sum += time - self->first;
  self->weighted_sum += self->n_taps * (time - self->first);
  self->last = time;
  self->n_taps++;
}

/* A least-squares line through the taps, so that an unsteady first or last one counts little. */
gboolean
tactus_taps_fit (const TactusTaps *self, double *bpm, double *first_beat)
{
  double n = self->n_taps;
  double middle = (n - 1) / 2;
  double period;

  if (self->n_taps < MIN_TAPS)
    return FALSE;

  period = (self->weighted_sum - middle * self->sum) / (n * (n * n - 1) / 12);
  *bpm = 60 / period;
  *first_beat = self->first + self->sum / n - middle * period;

  return TRUE;
}
