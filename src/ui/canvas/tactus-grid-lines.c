/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-grid-lines.h"

#include <math.h>

#include "edit/tactus-grid.h"

#define LEAST_SPACING 7
#define LEAST_BAR_SPACING 24
#define MAX_LINES 2000
#define MOST_MEASURES 700
#define NOTE_REACH 48

guint
tactus_painter_find_measures (const TactusPainter *painter, guint *first, guint *end)
{
  const TactusViewport *viewport = painter->viewport;

  tactus_time_map_find_range (painter->state->map, tactus_viewport_to_time (viewport, -NOTE_REACH),
                              tactus_viewport_to_time (viewport, viewport->length + NOTE_REACH),
                              first, end);

  return 1U << g_bit_storage ((*end - *first) / MOST_MEASURES) >> (*end - *first < MOST_MEASURES);
}

static void
add_line (GArray *lines,
          const TactusPainter *painter,
          TactusPosition position,
          TactusGridLevel level)
{
  TactusGridLine line = { tactus_painter_at (painter, position), level, position.measure };

  if (line.along >= -NOTE_REACH && line.along < painter->viewport->length)
    g_array_append_val (lines, line);
}

static void
add_inner_lines (GArray *lines,
                 const TactusPainter *painter,
                 guint measure,
                 double pixels,
                 TactusGridLevel finest)
{
  TactusFraction beat = tactus_grid_get_step (painter->state->map, measure, 4);
  TactusFraction step = tactus_grid_get_step (painter->state->map, measure, painter->state->snap);

  if (finest == TACTUS_GRID_BEAT || tactus_fraction_to_double (step) * pixels < LEAST_SPACING)
    step = beat;
  if (tactus_fraction_to_double (step) * pixels < LEAST_SPACING)
    return;

  for (gint64 num = step.num;
       num < step.den && num < (gint64) step.num * MAX_LINES * 8 && lines->len < MAX_LINES;
       num += step.num)
    {
      gboolean is_beat = num * beat.den % ((gint64) step.den * beat.num) == 0;

      add_line (lines, painter, TACTUS_POSITION (measure, (gint32) num, step.den),
                is_beat ? TACTUS_GRID_BEAT : TACTUS_GRID_SNAP);
    }
}

GArray *
tactus_grid_lines_list (const TactusPainter *painter,
                        TactusPath path,
                        TactusGridLevel finest,
                        double bar_spacing)
{
  const TactusTimeMap *map = painter->state->map;
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (TactusGridLine));
  guint first, end;
  guint stride = tactus_painter_find_measures (painter, &first, &end);
  double usual_pixels = fabs (240 / tactus_time_map_get_state (map, painter->state->cursor)->bpm)
                        * painter->viewport->zoom;
  guint every = usual_pixels >= bar_spacing
                    ? 1
                    : 1U << g_bit_storage ((gulong) MIN (bar_spacing / usual_pixels, 1e6));
  double last = -INFINITY;

  for (guint m = first - first % stride; m < end && lines->len < MAX_LINES; m += stride)
    {
      TactusMeasureTiming timing = tactus_time_map_get_timing (map, m);
      double start = tactus_viewport_to_pixel (painter->viewport, timing.start);

      if ((timing.number - 1) % every >= stride || !tactus_time_map_plays (map, path, m))
        continue;

      if (fabs (start - last) >= 2)
        add_line (lines, painter, TACTUS_POSITION (m, 0, 1), TACTUS_GRID_BAR);
      if (finest > TACTUS_GRID_BAR && every == 1)
        add_inner_lines (lines, painter, m,
                         fabs (timing.end - timing.start) * painter->viewport->zoom, finest);

      last = start;
    }

  return lines;
}

void
tactus_grid_lines_paint (const TactusPainter *painter,
                         const TactusSurface *surface,
                         TactusPath path,
                         double across,
                         double breadth,
                         TactusGridLevel finest)
{
  g_autoptr (GArray) lines = tactus_grid_lines_list (painter, path, finest, LEAST_BAR_SPACING);
  const GdkRGBA colors[] = { surface->bar_line, surface->beat_line, surface->snap_line };

  for (guint i = 0; i < lines->len; i++)
    {
      const TactusGridLine *line = &g_array_index (lines, TactusGridLine, i);
      gboolean is_hidden =
          line->level == TACTUS_GRID_BAR
          && !tactus_time_map_get_state (painter->state->map, TACTUS_POSITION (line->measure, 0, 1))
                  ->bar_lines;

      tactus_painter_fill (painter, colors[line->level + is_hidden], line->along, 1, across,
                           breadth);
    }
}
