/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-ez2-ticks.h"

#include <math.h>

#include "model/tactus-pulses.h"
#include "model/tactus-sorted.h"

#define LAST_TICK 1e15

typedef struct
{
  double y;
  double total; /* pulses of this stop and all before it */
} Gap;

struct _TactusTickMap
{
  guint resolution;
  GArray *gaps;
};

TactusTickMap *
tactus_tick_map_new (const TactusChart *chart)
{
  TactusTickMap *self = g_new (TactusTickMap, 1);
  Gap gap = { 0 };

  *self = (TactusTickMap){ chart->resolution, g_array_new (FALSE, FALSE, sizeof (Gap)) };

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        if (measure->events[i].kind == TACTUS_EVENT_STOP && measure->events[i].value > 0)
          {
            gap.y = tactus_pulses_count (chart->resolution, m, measure->events[i].at);
            gap.total += measure->events[i].value;
            g_array_append_val (self->gaps, gap);
          }
    }

  return self;
}

void
tactus_tick_map_free (TactusTickMap *self)
{
  g_array_unref (self->gaps);
  g_free (self);
}

double
tactus_tick_map_count_pulses (const TactusTickMap *self, TactusPosition position)
{
  double y = tactus_pulses_count (self->resolution, position.measure, position.at);
  guint n_before = tactus_count_before (self->gaps, y);

  if (n_before > 0)
    y += g_array_index (self->gaps, Gap, n_before - 1).total;

  return y;
}

static double
count_ticks (const TactusTickMap *self, TactusPosition position)
{
  return tactus_tick_map_count_pulses (self, position) * TACTUS_EZ2_TICKS_PER_BEAT
         / self->resolution;
}

gint64
tactus_tick_map_get_tick (const TactusTickMap *self, TactusPosition position)
{
  return (gint64) fmin (floor (count_ticks (self, position) + 0.5), LAST_TICK);
}

gboolean
tactus_tick_map_is_exact (const TactusTickMap *self, TactusPosition position)
{
  double ticks = count_ticks (self, position);

  return ticks == floor (ticks);
}
