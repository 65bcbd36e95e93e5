/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-waveform.h"

#include <math.h>

#include "audio/tactus-envelope.h"

#define MOST_ZOOM_FOR_ENVELOPE 3000
#define BODY_GAIN 1.4F /* a pure tone fills its outline */
#define PIXELS_FOR_SINGLE_SAMPLES 4

typedef struct
{
  double low;
  double high;
} Extent;

/* The size of one of the screen's own pixels. */
static double
get_pixel (const TactusPainter *painter)
{
  return 1.0 / gtk_widget_get_scale_factor (painter->widget);
}

static Extent
measure (float low, float high, double across, double breadth, double pixel)
{
  double middle = across + floor (breadth / 2);
  Extent extent = { pixel * round ((middle - CLAMP (high, -1, 1) * breadth / 2) / pixel),
                    pixel * round ((middle - CLAMP (low, -1, 1) * breadth / 2) / pixel) };

  extent.high = MAX (extent.high, extent.low + 1);

  return extent;
}

/* Neighbours of one size, as in silence, make one rectangle. */
static void
paint_columns (const TactusPainter *painter,
               const TactusPeak *columns,
               guint n_columns,
               double along,
               double step,
               double across,
               double breadth,
               GdkRGBA color,
               gboolean is_body)
{
  double pixel = get_pixel (painter);
  Extent run = { 0 };
  guint run_start = 0;

  for (guint i = 0; i <= n_columns; i++)
    {
      const TactusPeak *peak = &columns[MIN (i, n_columns - 1)];
      float level = MIN (peak->rms * BODY_GAIN, peak->max);
      Extent extent = is_body ? measure (-level, level, across, breadth, pixel)
                              : measure (peak->min, peak->max, across, breadth, pixel);

      if (i > 0 && i < n_columns && extent.low == run.low && extent.high == run.high)
        continue;

      if (i > 0)
        tactus_painter_fill (painter, color, along + run_start * step, (i - run_start) * step,
                             run.low, run.high - run.low);

      run = extent;
      run_start = i;
    }
}

static void
paint_samples (const TactusPainter *painter,
               const TactusSample *sample,
               double origin,
               double from,
               double to,
               double across,
               double breadth,
               GdkRGBA color)
{
  double middle = across + floor (breadth / 2);

  for (gint64 frame = (gint64) ceil ((from - origin) * sample->rate);
       (double) frame < (to - origin) * sample->rate; frame++)
    {
      double along = tactus_painter_at_time (painter, origin + (double) frame / sample->rate);
      double tip = round (middle - tactus_sample_get_value (sample, frame) * breadth / 2);

      tactus_painter_fill (painter, color, along, 1, MIN (tip, middle), fabs (tip - middle));
      tactus_painter_fill (painter, color, along - 1, 3, tip - 1, 3);
    }
}

void
tactus_waveform_paint (const TactusPainter *painter,
                       const TactusSample *sample,
                       const TactusCue *cue,
                       double across,
                       double breadth,
                       GdkRGBA peaks,
                       const GdkRGBA *body)
{
  const TactusViewport *viewport = painter->viewport;
  double from = MAX (cue->time, viewport->start);
  double to = MIN (MIN (cue->end, cue->origin + tactus_sample_get_duration (sample)),
                   tactus_viewport_get_end (viewport));
  double step = get_pixel (painter) * (body != NULL ? 1 : 2);
  double phase = fmod (round (viewport->start * viewport->zoom), step);
  double first =
      floor ((tactus_viewport_to_pixel (viewport, from) + phase) / step + 0.5) * step - phase;
  double count = floor ((tactus_viewport_to_pixel (viewport, to) - first) / step + 0.5);
  gboolean is_close = viewport->zoom > MOST_ZOOM_FOR_ENVELOPE;
  g_autofree TactusPeak *columns = NULL;

  if (count < 1)
    return;

  if (viewport->zoom >= sample->rate * PIXELS_FOR_SINGLE_SAMPLES)
    {
      paint_samples (painter, sample, cue->origin, from, to, across, breadth,
                     body != NULL ? *body : peaks);
      return;
    }

  columns = g_new (TactusPeak, (guint) count);
  (is_close ? tactus_envelope_trace : tactus_envelope_measure) (
      sample, tactus_viewport_to_time (viewport, first) - cue->origin, step / viewport->zoom,
      columns, (guint) count);

  if (body != NULL && is_close)
    peaks = *g_steal_pointer (&body);

  paint_columns (painter, columns, (guint) count, first, step, across, breadth, peaks, FALSE);
  if (body != NULL)
    paint_columns (painter, columns, (guint) count, first, step, across, breadth, *body, TRUE);
}
