/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sample.h"

/* Reads samples at another rate, with a windowed sinc. It keeps no state: a frame depends only on
 * its distance from the sample's start, so pieces join without a seam. */
typedef struct TactusResampler TactusResampler;

/* @step is the sample's frames for each frame of output. */
TactusResampler *tactus_resampler_new (double step);
void tactus_resampler_free (TactusResampler *self);

/* How many frames of output the sample makes. */
gint64 tactus_resampler_get_length (const TactusResampler *self, const TactusSample *sample);

/* Adds output frames @first to before @end, which lie within that length, to @stereo. Adds nothing
 * if that part of the sample is still to come. */
void tactus_resampler_add (const TactusResampler *self,
                           const TactusSample *sample,
                           gint64 first,
                           gint64 end,
                           const float gains[2],
                           float *stereo);
