/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-time-map-private.h"

#include <math.h>

#include "model/tactus-dan.h"
#include "model/tactus-marks.h"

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
