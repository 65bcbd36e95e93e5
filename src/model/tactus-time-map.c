/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-time-map-private.h"

#include <math.h>

#include "model/tactus-error.h"
#include "model/tactus-sorted.h"

TactusTimeMap *
tactus_time_map_ref (const TactusTimeMap *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
time_map_clear (gpointer data)
{
  TactusTimeMap *self = data;

  tactus_song_unref (self->song);
  g_array_unref (self->dan_songs);
  g_array_unref (self->points);
  g_free (self->timings);
}

void
tactus_time_map_unref (TactusTimeMap *self)
{
  g_atomic_rc_box_release_full (self, time_map_clear);
}

TactusMeasureTiming
tactus_time_map_get_timing (const TactusTimeMap *self, guint measure)
{
  TactusMeasureTiming timing = self->timings[MIN (measure, self->n_measures)];

  if (measure > self->n_measures)
    {
      double shift = (measure - self->n_measures) * (timing.end - timing.start);

      timing.start += shift;
      timing.end += shift;
      timing.earliest = timing.start;
      timing.latest = MAX (timing.latest, timing.end);
      timing.number += measure - self->n_measures;
    }

  return timing;
}

static guint
end_of_points (const TactusTimeMap *self, guint measure)
{
  return measure < self->n_measures ? self->timings[measure + 1].first_point : self->points->len;
}

static gboolean
is_reached (gconstpointer point, gconstpointer at)
{
  return tactus_fraction_compare (((const Point *) point)->at, *(const TactusFraction *) at) <= 0;
}

/* The point in force at @position, and in @part how many measures lie between them. */
static const Point *
find_point (const TactusTimeMap *self, TactusPosition position, double *part)
{
  guint measure = MIN (position.measure, self->n_measures);
  guint first = self->timings[measure].first_point;
  const Point *point = &g_array_index (self->points, Point, first);

  point += tactus_bisect (point + 1, end_of_points (self, measure) - first - 1, sizeof *point,
                          is_reached, &position.at);
  *part = tactus_fraction_to_double (position.at) - tactus_fraction_to_double (point->at)
          + (position.measure - measure);

  return point;
}

double
tactus_time_map_get_time (const TactusTimeMap *self, TactusPosition position)
{
  double part;
  const Point *point = find_point (self, position, &part);

  return part > 0 ? point->time + point->pause + part * measure_seconds (&point->state)
                  : point->time;
}

double
tactus_time_map_get_beat (const TactusTimeMap *self, TactusPosition position)
{
  double part;
  const Point *point = find_point (self, position, &part);

  return point->beat + part * measure_beats (&point->state);
}

const TactusState *
tactus_time_map_get_state (const TactusTimeMap *self, TactusPosition position)
{
  double part;

  return &find_point (self, position, &part)->state;
}

double
tactus_time_map_get_audio_time (const TactusTimeMap *self, TactusPosition position)
{
  guint song = tactus_time_map_get_state (self, position)->song;
  double time = tactus_time_map_get_time (self, position);

  return song == 0 ? time : time - g_array_index (self->dan_songs, TactusDanSong, song - 1).time;
}

double
tactus_time_map_get_end (const TactusTimeMap *self)
{
  return self->n_measures > 0 ? self->timings[self->n_measures - 1].latest : self->timings[0].start;
}

gboolean
tactus_time_map_passes (const TactusTimeMap *self, TactusPath path, guint measure)
{
  return (self->timings[MIN (measure, self->n_measures)].paths & (1U << path)) != 0;
}

gboolean
tactus_time_map_plays (const TactusTimeMap *self, TactusPath path, guint measure)
{
  return tactus_time_map_passes (self, path, measure)
         && tactus_chart_get_measure (self->chart, measure)->form != TACTUS_MEASURE_SEAM;
}

guint
tactus_time_map_next (const TactusTimeMap *self, TactusPath path, guint measure)
{
  while (!tactus_time_map_plays (self, path, measure))
    measure++;

  return measure;
}

gboolean
tactus_time_map_previous (const TactusTimeMap *self, TactusPath path, guint *measure)
{
  for (guint i = *measure; i-- > 0;)
    if (tactus_time_map_plays (self, path, i))
      {
        *measure = i;
        return TRUE;
      }

  return FALSE;
}

/* Both bounds only ever grow from one measure to the next. */
static guint
first_measure_past (const TactusTimeMap *self, double time, gboolean wholly, guint low, guint bound)
{
  guint high = self->n_measures + TACTUS_MAX_MEASURES;

  /* The answer is seldom past @bound, so that is tried first. */
  for (guint middle = MIN (bound, high - 1); low < high; middle = (low + high) / 2)
    {
      TactusMeasureTiming timing = tactus_time_map_get_timing (self, middle);

      if (wholly ? timing.earliest > time : timing.latest >= time)
        high = middle;
      else
        low = middle + 1;
    }

  return low;
}

void
tactus_time_map_find_range (const TactusTimeMap *self,
                            double from,
                            double to,
                            guint *first,
                            guint *end)
{
  *first = first_measure_past (self, from, FALSE, 0, self->n_measures);
  *end = first_measure_past (self, to, TRUE, *first, *first + 2);
}

/* Returns how far @time is from the measure, and the nearest part of it. */
static double
locate_in_measure (const TactusTimeMap *self, guint measure, double time, double *part)
{
  const Point *points = (const Point *) self->points->data;
  guint entry = MIN (measure, self->n_measures);
  guint end = end_of_points (self, entry);
  double least = INFINITY;

  time -= tactus_time_map_get_timing (self, measure).start - self->timings[entry].start;

  for (guint i = self->timings[entry].first_point; i < end; i++)
    {
      double from = tactus_fraction_to_double (points[i].at);
      double to = i + 1 < end ? tactus_fraction_to_double (points[i + 1].at) : 1;
      double seconds = measure_seconds (&points[i].state);
      double elapsed = time - points[i].time - points[i].pause;
      double gone = seconds == 0 ? 0 : CLAMP (elapsed / seconds, 0, to - from);
      double distance = fabs (elapsed - gone * seconds);

      if (distance < least)
        {
          least = distance;
          *part = from + gone;
        }
    }

  return least;
}

guint
tactus_time_map_locate (const TactusTimeMap *self, TactusPath path, double time, double *part)
{
  double least = INFINITY;
  guint first, end, best;

  tactus_time_map_find_range (self, time, time, &first, &end);
  tactus_time_map_previous (self, path, &first);
  end = tactus_time_map_next (self, path, end);
  best = end;
  *part = 0;

  for (guint measure = first; measure <= end; measure++)
    {
      double found = 0;
      double distance;

      if (!tactus_time_map_plays (self, path, measure))
        continue;

      /* A bar line belongs to the measure that it opens. */
      distance = locate_in_measure (self, measure, time, &found) + (found > 1 - 1e-9 ? 1e-7 : 0);
      if (distance < least - 1e-9)
        {
          least = distance;
          best = measure;
          *part = found;
        }
    }

  return best;
}
