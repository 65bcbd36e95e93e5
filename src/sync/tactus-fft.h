/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The power spectrum of real values. Each thread needs its own. */
typedef struct
{
  guint size;
  float *input; /* size values, at first 0; a run leaves them as they are */
  float *power; /* size / 2 + 1 values */

  float (*output)[2]; /* as many, real and imaginary */

  /*< private >*/
  struct fftwf_plan_s *plan;
} TactusFft;

TactusFft *tactus_fft_new (guint size);
void tactus_fft_free (TactusFft *self);
void tactus_fft_run (TactusFft *self);

/* A Hann window of @size values, centred on size / 2. */
float *tactus_fft_make_window (guint size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusFft, tactus_fft_free)
