/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-scene.h"

#include <math.h>

#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-note-iter.h"
#include "model/tactus-number.h"
#include "model/tactus-sorted.h"

/* #JPOSSCROLL counts the pixels of a screen 1,280 wide, whose lane is this long. */
#define LANE_PIXELS 866
#define LINGER_SECONDS 2
#define SAME_MOMENT 1e-6
#define ACTORS_PER_ENTRANCE 32

typedef struct
{
  double time;
  double beat;
  double speed_x; /* lanes a second, or a beat if the item follows beats */
  double speed_y;
} Motion;

typedef struct
{
  Motion head;
  Motion end;
  double appears; /* seconds ahead of its time; INFINITY for no #SUDDEN */
  double moves;
  gint32 count;
  guint8 kind;
  guint8 follows_beats;
  guint measure;
  guint index; /* among the notes */
} Actor;

/* When any of a run of actors may be in view, so that a frame can pass over the rest. */
typedef struct
{
  double enters[2]; /* the earliest time, and the earliest beat of those that follow beats */
  double leaves;
} Entrance;

typedef struct
{
  double time;
  double seconds;
  double distance;
  char *lyric;
} Cue;

struct _TactusScene
{
  TactusTimeMap *map;
  TactusPath path;
  GArray *actors;
  GArray *entrances;
  GArray *hit_times;
  GArray *cues;
};

/* What the time map does not keep track of. */
typedef struct
{
  TactusScene *scene;
  TactusEventKind mode;
  int direction;
  double appears;
  double moves;
  guint n_notes;
} Staging;

static Motion
get_motion (const Staging *staging, TactusPosition position)
{
  static const int directions[8][2] = { { 1, 0 },  { 0, 1 },  { 0, -1 }, { 1, 1 },
                                        { 1, -1 }, { -1, 0 }, { -1, 1 }, { -1, -1 } };
  const TactusTimeMap *map = staging->scene->map;
  const TactusState *state = tactus_time_map_get_state (map, position);
  gboolean ignores_scroll = staging->mode == TACTUS_EVENT_BM_SCROLL;
  double unit = staging->mode == TACTUS_EVENT_NORMAL_SCROLL ? state->bpm / 240 : 0.25;
  double speed = unit * (ignores_scroll ? 1 : state->scroll);

  return (Motion){
    tactus_time_map_get_time (map, position),
    tactus_time_map_get_beat (map, position),
    speed * directions[staging->direction][0],
    speed * directions[staging->direction][1] + (ignores_scroll ? 0 : unit * state->scroll_y),
  };
}

static void
add_actor (Staging *staging, guint8 kind, int count, TactusPosition start, TactusPosition end)
{
  Motion head = get_motion (staging, start);
  Actor actor = { head,
                  tactus_position_compare (start, end) != 0 ? get_motion (staging, end) : head,
                  staging->appears,
                  staging->moves,
                  count,
                  kind };
  gboolean follows_beats = staging->mode != TACTUS_EVENT_NORMAL_SCROLL;
  double approach = TACTUS_SCENE_REACH / MAX (hypot (head.speed_x, head.speed_y), 1e-9);
  GArray *entrances = staging->scene->entrances;
  Entrance *entrance;

  if (staging->scene->actors->len % ACTORS_PER_ENTRANCE == 0)
    g_array_append_vals (entrances, &(Entrance){ { INFINITY, INFINITY }, -INFINITY }, 1);

  /* One that waits before it moves may stand in view however early that is. */
  if (isfinite (staging->moves))
    approach = INFINITY;

  entrance = &g_array_index (entrances, Entrance, entrances->len - 1);
  entrance->enters[follows_beats] =
      MIN (entrance->enters[follows_beats], (follows_beats ? head.beat : head.time) - approach);
  entrance->leaves = MAX (entrance->leaves, MAX (head.time, actor.end.time) + LINGER_SECONDS);

  actor.follows_beats = follows_beats;
  actor.measure = start.measure;
  actor.index = staging->n_notes;
  g_array_append_val (staging->scene->actors, actor);
}

static void
add_cue (Staging *staging, TactusPosition position, const TactusEvent *event)
{
  Cue cue = { tactus_time_map_get_time (staging->scene->map, position) };

  if (event->kind == TACTUS_EVENT_LYRIC)
    {
      g_autofree char *text = tactus_tja_event_dup_value (event);
      GString *lyric = g_string_new (text);

      g_string_replace (lyric, "\\n", "  ", 0);
      cue.lyric = g_string_free (lyric, FALSE);
    }
  else if (isfinite (event->value) && isfinite (event->value2))
    {
      cue.seconds = event->value;
      cue.distance = event->value2 / LANE_PIXELS;
    }

  g_array_append_val (staging->scene->cues, cue);
}

static void
follow_event (Staging *staging, guint measure, const TactusEvent *event)
{
  TactusPosition position = { measure, event->at };

  switch (event->kind)
    {
    case TACTUS_EVENT_NORMAL_SCROLL:
    case TACTUS_EVENT_BM_SCROLL:
    case TACTUS_EVENT_HB_SCROLL:
      staging->mode = event->kind;
      break;
    case TACTUS_EVENT_DIRECTION:
      staging->direction = event->value >= 0 && event->value < 8 ? (int) event->value : 0;
      break;
    case TACTUS_EVENT_SUDDEN:
      staging->appears = event->value > 0 ? event->value : INFINITY;
      staging->moves = event->value2 > 0 ? event->value2 : INFINITY;
      break;
    case TACTUS_EVENT_BARLINE:
      add_actor (staging, TACTUS_SCENE_BAR_LINE, 0, position, position);
      break;
    case TACTUS_EVENT_LYRIC:
    case TACTUS_EVENT_JUDGE_MOVE:
      add_cue (staging, position, event);
      break;
    default:
      break;
    }
}

/* Returns the first event after @at. */
static guint
follow_events (Staging *staging, guint index, guint event, TactusFraction at)
{
  const TactusMeasure *measure = tactus_chart_get_measure (staging->scene->map->chart, index);

  for (; event < measure->n_events && tactus_fraction_compare (measure->events[event].at, at) <= 0;
       event++)
    follow_event (staging, index, &measure->events[event]);

  return event;
}

static void
add_note (Staging *staging, const TactusPlacedNote *placed)
{
  TactusScene *self = staging->scene;

  add_actor (staging, placed->note.kind, tactus_note_get_count (&placed->note), placed->start,
             placed->end);
  staging->n_notes++;

  if (tactus_note_has (&placed->note, TACTUS_TRAIT_HIT))
    g_array_append_val (self->hit_times,
                        g_array_index (self->actors, Actor, self->actors->len - 1).head.time);
}

static void
stage_path (Staging *staging)
{
  const TactusTimeMap *map = staging->scene->map;
  TactusPath path = staging->scene->path;
  TactusPlacedNote placed;
  TactusNoteIter iter;
  gboolean has_note;

  tactus_note_iter_init (&iter, map, path);
  has_note = tactus_note_iter_next (&iter, &placed);

  for (guint m = 0; m < map->n_measures; m++)
    {
      TactusPosition bar_line = TACTUS_POSITION (m, 0, 1);
      guint event;

      if (!tactus_time_map_passes (map, path, m))
        continue;

      event = follow_events (staging, m, 0, bar_line.at);
      if (tactus_time_map_plays (map, path, m)
          && tactus_time_map_get_state (map, bar_line)->bar_lines)
        add_actor (staging, TACTUS_SCENE_BAR_LINE, 0, bar_line, bar_line);

      for (; has_note && placed.start.measure == m;
           has_note = tactus_note_iter_next (&iter, &placed))
        {
          event = follow_events (staging, m, event, placed.start.at);
          add_note (staging, &placed);
        }

      follow_events (staging, m, event, TACTUS_FRACTION (1, 1));
    }
}

/* The last of the three that stands above the chart's #START. */
static TactusEventKind
get_starting_mode (const TactusChart *chart)
{
  int normal = tactus_fields_find (chart->fields, "#NMSCROLL");
  int beats = tactus_fields_find (chart->fields, "#BMSCROLL");
  int both = tactus_fields_find (chart->fields, "#HBSCROLL");

  if (normal >= MAX (beats, both))
    return TACTUS_EVENT_NORMAL_SCROLL;

  return beats > both ? TACTUS_EVENT_BM_SCROLL : TACTUS_EVENT_HB_SCROLL;
}

static void
cue_clear (gpointer cue)
{
  g_free (((Cue *) cue)->lyric);
}

TactusScene *
tactus_scene_new (const TactusTimeMap *map, TactusPath path)
{
  TactusScene *self = g_new (TactusScene, 1);

  *self = (TactusScene){
    .map = tactus_time_map_ref (map),
    .path = path,
    .actors = g_array_new (FALSE, FALSE, sizeof (Actor)),
    .entrances = g_array_new (FALSE, FALSE, sizeof (Entrance)),
    .hit_times = g_array_new (FALSE, FALSE, sizeof (double)),
    .cues = g_array_new (FALSE, FALSE, sizeof (Cue)),
  };
  g_array_set_clear_func (self->cues, cue_clear);

  stage_path (&(Staging){ self, get_starting_mode (map->chart), 0, INFINITY, INFINITY });
  g_array_sort (self->hit_times, tactus_number_compare);
  g_array_sort (self->cues, tactus_number_compare);

  return self;
}

void
tactus_scene_free (TactusScene *self)
{
  tactus_time_map_unref (self->map);
  g_array_unref (self->actors);
  g_array_unref (self->entrances);
  g_array_unref (self->hit_times);
  g_array_unref (self->cues);
  g_free (self);
}

static gboolean
place (const Actor *actor, double time, double beat, TactusSceneItem *item)
{
  TactusNoteTraits traits = tactus_note_kinds[actor->kind].traits;
  gboolean follows_beats = actor->follows_beats;
  double waiting = MAX (actor->head.time - time - actor->moves, 0);
  double head = follows_beats ? actor->head.beat - beat : actor->head.time - time - waiting;
  double end = follows_beats ? actor->end.beat - beat : actor->end.time - time - waiting;

  if (actor->head.time - time > actor->appears
      || time > MAX (actor->head.time, actor->end.time) + LINGER_SECONDS)
    return FALSE;

  /* A balloon stops at the judge mark until its time is up. */
  if (traits & TACTUS_TRAIT_COUNTED)
    end = head = time > actor->head.time ? MIN (end, 0) : head;

  *item = (TactusSceneItem){
    actor->kind, actor->count, head * actor->head.speed_x, head * actor->head.speed_y,
    end * (traits & TACTUS_TRAIT_COUNTED ? actor->head.speed_x : actor->end.speed_x)
  };

  return fabs (item->y) <= TACTUS_SCENE_REACH && MIN (item->x, item->end_x) <= TACTUS_SCENE_REACH
         && MAX (item->x, item->end_x) >= -TACTUS_SCENE_REACH;
}

static gboolean
is_played_away (const Actor *actor, double time)
{
  return (tactus_note_kinds[actor->kind].traits & (TACTUS_TRAIT_HIT | TACTUS_TRAIT_COUNTED))
         && time > actor->end.time + SAME_MOMENT;
}

static void
follow_cues (const TactusScene *self, double time, TactusSceneMoment *moment)
{
  for (guint i = 0;
       i < self->cues->len && g_array_index (self->cues, Cue, i).time <= time + SAME_MOMENT; i++)
    {
      const Cue *cue = &g_array_index (self->cues, Cue, i);

      moment->judge_x +=
          cue->distance * (cue->seconds > 0 ? CLAMP ((time - cue->time) / cue->seconds, 0, 1) : 1);
      if (cue->lyric != NULL)
        moment->lyric = *cue->lyric != '\0' ? cue->lyric : NULL;
    }
}

/* Beats stand still during a delay, but run on before the chart starts. */
static double
find_beat (const TactusScene *self, double time, gboolean *gogo)
{
  double part;
  guint measure = tactus_time_map_locate (self->map, self->path, time + SAME_MOMENT, &part);
  TactusPosition position = { measure, tactus_fraction_from_double (part) };
  const TactusState *state = tactus_time_map_get_state (self->map, position);
  double early = MAX (tactus_time_map_get_timing (self->map, 0).start - time, 0);

  *gogo = state->gogo && early == 0;

  return tactus_time_map_get_beat (self->map, position) - early * state->bpm / 60;
}

TactusSceneMoment
tactus_scene_show (const TactusScene *self, double time, GArray *items, guint limit)
{
  return tactus_scene_show_chosen (self, time, items, limit, NULL, NULL);
}

TactusSceneMoment
tactus_scene_show_chosen (const TactusScene *self,
                          double time,
                          GArray *items,
                          guint limit,
                          TactusSceneChooser chooser,
                          gpointer data)
{
  TactusSceneMoment moment = { .combo = tactus_count_before (self->hit_times, time - SAME_MOMENT) };
  double beat = find_beat (self, time, &moment.gogo);

  moment.since_hit = moment.combo > 0
                         ? time - g_array_index (self->hit_times, double, moment.combo - 1)
                         : INFINITY;
  follow_cues (self, time, &moment);

  for (guint i = 0; i < self->actors->len && limit > 0; i++)
    {
      const Entrance *entrance =
          &g_array_index (self->entrances, Entrance, i / ACTORS_PER_ENTRANCE);
      const Actor *actor = &g_array_index (self->actors, Actor, i);
      TactusSceneItem item;

      if (entrance->leaves < time
          || (entrance->enters[FALSE] > time && entrance->enters[TRUE] > beat))
        {
          i += ACTORS_PER_ENTRANCE - 1;
          continue;
        }

      if (!place (actor, time, beat, &item)
          || (chooser != NULL ? !chooser (actor->measure, actor->index, &item, data)
                              : is_played_away (actor, time)))
        continue;

      item.x += moment.judge_x;
      item.end_x += moment.judge_x;
      g_array_append_val (items, item);
      limit--;
    }

  return moment;
}
