/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-own-lines.h"

#include <math.h>

#include "model/tactus-marks.h"

#define LEAST_GAP 24
#define LINE_COLOR 0x78aeed

void
tactus_own_lines_clear (TactusOwnLines *self)
{
  g_clear_pointer (&self->listed, tactus_chart_unref);
  g_clear_pointer (&self->positions, g_array_unref);
}

void
tactus_own_lines_paint (TactusOwnLines *self,
                        const TactusPainter *painter,
                        double across,
                        double breadth)
{
  const TactusChart *chart = painter->state->map->chart;
  double last = -INFINITY;
  guint first, end;

  if (self->listed == NULL || self->listed->extra != chart->extra)
    {
      tactus_own_lines_clear (self);
      self->listed = tactus_chart_ref (chart);
      self->positions = tactus_chart_list_lines (chart);
    }

  tactus_painter_find_measures (painter, &first, &end);

  for (guint i = 0; self->positions != NULL && i < self->positions->len; i++)
    {
      TactusPosition line = g_array_index (self->positions, TactusPosition, i);
      double along;

      if (line.measure >= end)
        break;
      if (line.measure < first || line.at.num == 0)
        continue;

      along = tactus_painter_at (painter, line);
      if (along - last >= LEAST_GAP)
        {
          tactus_painter_fill (painter, TACTUS_COLOR (LINE_COLOR, 0.8), along, 1, across, breadth);
          last = along;
        }
    }
}
