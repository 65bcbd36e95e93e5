/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-sorted.h"
#include "play/tactus-game-private.h"
#include "play/tactus-keys-scroll.h"

#define MAX_WINDOW_SECONDS 5
#define PRESS_SECONDS 0.05

static const int points[TACTUS_N_GRADES] = { 300, 150, 41, 0, 0 };

static const TactusLaneNote *
get_lane_note (const TactusGame *game, const TactusJudged *target)
{
  return &g_array_index (tactus_keys_scene_get_lane (game->keys, target->note.lane), TactusLaneNote,
                         target->index);
}

static void
load_lane (TactusGame *game, int x, const TactusDeltas *deltas)
{
  const GArray *lane = tactus_keys_scene_get_lane (game->keys, x);

  for (guint i = 0; i < lane->len; i++)
    {
      const TactusLaneNote *note = &g_array_index (lane, TactusLaneNote, i);
      double bpm = fabs (tactus_time_map_get_state (game->map, note->position)->bpm);
      TactusJudged target = {
        .note = { note->time, fmax (note->time, note->end_time), note->position, x, TACTUS_NOTE_KEY,
                  .count = note->terms.count },
        .row = x,
        .index = i,
      };

      for (guint grade = 0; grade < TACTUS_GRADE_FAIL; grade++)
        target.windows[grade] =
            fmin (tactus_deltas_get_window (deltas, grade, bpm) / 1000, MAX_WINDOW_SECONDS)
            * game->setup.speed;

      tactus_game_add_target (game, &target);
    }

  g_hash_table_insert (game->keysounds, GINT_TO_POINTER (x),
                       g_array_new (FALSE, FALSE, sizeof (TactusCue)));
}

static void
load (TactusGame *game)
{
  const TactusTimeMap *map = game->map;
  TactusDeltas deltas =
      tactus_song_get_deltas (map->song, map->chart_index, TACTUS_DELTAS_JUDGEMENT);
  g_autoptr (GArray) lanes = tactus_song_list_lanes (map->song, map->chart_index);
  g_autoptr (TactusSchedule) schedule = tactus_schedule_new (map, TACTUS_PATH_NORMAL);

  game->keys = tactus_keys_scene_new (map);
  game->keysounds = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  game->gauge = tactus_gauge_for_keys (map);

  for (guint i = 0; i < lanes->len; i++)
    load_lane (game, g_array_index (lanes, TactusLane, i).x, &deltas);

  for (guint i = 0; i < schedule->n_cues; i++)
    {
      GArray *cues =
          g_hash_table_lookup (game->keysounds, GINT_TO_POINTER (schedule->cues[i].lane));

      if (cues != NULL)
        g_array_append_val (cues, schedule->cues[i]);
    }
}

static gboolean
accepts (const TactusJudged *target, int input)
{
  return target->note.lane == input;
}

static gint64
score (TactusGame *game, const TactusJudged *target, TactusGrade grade)
{
  if (target->note.state == TACTUS_NOTE_STATE_WAITING)
    game->full_score +=
        (gint64) points[TACTUS_GRADE_KOOL] * get_lane_note (game, target)->terms.rated;

  return points[grade];
}

gint64
tactus_game_get_points_to_come (const TactusGame *self)
{
  gint64 n_instalments = 0;

  for (guint i = 0; i < self->open->len; i++)
    {
      const TactusJudged *target = g_ptr_array_index (self->open, i);

      if (target->note.state == TACTUS_NOTE_STATE_ENGAGED)
        n_instalments += target->note.count - target->note.hits;
    }

  return n_instalments * points[TACTUS_GRADE_KOOL];
}

static double
find_nearest_time (const GArray *cues, double time)
{
  guint next = tactus_count_before (cues, time);
  double before = next > 0 ? g_array_index (cues, TactusCue, next - 1).time : -INFINITY;
  double after = next < cues->len ? g_array_index (cues, TactusCue, next).time : INFINITY;

  return time - before < after - time ? before : after;
}

/* Those of @target, or else of the lane's nearest note. */
static void
find_keysounds (const TactusGame *game, TactusGameEvent *press, const TactusJudged *target)
{
  const GArray *cues = g_hash_table_lookup (game->keysounds, GINT_TO_POINTER (press->input));
  double time;
  guint first;

  if (cues == NULL || cues->len == 0)
    return;

  time = target != NULL ? target->note.time : find_nearest_time (cues, press->time);
  first = tactus_count_before (cues, time - TACTUS_GAME_EDGE);
  press->cues = &g_array_index (cues, TactusCue, first);
  press->n_cues = tactus_count_before (cues, time + TACTUS_GAME_EDGE) - first;
}

static double
get_instalment_time (const TactusGame *game, const TactusJudged *target, guint index)
{
  const TactusLaneNote *note = get_lane_note (game, target);

  return tactus_keys_scene_get_time (game->keys,
                                     note->tick + note->terms.first + index * note->terms.step);
}

static void
await_instalment (const TactusGame *game, TactusJudged *target)
{
  target->due = target->note.hits < target->note.count
                    ? get_instalment_time (game, target, target->note.hits)
                    : target->note.end_time;
}

static void
press_key (TactusGame *game, TactusGameEvent *press, TactusJudged *target)
{
  TactusGrade grade;

  find_keysounds (game, press, target);
  if (target == NULL)
    return;

  grade = tactus_game_judge (game, target, press->time).grade;
  if (target->note.end_time == target->note.time)
    {
      tactus_game_finish (game, target, TACTUS_NOTE_STATE_GONE);
      return;
    }

  target->note.state = TACTUS_NOTE_STATE_ENGAGED;
  target->hold_grade = grade <= TACTUS_GRADE_COOL ? TACTUS_GRADE_KOOL : TACTUS_GRADE_GOOD;
  if (get_lane_note (game, target)->terms.needs_kool && target->hold_grade != TACTUS_GRADE_KOOL)
    target->note.count = 0;

  await_instalment (game, target);
}

/* A hold that has been let go costs a MISS each time, and is only GOOD when taken up again. */
static void
come_due (TactusGame *game, TactusJudged *target)
{
  TactusGameEvent event = { TACTUS_GAME_INSTALMENT, target->due, &target->note,
                            target->hold_grade };

  if (target->note.hits == target->note.count)
    {
      tactus_game_finish (game, target, TACTUS_NOTE_STATE_GONE);
      return;
    }

  if (!tactus_game_is_down (game, target->note.lane))
    {
      event.grade = TACTUS_GRADE_MISS;
      target->hold_grade = TACTUS_GRADE_GOOD;
    }

  target->note.hits++;
  tactus_game_grade (game, &event);
  await_instalment (game, target);
}

static void
plan (TactusGame *game, const TactusJudged *target)
{
  const TactusGameNote *note = &target->note;
  double end = note->end_time;

  if (note->count > 0)
    end = fmax (end, get_instalment_time (game, target, note->count - 1));

  tactus_autoplay_add_press (game->autoplay, note->lane, note->time, end + PRESS_SECONDS);
}

const TactusGameNote *
tactus_game_get_hold (const TactusGame *self, int x)
{
  for (guint i = self->open->len; i-- > 0;)
    {
      const TactusGameNote *note = g_ptr_array_index (self->open, i);

      if (note->lane == x && note->state == TACTUS_NOTE_STATE_ENGAGED)
        return note;
    }

  return NULL;
}

const TactusGameRules tactus_keys_game_rules = {
  .grade_names = { N_ ("KOOL"), N_ ("COOL"), N_ ("GOOD"), N_ ("MISS"), N_ ("FAIL") },
  .load = load,
  .accepts = accepts,
  .press = press_key,
  .score = score,
  .come_due = come_due,
  .plan = plan,
};
