/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "audio/tactus-sample.h"

#define TACTUS_SPECTRUM_ROWS 96

typedef enum
{
  TACTUS_RANGE_LOW, /* below 200 Hz: kicks and bass */
  TACTUS_RANGE_MID,
  TACTUS_RANGE_HIGH, /* above 3 kHz: cymbals and attacks */
  TACTUS_N_RANGES
} TactusFrequencyRange;

/* A song by frequency, for looking at. It never changes, so any thread may make or read it. */
typedef struct _TactusSpectrum TactusSpectrum;

/* @sample must be fully decoded. NULL only when cancelled. */
TactusSpectrum *tactus_spectrum_new (const TactusSample *sample, GCancellable *cancellable);
void tactus_spectrum_free (TactusSpectrum *self);

/* Both give the most between two times in the file, from 0 to 255. Rows rise in pitch. */
void tactus_spectrum_get_rows (const TactusSpectrum *self,
                               double from,
                               double to,
                               guint8 rows[TACTUS_SPECTRUM_ROWS]);
void tactus_spectrum_get_levels (const TactusSpectrum *self,
                                 double from,
                                 double to,
                                 guint8 levels[TACTUS_N_RANGES]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSpectrum, tactus_spectrum_free)
