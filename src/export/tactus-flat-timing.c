/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-flat-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-marks.h"
#include "model/tactus-sorted.h"

#define SAME_TIME 1e-7
#define SAME_BEAT 1e-9

typedef struct
{
  TactusFlat *flat;
  TactusExport *export;
  GArray *old_scrolls;
  guint next_old_scroll;
  TactusFlatPoint now; /* its time is the latest so far */
  double scroll;
  double scroll_y;
  gboolean gogo;
  gboolean is_behind;
  int open_measure; /* the index of its point, or -1 */
} Walk;

static void
add_point (Walk *walk, TactusPointKind kind, double value, double value2)
{
  TactusFlatPoint point = walk->now;

  point.kind = kind;
  point.value = value;
  point.value2 = value2;
  if (walk->flat->points->len == 0
      || (point.time <= TACTUS_FLAT_MAX_SECONDS && point.beat <= TACTUS_FLAT_MAX_BEATS))
    g_array_append_val (walk->flat->points, point);
}

static void
close_measure (Walk *walk)
{
  if (walk->open_measure >= 0 && walk->open_measure < (int) walk->flat->points->len)
    {
      TactusFlatPoint *point =
          &g_array_index (walk->flat->points, TactusFlatPoint, walk->open_measure);

      point->value = walk->now.beat - point->beat;
    }
}

static void
open_measure (Walk *walk)
{
  close_measure (walk);
  walk->open_measure = (int) walk->flat->points->len;
  add_point (walk, TACTUS_POINT_MEASURE, 0, 0);
}

static void
fall_behind (Walk *walk)
{
  if (!walk->is_behind && walk->export != NULL)
    tactus_export_lose (
        walk->export, "time-backwards", (int) walk->flat->chart, &walk->now.position, 1,
        _ ("Time runs backwards here. The notes keep their times, but not their beats."));
  walk->is_behind = walk->flat->is_straightened = TRUE;
}

static void
follow_state (Walk *walk, gboolean opens_measure)
{
  const TactusState *state = walk->now.state;
  double direction = state->bpm < 0 ? -1 : 1;
  gboolean changes_tempo = fabs (state->bpm) != walk->now.bpm;

  walk->now.bpm = fabs (state->bpm);
  if (opens_measure)
    open_measure (walk);
  if (changes_tempo)
    add_point (walk, TACTUS_POINT_TEMPO, walk->now.bpm, 0);
  if (direction * state->scroll != walk->scroll || direction * state->scroll_y != walk->scroll_y)
    {
      walk->scroll = direction * state->scroll;
      walk->scroll_y = direction * state->scroll_y;
      add_point (walk, TACTUS_POINT_SCROLL, walk->scroll, walk->scroll_y);
    }
  if (state->gogo != walk->gogo)
    {
      walk->gogo = state->gogo;
      add_point (walk, TACTUS_POINT_GOGO, walk->gogo, 0);
    }
}

/* From @position to the part @to of its measure, between which nothing changes. Whatever has made
 * the time map jump, be it a #DELAY, a shorter branch or a Dan course's pause, becomes a delay. */
static void
walk_stretch (Walk *walk, TactusPosition position, TactusFraction to, double stop_beats)
{
  const TactusState *state = tactus_time_map_get_state (walk->flat->map, position);
  double time = tactus_time_map_get_time (walk->flat->map, position);
  double beats = (tactus_fraction_to_double (to) - tactus_fraction_to_double (position.at)) * 4
                 * state->numerator / state->denominator;
  double pause = stop_beats * 60 / state->bpm;
  double end = time + pause + beats * 60 / state->bpm;

  walk->now.position = position;
  walk->now.state = state;
  if (time > walk->now.time + SAME_TIME)
    add_point (walk, TACTUS_POINT_DELAY, time - walk->now.time, 0);
  if (MIN (time, end) < walk->now.time - SAME_TIME || end < time || pause < 0)
    fall_behind (walk);
  else
    walk->is_behind = FALSE;
  walk->flat->is_straightened |= state->bpm < 0;
  walk->now.time = MAX (walk->now.time, time);

  if (walk->is_behind && end <= walk->now.time && walk->now.bpm > 0)
    return;

  follow_state (walk, position.at.num == 0);
  if (pause > 0 && !walk->is_behind)
    add_point (walk, TACTUS_POINT_STOP, pause, stop_beats);

  walk->now.beat +=
      walk->is_behind ? MAX (end - walk->now.time, 0) * walk->now.bpm / 60 : fabs (beats);
  walk->now.time = MAX (walk->now.time, end);
}

/* The time map passes over the same numbers. */
static double
read_event (Walk *walk, const TactusEvent *event, guint measure)
{
  double size = fabs (event->value);

  if (event->kind == TACTUS_EVENT_BPM && !(size >= 1e-9 && size <= 1e12) && walk->export != NULL)
    tactus_export_lose (walk->export, "bad-tempo", (int) walk->flat->chart,
                        &(TactusPosition){ measure, event->at }, 1,
                        _ ("A tempo of zero, or one that is no usable number, is left out."));

  return event->kind == TACTUS_EVENT_STOP && event->value > 0 && size <= 1e12
             ? event->value / walk->flat->map->chart->resolution
             : 0;
}

static TactusFraction
find_old_scroll (Walk *walk, TactusPosition after)
{
  for (; walk->next_old_scroll < walk->old_scrolls->len; walk->next_old_scroll++)
    {
      TactusPosition next =
          g_array_index (walk->old_scrolls, TactusOldScroll, walk->next_old_scroll).position;

      if (tactus_position_compare (next, after) > 0)
        return next.measure == after.measure ? next.at : TACTUS_FRACTION (1, 1);
    }

  return TACTUS_FRACTION (1, 1);
}

static void
walk_measure (Walk *walk, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (walk->flat->map->chart, index);
  guint next = 0;

  for (TactusPosition here = TACTUS_POSITION (index, 0, 1); here.at.num < here.at.den;)
    {
      TactusFraction to = find_old_scroll (walk, here);
      double stop_beats = 0;

      for (; next < measure->n_events
             && tactus_fraction_compare (measure->events[next].at, here.at) <= 0;
           next++)
        stop_beats += read_event (walk, &measure->events[next], index);
      if (next < measure->n_events && tactus_fraction_compare (measure->events[next].at, to) < 0)
        to = measure->events[next].at;

      walk_stretch (walk, here, to, stop_beats);
      here.at = to;
    }
}

/* A note that time has carried to before the first measure gets measures of its own there. */
static void
start_walk (Walk *walk, guint first)
{
  TactusFlat *flat = walk->flat;
  double start = tactus_time_map_get_time (flat->map, TACTUS_POSITION (first, 0, 1));
  double earliest = start;

  walk->now.position = TACTUS_POSITION (first, 0, 1);
  walk->now.state = tactus_time_map_get_state (flat->map, walk->now.position);
  flat->bpm = fabs (walk->now.state->bpm);
  for (guint i = 0; i < flat->notes->len; i++)
    earliest = MIN (earliest, tactus_flat_get_note (flat, i)->time);

  walk->now.time = flat->start_time = start;
  if (earliest < start - SAME_TIME)
    {
      double beats = 4 * ceil ((start - earliest) * flat->bpm / 240);

      walk->now.time = flat->start_time = start - beats * 60 / flat->bpm;
      follow_state (walk, TRUE);
      walk->now.beat = beats;
      walk->now.time = start;
      flat->is_straightened = TRUE;
    }
}

static double
place (const TactusFlat *self, const double *shifts, TactusPosition position, double time)
{
  return self->is_straightened
             ? tactus_flat_get_beat (self, time)
             : tactus_time_map_get_beat (self->map, position) + shifts[position.measure];
}

void
tactus_flat_add_timing (TactusFlat *self, TactusExport *export)
{
  g_autoptr (GArray) old_scrolls = tactus_chart_list_old_scrolls (self->map->chart);
  Walk walk = {
    .flat = self, .export = export, .old_scrolls = old_scrolls, .scroll = 1, .open_measure = -1
  };
  guint first = tactus_time_map_next (self->map, self->path, 0);
  guint end = MAX (self->map->n_measures, first + 1);
  g_autofree double *shifts =
      NULL; /* the map's beats jump after a branch that is shorter than another */

  for (guint i = 0; i < self->notes->len; i++)
    end = MAX (end, tactus_flat_get_note (self, i)->placed.end.measure + 1);
  shifts = g_new (double, end);

  start_walk (&walk, first);
  for (guint i = 0; i < end; i++)
    {
      shifts[i] = walk.now.beat - tactus_time_map_get_beat (self->map, TACTUS_POSITION (i, 0, 1));
      if (tactus_time_map_plays (self->map, self->path, i))
        walk_measure (&walk, i);
    }
  close_measure (&walk);

  for (guint i = 0; i < self->notes->len; i++)
    {
      TactusFlatNote *note = &g_array_index (self->notes, TactusFlatNote, i);

      note->beat = place (self, shifts, note->placed.start, note->time);
      note->end_beat = MAX (note->beat, place (self, shifts, note->placed.end, note->end_time));
    }
}

static double
get_pause (const TactusFlatPoint *point)
{
  return point->kind == TACTUS_POINT_STOP || point->kind == TACTUS_POINT_DELAY ? point->value : 0;
}

double
tactus_flat_get_beat (const TactusFlat *self, double time)
{
  const TactusFlatPoint *point = TACTUS_IN_FORCE (self->points, TactusFlatPoint, time, time);
  double elapsed = time - point->time;

  return point->beat + (elapsed - CLAMP (elapsed, 0, get_pause (point))) * point->bpm / 60;
}

double
tactus_flat_get_time (const TactusFlat *self, double beat)
{
  const TactusFlatPoint *point =
      TACTUS_IN_FORCE (self->points, TactusFlatPoint, beat, beat + SAME_BEAT);

  if (point->kind == TACTUS_POINT_STOP && beat <= point->beat + SAME_BEAT)
    return point->time;

  return point->time + get_pause (point) + (beat - point->beat) * 60 / point->bpm;
}
