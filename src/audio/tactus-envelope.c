/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-envelope.h"

#include <math.h>

#define RIPPLE_SECONDS 0.014 /* between the crests of the lowest bass */
#define LEAST_RIPPLE_COLUMNS 3
#define LEVEL_SECONDS 0.02

/* Each value becomes the greatest of @span from it on, or with a @sign of -1 the least. */
static void
spread (float *values, guint n_values, guint span, float sign)
{
  for (guint covered = 1; covered < span;)
    {
      guint reach = MIN (covered, span - covered);

      for (guint i = 0; i + reach < n_values; i++)
        values[i] = sign * MAX (sign * values[i], sign * values[i + reach]);
      covered += reach;
    }
}

void
tactus_envelope_measure (const TactusSample *sample,
                         double from,
                         double width,
                         TactusPeak *columns,
                         guint n_columns)
{
  guint ripple = MAX ((guint) (RIPPLE_SECONDS / width), LEAST_RIPPLE_COLUMNS);
  guint memory = (guint) (LEVEL_SECONDS / width);
  guint lead = MAX (ripple, memory);
  guint n_raw = lead + n_columns + ripple;
  g_autofree TactusPeak *raw = g_new0 (TactusPeak, n_raw);
  g_autofree float *heights = g_new0 (float, n_raw);
  double power = 0;

  tactus_sample_get_peaks (sample, from - lead * width, from + (n_columns + ripple) * width, raw,
                           n_raw);
  for (guint i = 0; i < n_raw; i++)
    heights[i] = MAX (raw[i].max, -raw[i].min);

  /* Widening the crests and narrowing them again fills the dips between, and moves no edge. */
  spread (heights, n_raw, ripple + 1, 1);
  spread (heights, n_raw, ripple + 1, -1);

  for (guint i = lead - memory; i < lead; i++)
    power += raw[i].rms * raw[i].rms;

  for (guint i = 0; i < n_columns; i++)
    {
      float height = heights[lead + i - ripple];
      float level;

      power += raw[lead + i].rms * raw[lead + i].rms;
      level = sqrtf ((float) MAX (power, 0) / (float) (memory + 1));
      power -= raw[lead + i - memory].rms * raw[lead + i - memory].rms;
      columns[i] = (TactusPeak){ -height, height, MIN (level, height) };
    }
}

void
tactus_envelope_trace (const TactusSample *sample,
                       double from,
                       double width,
                       TactusPeak *columns,
                       guint n_columns)
{
  TactusPeak before;

  tactus_sample_get_peaks (sample, from - width, from, &before, 1);
  tactus_sample_get_peaks (sample, from, from + n_columns * width, columns, n_columns);

  for (guint i = 0; i < n_columns; i++)
    {
      TactusPeak own = columns[i];

      columns[i].min = MIN (own.min, before.max);
      columns[i].max = MAX (own.max, before.min);
      before = own;
    }
}
