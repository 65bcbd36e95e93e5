/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-time-map.h"

#include <math.h>

#include "model/tactus-dan.h"
#include "model/tactus-error.h"
#include "model/tactus-marks.h"

/* Time runs evenly from each point to the next. Every measure opens with one. */
typedef struct
{
  TactusFraction at;
  double time;
  double pause; /* seconds of stop, after the notes here */
  double beat;
  TactusState state;
} Point;

typedef struct
{
  TactusTimeMap *map;
  Point now;
  guint number;
  TactusBranching branching;
  Point fork; /* where the open branch began */
  guint fork_number;
  GArray *old_scrolls;
  guint next_old_scroll;
} Walk;

static double
measure_beats (const TactusState *state)
{
  return 4 * state->numerator / state->denominator;
}

static double
measure_seconds (const TactusState *state)
{
  return 240 * state->numerator / (state->denominator * state->bpm);
}

/* Numbers outside this range are left to lint, so that every time stays finite. */
static gboolean
is_bounded (double value)
{
  return fabs (value) <= 1e12;
}

static gboolean
is_divisor (double value)
{
  return is_bounded (value) && fabs (value) >= 1e-9;
}

void
tactus_branching_follow (TactusBranching *self, const TactusEvent *event)
{
  if (event->kind == TACTUS_EVENT_BRANCH_START || event->kind == TACTUS_EVENT_BRANCH_END)
    *self = (TactusBranching){ TACTUS_ALL_PATHS, event->kind == TACTUS_EVENT_BRANCH_START };
  else if (self->in_branch && tactus_event_is_branching (event))
    self->paths = 1U << (event->kind - TACTUS_EVENT_PATH_NORMAL);
}

static void
apply_branching (Walk *walk, const TactusEvent *event)
{
  /* What stands between #BRANCHSTART and the first path is common to all. */
  if (walk->branching.paths == TACTUS_ALL_PATHS)
    {
      walk->fork = walk->now;
      walk->fork_number = walk->number;
    }

  tactus_branching_follow (&walk->branching, event);
  if (walk->branching.paths == TACTUS_ALL_PATHS)
    return;

  walk->fork.at = walk->now.at;
  walk->now = walk->fork;
  walk->number = walk->fork_number;
  walk->map->has_branches = TRUE;
}

static void
start_dan_song (Walk *walk, guint measure, const TactusEvent *event)
{
  TactusDanSong song = { { measure, event->at }, event };

  walk->now.time += TACTUS_DAN_INTERMISSION_SECONDS;
  song.time = walk->now.time + tactus_song_get_offset (walk->map->song, walk->map->chart_index);
  g_array_append_val (walk->map->dan_songs, song);
  walk->now.state.song = walk->map->dan_songs->len;
}

static void
apply_event (Walk *walk, guint measure, const TactusEvent *event, double *stop_pulses)
{
  TactusState *state = &walk->now.state;

  switch (event->kind)
    {
    case TACTUS_EVENT_BPM:
      if (is_divisor (event->value))
        state->bpm = event->value;
      break;
    case TACTUS_EVENT_MEASURE:
      if (is_bounded (event->value) && is_divisor (event->value2))
        {
          state->numerator = event->value;
          state->denominator = event->value2;
        }
      break;
    case TACTUS_EVENT_DELAY:
      if (is_bounded (event->value))
        walk->now.time += event->value;
      break;
    case TACTUS_EVENT_STOP:
      if (is_bounded (event->value) && event->value > 0)
        *stop_pulses += event->value;
      break;
    case TACTUS_EVENT_SCROLL:
      if (is_bounded (event->value) && is_bounded (event->value2))
        {
          state->scroll = event->value;
          state->scroll_y = event->value2;
        }
      break;
    case TACTUS_EVENT_GOGO_START:
    case TACTUS_EVENT_GOGO_END:
      state->gogo = event->kind == TACTUS_EVENT_GOGO_START;
      break;
    case TACTUS_EVENT_BARLINE_ON:
    case TACTUS_EVENT_BARLINE_OFF:
      state->bar_lines = event->kind == TACTUS_EVENT_BARLINE_ON;
      break;
    case TACTUS_EVENT_NEXT_SONG:
      start_dan_song (walk, measure, event);
      break;
    default:
      if (tactus_event_is_branching (event))
        apply_branching (walk, event);
    }
}

static void
advance (Point *point, TactusFraction to)
{
  double part = tactus_fraction_to_double (to) - tactus_fraction_to_double (point->at);

  point->time += point->pause + part * measure_seconds (&point->state);
  point->beat += part * measure_beats (&point->state);
  point->pause = 0;
  point->at = to;
}

static void
cover (TactusMeasureTiming *timing, double time)
{
  timing->earliest = MIN (timing->earliest, time);
  timing->latest = MAX (timing->latest, time);
}

/* The next old scroll record, if it is in @measure. */
static const TactusOldScroll *
peek_old_scroll (const Walk *walk, guint measure)
{
  const TactusOldScroll *next;

  if (walk->next_old_scroll == walk->old_scrolls->len || measure == walk->map->n_measures)
    return NULL;

  next = &g_array_index (walk->old_scrolls, TactusOldScroll, walk->next_old_scroll);

  return next->position.measure == measure ? next : NULL;
}

static void
walk_measure (Walk *walk, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (walk->map->chart, index);
  TactusMeasureTiming *timing = &walk->map->timings[index];
  Point *now = &walk->now;
  guint next = 0;

  now->at = TACTUS_FRACTION (0, 1);
  *timing = (TactusMeasureTiming){ now->time,
                                   now->time,
                                   now->time,
                                   now->time,
                                   walk->number,
                                   walk->branching.paths,
                                   walk->map->points->len };

  for (;;)
    {
      const TactusOldScroll *old;
      double stop_pulses = 0;

      while (next < measure->n_events
             && tactus_fraction_compare (measure->events[next].at, now->at) == 0)
        apply_event (walk, index, &measure->events[next++], &stop_pulses);

      for (; (old = peek_old_scroll (walk, index)) != NULL
             && tactus_fraction_compare (old->position.at, now->at) == 0;
           walk->next_old_scroll++)
        now->state.scroll = old->rate;

      if (stop_pulses > 0)
        now->pause = stop_pulses * 60 / (now->state.bpm * walk->map->chart->resolution);

      g_array_append_val (walk->map->points, *now);
      cover (timing, now->time);

      if (next == measure->n_events && old == NULL)
        break;

      if (old != NULL
          && (next == measure->n_events
              || tactus_fraction_compare (old->position.at, measure->events[next].at) < 0))
        advance (now, old->position.at);
      else
        advance (now, measure->events[next].at);
      cover (timing, now->time);
    }

  if (measure->form != TACTUS_MEASURE_SEAM)
    {
      advance (now, TACTUS_FRACTION (1, 1));
      walk->number++;
    }

  timing->end = now->time;
  cover (timing, now->time);
  if (index > 0)
    timing->latest = MAX (timing->latest, timing[-1].latest);
  walk->map->reach = MAX (walk->map->reach, measure->reach);
}

static Point
starting_point (const TactusSong *song, guint chart)
{
  double bpm = tactus_song_get_bpm (song, chart);
  double offset = tactus_song_get_offset (song, chart);
  double scroll = song->family == TACTUS_FAMILY_TAIKO
                      ? tactus_song_get_number (song, chart, "HEADSCROLL", 1)
                      : 1;

  return (Point){
    .time = is_bounded (offset) ? 0 - offset : 0,
    .state = {
      .bpm = is_divisor (bpm) ? bpm : tactus_families[song->family].default_bpm,
      .numerator = 4,
      .denominator = 4,
      .scroll = is_bounded (scroll) ? scroll : 1,
      .bar_lines = TRUE,
    },
  };
}

/* One more entry stands for all the empty measures past the end, and always runs forwards. */
static void
add_open_end (Walk *walk)
{
  TactusState *state = &walk->now.state;

  if (measure_seconds (state) < 0.01)
    {
      state->numerator = state->denominator = 4;
      state->bpm = CLAMP (fabs (state->bpm), 1, 1000);
    }

  walk->map->ends_in_branch = walk->branching.paths != TACTUS_ALL_PATHS;
  walk->branching.paths = TACTUS_ALL_PATHS;
  walk_measure (walk, walk->map->n_measures);
}

TactusTimeMap *
tactus_time_map_new (const TactusSong *song, guint chart)
{
  TactusTimeMap *self;
  Walk walk;

  g_return_val_if_fail (chart < song->charts->len, NULL);

  self = g_atomic_rc_box_new0 (TactusTimeMap);
  self->song = tactus_song_ref (song);
  self->chart_index = chart;
  self->chart = tactus_song_get_chart (song, chart);
  self->n_measures = tactus_chart_get_n_measures (self->chart);
  self->dan_songs = g_array_new (FALSE, FALSE, sizeof (TactusDanSong));
  self->timings = g_new (TactusMeasureTiming, self->n_measures + 1);
  self->points = g_array_sized_new (FALSE, FALSE, sizeof (Point), self->n_measures + 1);

  walk = (Walk){ self, starting_point (song, chart), 1, { TACTUS_ALL_PATHS } };
  walk.old_scrolls = tactus_chart_list_old_scrolls (self->chart);
  for (guint i = 0; i < self->n_measures; i++)
    walk_measure (&walk, i);
  add_open_end (&walk);
  g_array_unref (walk.old_scrolls);

  for (guint i = self->n_measures; i-- > 0;)
    self->timings[i].earliest = MIN (self->timings[i].earliest, self->timings[i + 1].earliest);

  return self;
}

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

/* The point in force at @position, and in @part how many measures lie between them. */
static const Point *
find_point (const TactusTimeMap *self, TactusPosition position, double *part)
{
  const Point *points = (const Point *) self->points->data;
  guint measure = MIN (position.measure, self->n_measures);
  guint low = self->timings[measure].first_point;
  guint high = end_of_points (self, measure);

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (tactus_fraction_compare (points[middle].at, position.at) <= 0)
        low = middle;
      else
        high = middle;
    }

  *part = tactus_fraction_to_double (position.at) - tactus_fraction_to_double (points[low].at)
          + (position.measure - measure);

  return &points[low];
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
tactus_time_map_plays (const TactusTimeMap *self, TactusPath path, guint measure)
{
  return (self->timings[MIN (measure, self->n_measures)].paths & (1U << path)) != 0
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
first_measure_past (const TactusTimeMap *self, double time, gboolean wholly)
{
  guint low = 0;
  guint high = self->n_measures + TACTUS_MAX_MEASURES;

  while (low < high)
    {
      guint middle = (low + high) / 2;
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
  *first = first_measure_past (self, from, FALSE);
  *end = MAX (*first, first_measure_past (self, to, TRUE));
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
