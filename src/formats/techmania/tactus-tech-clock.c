/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech.h"

#include "model/tactus-number.h"

typedef struct
{
  double pulse;
  double time;
  double bpm;   /* from here on */
  double pause; /* in pulses */
} Point;

static void
add_points (GArray *clock, const GArray *events, gboolean are_stops)
{
  for (guint i = 0; i < events->len; i++)
    {
      const TactusTechEvent *event = &g_array_index (events, TactusTechEvent, i);
      Point point = { .pulse = event->pulse,
                      .bpm = are_stops ? 0 : event->value,
                      .pause = are_stops ? event->value : 0 };

      if (tactus_tech_event_is_usable (event))
        g_array_append_val (clock, point);
    }
}

static double
get_time_after (const Point *point, double pulse)
{
  return point->time
         + (point->pause + pulse - point->pulse) * tactus_tech_get_pulse_seconds (point->bpm);
}

GArray *
tactus_tech_clock_new (const TactusTechPattern *pattern)
{
  GArray *clock = g_array_new (FALSE, FALSE, sizeof (Point));

  g_array_append_vals (clock, &(Point){ .bpm = pattern->bpm }, 1);
  add_points (clock, pattern->tempi, FALSE);
  add_points (clock, pattern->stops, TRUE);
  g_array_sort (clock, tactus_number_compare);

  for (guint i = 1; i < clock->len; i++)
    {
      Point *point = &g_array_index (clock, Point, i);

      point->time = get_time_after (point - 1, point->pulse);
      if (point->bpm == 0)
        point->bpm = point[-1].bpm;
    }

  return clock;
}

/* The last point before @limit, or else the first. */
static const Point *
find_point (const GArray *clock, gboolean by_time, double limit)
{
  const Point *point = &g_array_index (clock, Point, 0);

  for (guint span = clock->len; span > 1; span -= span / 2)
    if ((by_time ? point[span / 2].time : point[span / 2].pulse) < limit)
      point += span / 2;

  return point;
}

double
tactus_tech_clock_get_time (const GArray *clock, double pulse)
{
  return get_time_after (find_point (clock, FALSE, pulse), pulse);
}

double
tactus_tech_clock_get_pulse (const GArray *clock, double time)
{
  const Point *point = find_point (clock, TRUE, time);
  double elapsed = (time - point->time) / tactus_tech_get_pulse_seconds (point->bpm);

  return point->pulse + elapsed - CLAMP (elapsed, 0, point->pause);
}
