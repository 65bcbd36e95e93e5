/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-resampler.h"

#include <math.h>

#define N_TAPS 48
#define N_PHASES 128
#define LEAD 23 /* taps before the frame that a position lies in */
#define PASSBAND 0.94
#define LANES 4

G_STATIC_ASSERT (N_TAPS <= TACTUS_SAMPLE_MARGIN && N_TAPS % LANES == 0 && 2 * (LEAD + 1) == N_TAPS);

struct TactusResampler
{
  double step;
  float kernels[N_PHASES + 1][N_TAPS];
};

/* Under a Blackman window. */
static double
windowed_sinc (double distance, double cutoff)
{
  double angle = G_PI * distance * cutoff;
  double cosine = cos (2 * G_PI * distance / N_TAPS);

  return (angle == 0 ? 1 : sin (angle) / angle) * (0.34 + 0.5 * cosine + 0.16 * cosine * cosine);
}

TactusResampler *
tactus_resampler_new (double step)
{
  TactusResampler *self = g_new0 (TactusResampler, 1);

  self->step = step;

  for (int phase = 0; phase <= N_PHASES && step != 1; phase++)
    {
      float *kernel = self->kernels[phase];
      float sum = 0;

      for (int tap = 0; tap < N_TAPS; tap++)
        {
          kernel[tap] = (float) windowed_sinc (tap - LEAD - (double) phase / N_PHASES,
                                               PASSBAND / MAX (step, 1));
          sum += kernel[tap];
        }

      for (int tap = 0; tap < N_TAPS; tap++)
        kernel[tap] /= sum;
    }

  return self;
}

void
tactus_resampler_free (TactusResampler *self)
{
  g_free (self);
}

gint64
tactus_resampler_get_length (const TactusResampler *self, const TactusSample *sample)
{
  return (gint64) ceil ((double) sample->n_frames / self->step);
}

/* The loops add up in separate lanes, which lets the compiler use vector instructions. */
static inline void
convolve_mono (const float *values, const float *kernel, float frame[2])
{
  float sums[LANES] = { 0 };

  for (int tap = 0; tap < N_TAPS; tap += LANES)
    for (int lane = 0; lane < LANES; lane++)
      sums[lane] += values[tap + lane] * kernel[tap + lane];

  frame[0] = frame[1] = (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

static inline void
convolve_stereo (const float *values, const float *kernel, float frame[2])
{
  float left[LANES] = { 0 };
  float right[LANES] = { 0 };

  for (gsize tap = 0; tap < N_TAPS; tap += LANES)
    for (gsize lane = 0; lane < LANES; lane++)
      {
        left[lane] += values[2 * (tap + lane)] * kernel[tap + lane];
        right[lane] += values[2 * (tap + lane) + 1] * kernel[tap + lane];
      }

  frame[0] = (left[0] + left[1]) + (left[2] + left[3]);
  frame[1] = (right[0] + right[1]) + (right[2] + right[3]);
}

static void
interpolate (const TactusResampler *self,
             const TactusSample *sample,
             double position,
             float frame[2])
{
  gint64 whole = (gint64) position;
  double phase = (position - (double) whole) * N_PHASES;
  const float *before = self->kernels[(int) phase];
  const float *after = self->kernels[(int) phase + 1];
  const float *values = sample->data + (whole - LEAD) * (gint64) sample->n_channels;
  float between = (float) (phase - (int) phase);
  float kernel[N_TAPS];

  for (int tap = 0; tap < N_TAPS; tap++)
    kernel[tap] = before[tap] + between * (after[tap] - before[tap]);

  if (sample->n_channels == 1)
    convolve_mono (values, kernel, frame);
  else
    convolve_stereo (values, kernel, frame);
}

void
tactus_resampler_add (const TactusResampler *self,
                      const TactusSample *sample,
                      gint64 first,
                      gint64 end,
                      const float gains[2],
                      float *stereo)
{
  if (!tactus_sample_is_ready (sample, (gint64) ((double) first * self->step) - N_TAPS,
                               (gint64) ((double) end * self->step) + N_TAPS))
    return;

  for (gint64 i = first; i < end; i++, stereo += 2)
    {
      float frame[2];

      if (self->step == 1)
        {
          frame[0] = sample->data[i * sample->n_channels];
          frame[1] = sample->data[(i + 1) * sample->n_channels - 1];
        }
      else
        interpolate (self, sample, (double) i * self->step, frame);

      stereo[0] += frame[0] * gains[0];
      stereo[1] += frame[1] * gains[1];
    }
}
