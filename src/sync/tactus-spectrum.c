/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-spectrum.h"

#include <math.h>
#include <string.h>

#include "sync/tactus-fft.h"

#define WINDOW 1024
#define ROWS_HOP 256
#define LEVELS_HOP 32
#define LOWEST_HZ 60
#define HIGHEST_HZ 16000
#define LOW_EDGE_HZ 200
#define HIGH_EDGE_HZ 3000
#define RANGE_DB 66
#define MOST_LOOKS 64

/* Frames of bytes. Frame i is about the time from i / rate on. */
typedef struct
{
  guint8 *bytes;
  guint width;
  gint64 n_frames;
  double rate;
} Table;

struct _TactusSpectrum
{
  Table rows;
  Table levels;
};

static Table
table_new (const TactusSample *sample, guint width, guint hop)
{
  gint64 n_frames = sample->n_frames / hop + 1;

  return (Table){ g_malloc0_n (n_frames, width), width, n_frames, (double) sample->rate / hop };
}

/* Far out, a fair share of the frames stands for them all. */
static void
table_get_most (const Table *self, double from, double to, guint8 *most)
{
  gint64 first = (gint64) floor (from * self->rate);
  gint64 end = MAX ((gint64) floor (to * self->rate), first + 1);

  memset (most, 0, self->width);

  for (gint64 frame = MAX (first, 0); frame < MIN (end, self->n_frames);
       frame += (end - first) / MOST_LOOKS + 1)
    for (guint i = 0; i < self->width; i++)
      most[i] = MAX (most[i], self->bytes[frame * self->width + i]);
}

static guint8
to_byte (double part)
{
  return (guint8) (CLAMP (part, 0, 1) * 255);
}

/* Two one-pole filters in a row on each side of an edge. */
typedef struct
{
  float factor;
  float first;
  float second;
} LowPass;

static LowPass
low_pass_new (double hertz, guint rate)
{
  return (LowPass){ (float) (1 - exp (-2 * G_PI * hertz / rate)) };
}

static float
low_pass_run (LowPass *self, float value)
{
  /* The tiny constant keeps silence from decaying into slow denormal numbers. */
  self->first += self->factor * (value - self->first) + 1e-20F;
  self->second += self->factor * (self->first - self->second);

  return self->second;
}

static void
measure_levels (Table *levels, const TactusSample *sample, GCancellable *cancellable)
{
  /* Each level falls slowly enough to bridge a wave of its lowest notes. */
  static const double fall_seconds[TACTUS_N_RANGES] = { 0.04, 0.02, 0.012 };
  LowPass low = low_pass_new (LOW_EDGE_HZ, sample->rate);
  LowPass below_mid = low_pass_new (LOW_EDGE_HZ, sample->rate);
  LowPass mid = low_pass_new (HIGH_EDGE_HZ, sample->rate);
  LowPass below_high = low_pass_new (HIGH_EDGE_HZ, sample->rate);
  float held[TACTUS_N_RANGES] = { 0 };
  float falls[TACTUS_N_RANGES];

  for (guint range = 0; range < TACTUS_N_RANGES; range++)
    falls[range] = (float) exp (-1 / (levels->rate * fall_seconds[range]));

  for (gint64 frame = 0; frame < levels->n_frames && !g_cancellable_is_cancelled (cancellable);
       frame++)
    {
      for (gint64 i = frame * LEVELS_HOP; i < (frame + 1) * LEVELS_HOP; i++)
        {
          float value = tactus_sample_get_value (sample, i);
          float parts[TACTUS_N_RANGES] = { low_pass_run (&low, value) };

          low_pass_run (&below_mid, value - low.first);
          parts[TACTUS_RANGE_MID] = low_pass_run (&mid, value - low.first - below_mid.first);
          low_pass_run (&below_high, value - mid.first - low.first - below_mid.first);
          parts[TACTUS_RANGE_HIGH] =
              value - mid.first - low.first - below_mid.first - below_high.first;

          for (guint range = 0; range < TACTUS_N_RANGES; range++)
            held[range] = MAX (held[range], fabsf (parts[range]));
        }

      for (guint range = 0; range < TACTUS_N_RANGES; range++)
        {
          levels->bytes[frame * TACTUS_N_RANGES + range] =
              to_byte (held[range] * (range == TACTUS_RANGE_HIGH ? 2.5 : 1.3));
          held[range] *= falls[range];
        }
    }
}

static void
measure_rows (Table *rows, const TactusSample *sample, GCancellable *cancellable)
{
  g_autoptr (TactusFft) fft = tactus_fft_new (WINDOW);
  guint edges[TACTUS_SPECTRUM_ROWS + 1];
  g_autofree float *window = tactus_fft_make_window (WINDOW);
  const float scale = 4.0F / WINDOW;

  for (guint row = 0; row <= TACTUS_SPECTRUM_ROWS; row++)
    edges[row] = (guint) MIN (
        LOWEST_HZ * pow ((double) HIGHEST_HZ / LOWEST_HZ, (double) row / TACTUS_SPECTRUM_ROWS)
            * WINDOW / sample->rate,
        WINDOW / 2.0);

  for (gint64 frame = 0; frame < rows->n_frames && !g_cancellable_is_cancelled (cancellable);
       frame++)
    {
      for (guint i = 0; i < WINDOW; i++)
        fft->input[i] =
            window[i]
            * tactus_sample_get_value (sample, frame * ROWS_HOP + (ROWS_HOP - WINDOW) / 2 + i);

      tactus_fft_run (fft);

      for (guint row = 0; row < TACTUS_SPECTRUM_ROWS; row++)
        {
          float power = 1e-12F;

          for (guint bin = edges[row]; bin < MAX (edges[row + 1], edges[row] + 1); bin++)
            power += fft->power[bin] * scale * scale;

          rows->bytes[frame * TACTUS_SPECTRUM_ROWS + row] =
              to_byte (1 + 10 * log10f (power) / RANGE_DB);
        }
    }
}

TactusSpectrum *
tactus_spectrum_new (const TactusSample *sample, GCancellable *cancellable)
{
  g_autoptr (TactusSpectrum) self = g_new (TactusSpectrum, 1);

  self->rows = table_new (sample, TACTUS_SPECTRUM_ROWS, ROWS_HOP);
  self->levels = table_new (sample, TACTUS_N_RANGES, LEVELS_HOP);
  measure_levels (&self->levels, sample, cancellable);
  measure_rows (&self->rows, sample, cancellable);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
tactus_spectrum_free (TactusSpectrum *self)
{
  g_free (self->rows.bytes);
  g_free (self->levels.bytes);
  g_free (self);
}

void
tactus_spectrum_get_rows (const TactusSpectrum *self,
                          double from,
                          double to,
                          guint8 rows[TACTUS_SPECTRUM_ROWS])
{
  table_get_most (&self->rows, from, to, rows);
}

void
tactus_spectrum_get_levels (const TactusSpectrum *self,
                            double from,
                            double to,
                            guint8 levels[TACTUS_N_RANGES])
{
  table_get_most (&self->levels, from, to, levels);
}
