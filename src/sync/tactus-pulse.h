/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-tempo.h"

/* A stretch of the onset curve with its slow changes removed, in which to look for repetition. */
typedef struct
{
  const TactusAnalysis *analysis;
  float *values;
  guint length;
  double start; /* the time of the first value */
} TactusPulse;

/* @from and @to lie in the song. The pulse borrows @analysis. */
TactusPulse *tactus_pulse_new (const TactusAnalysis *analysis, double from, double to);
void tactus_pulse_free (TactusPulse *self);

guint tactus_pulse_count_onsets (const TactusPulse *self);

static inline double
tactus_pulse_get_end (const TactusPulse *self)
{
  return self->start + self->length / self->analysis->curve_rate;
}

/* How well a typical few seconds repeat at their own tempo, whatever that is: 0 to 1. */
double tactus_pulse_get_clarity (const TactusPulse *self);

/* The share of the stretch, silence aside, whose beats look like the mean beat at @bpm. */
double tactus_pulse_get_steadiness (const TactusPulse *self, double bpm);

#define TACTUS_FOLD_BINS 96

/* The mean beat at @bpm. Bin i is i / TACTUS_FOLD_BINS of a beat after the start. */
void tactus_pulse_fold (const TactusPulse *self, double bpm, double fold[TACTUS_FOLD_BINS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusPulse, tactus_pulse_free)
