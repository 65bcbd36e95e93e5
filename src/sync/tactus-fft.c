/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-fft.h"

#include <fftw3.h>
#include <math.h>

#define ALIGNMENT 64

/* Of FFTW's functions, only running a plan is thread-safe. */
G_LOCK_DEFINE_STATIC (planner);

TactusFft *
tactus_fft_new (guint size)
{
  TactusFft *self = g_new0 (TactusFft, 1);

  self->size = size;
  self->input = g_aligned_alloc0 (size, sizeof *self->input, ALIGNMENT);
  self->output = g_aligned_alloc (size / 2 + 1, sizeof *self->output, ALIGNMENT);
  self->power = g_new (float, size / 2 + 1);

  G_LOCK (planner);
  self->plan = fftwf_plan_dft_r2c_1d ((int) size, self->input, self->output, FFTW_ESTIMATE);
  G_UNLOCK (planner);

  return self;
}

void
tactus_fft_free (TactusFft *self)
{
  G_LOCK (planner);
  fftwf_destroy_plan (self->plan);
  G_UNLOCK (planner);

  g_aligned_free (self->input);
  g_aligned_free (self->output);
  g_free (self->power);
  g_free (self);
}

void
tactus_fft_run (TactusFft *self)
{
  fftwf_execute (self->plan);

  for (guint i = 0; i <= self->size / 2; i++)
    self->power[i] =
        self->output[i][0] * self->output[i][0] + self->output[i][1] * self->output[i][1];
}

float *
tactus_fft_make_window (guint size)
{
  float *window = g_new (float, size);

  for (guint i = 0; i < size; i++)
    window[i] = (float) (0.5 - 0.5 * cos (2 * G_PI * i / size));

  return window;
}
