/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-game-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Only a gimmick has more notes within reach at once. The rest wait their turn. */
#define MAX_OPEN 256

static const TactusGameRules *const rules_by_family[] = {
  [TACTUS_FAMILY_TAIKO] = &tactus_taiko_game_rules,
  [TACTUS_FAMILY_KEYS] = &tactus_keys_game_rules,
};

const char *
tactus_grade_get_name (TactusGrade grade, TactusFamily family)
{
  const char *name = rules_by_family[family]->grade_names[grade];

  return name != NULL ? _ (name) : NULL;
}

static void
update_status (TactusGame *self)
{
  TactusGameStatus *status = &self->status;

  status->gauge = self->gauge.value;
  status->clear_line = self->gauge.clear_line;
  status->is_clear = tactus_gauge_is_clear (&self->gauge);
  status->path = tactus_route_get_path (self->route, status->time);
  status->next_path = tactus_route_get_path_at (self->route, G_MAXUINT);
  status->is_over = self->n_opened == self->targets->len && self->open->len == 0
                    && status->time >= tactus_time_map_get_end (self->map);
  status->long_note = NULL;

  for (guint i = self->open->len; i-- > 0;)
    {
      const TactusJudged *target = g_ptr_array_index (self->open, i);

      if (tactus_judged_has (target, TACTUS_TRAIT_LONG) && target->note.time <= status->time)
        status->long_note = &target->note;
    }
}

TactusGame *
tactus_game_new (const TactusTimeMap *map, const TactusGameSetup *setup)
{
  TactusGame *self = g_new (TactusGame, 1);

  *self = (TactusGame){
    .map = tactus_time_map_ref (map),
    .setup = *setup,
    .rules = rules_by_family[map->song->family],
    .status.time = -INFINITY,
    .rows = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
    .targets = g_ptr_array_new (),
    .open = g_ptr_array_new (),
    .events = g_array_new (FALSE, FALSE, sizeof (TactusGameEvent)),
    .down = g_hash_table_new (NULL, NULL),
    .route = tactus_route_new (map, setup),
    .autoplay = tactus_autoplay_new (),
  };
  self->setup.speed = setup->speed > 0 ? setup->speed : 1;

  self->rules->load (self);
  tactus_game_list_targets (self);
  update_status (self);

  return self;
}

void
tactus_game_free (TactusGame *self)
{
  g_clear_pointer (&self->keysounds, g_hash_table_unref);
  g_clear_pointer (&self->keys, tactus_keys_scene_free);
  tactus_autoplay_free (self->autoplay);
  tactus_route_free (self->route);
  g_hash_table_unref (self->down);
  g_array_unref (self->events);
  g_ptr_array_unref (self->open);
  g_ptr_array_unref (self->targets);
  g_hash_table_unref (self->rows);
  tactus_time_map_unref (self->map);
  g_free (self);
}

void
tactus_game_report (TactusGame *self, const TactusGameEvent *event)
{
  self->status.score += event->points;
  g_array_append_vals (self->events, event, 1);
  tactus_route_count (self->route, event);
}

void
tactus_game_grade (TactusGame *self, TactusGameEvent *event)
{
  const TactusJudged *target = (const TactusJudged *) event->note;
  TactusGameStatus *status = &self->status;

  event->points = self->rules->score (self, target, event->grade);
  status->combo = event->grade < TACTUS_GRADE_MISS ? status->combo + 1 : 0;
  status->max_combo = MAX (status->max_combo, status->combo);
  status->counts[event->grade]++;
  tactus_gauge_add (&self->gauge, event->grade,
                    tactus_game_get_path_at (self, target->note.position.measure));
  tactus_game_report (self, event);
}

TactusGrade
tactus_judged_get_grade (const TactusJudged *self, double time)
{
  TactusGrade grade = 0;

  while (grade < TACTUS_GRADE_FAIL
         && fabs (time - self->note.time) > self->windows[grade] + TACTUS_GAME_EDGE)
    grade++;

  return grade;
}

TactusGameEvent
tactus_game_judge (TactusGame *self, const TactusJudged *target, double time)
{
  TactusGameEvent event = {
    .kind = TACTUS_GAME_JUDGEMENT,
    .time = time,
    .note = &target->note,
    .grade = tactus_judged_get_grade (target, time),
  };

  if (event.grade != TACTUS_GRADE_FAIL)
    event.error = (time - target->note.time) / self->setup.speed;
  tactus_game_grade (self, &event);

  return event;
}

void
tactus_game_finish (TactusGame *self, TactusJudged *target, TactusNoteState state)
{
  target->note.state = state;
  g_ptr_array_remove (self->open, target);
}

static gboolean
awaits_press (const TactusJudged *target)
{
  return tactus_judged_has (target, TACTUS_TRAIT_HIT)
         && target->note.state == TACTUS_NOTE_STATE_WAITING;
}

/* The earliest note that the press keeps the combo on, or else the earliest in reach: one dropped
 * note must not spoil the rest of a stream. */
static TactusJudged *
find_target (const TactusGame *self, int input, double time)
{
  TactusJudged *found = NULL;

  for (guint i = 0; i < self->open->len; i++)
    {
      TactusJudged *target = g_ptr_array_index (self->open, i);
      TactusGrade grade;

      if (!awaits_press (target) || !self->rules->accepts (target, input))
        continue;

      grade = tactus_judged_get_grade (target, time);
      if (grade < TACTUS_GRADE_MISS)
        return target;
      if (grade == TACTUS_GRADE_MISS && found == NULL)
        found = target;
    }

  return found;
}

/* A player's presses and autoplay's both come this way. */
static void
take_stroke (TactusGame *self, const TactusStroke *stroke)
{
  TactusGameEvent event = {
    .kind = stroke->n_hits > 0 ? TACTUS_GAME_PRESS : TACTUS_GAME_RELEASE,
    .time = stroke->time,
    .input = stroke->input,
    .n_hits = stroke->n_hits,
  };

  if (event.kind == TACTUS_GAME_PRESS)
    {
      g_hash_table_add (self->down, GINT_TO_POINTER (stroke->input));
      self->rules->press (self, &event, find_target (self, stroke->input, stroke->time));
    }
  else if (!g_hash_table_remove (self->down, GINT_TO_POINTER (stroke->input)))
    return;

  tactus_game_report (self, &event);
}

static double
get_opening_time (const TactusGame *self)
{
  if (self->n_opened == self->targets->len || self->open->len == MAX_OPEN)
    return INFINITY;

  return ((TactusGameNote *) g_ptr_array_index (self->targets, self->n_opened))->time - self->reach;
}

static void
open_next (TactusGame *self)
{
  TactusJudged *target = g_ptr_array_index (self->targets, self->n_opened++);

  if (self->map->has_branches
      && target->row != tactus_game_get_path_at (self, target->note.position.measure))
    return;

  g_ptr_array_add (self->open, target);
  if (self->setup.autoplay)
    self->rules->plan (self, target);
}

static TactusJudged *
find_first_due (const TactusGame *self)
{
  TactusJudged *first = NULL;

  for (guint i = 0; i < self->open->len; i++)
    {
      TactusJudged *target = g_ptr_array_index (self->open, i);

      if (first == NULL || target->due < first->due)
        first = target;
    }

  return first;
}

static void
come_due (TactusGame *self, TactusJudged *target)
{
  TactusGameEvent miss = { TACTUS_GAME_JUDGEMENT, target->due, &target->note, TACTUS_GRADE_FAIL };

  if (!awaits_press (target))
    {
      self->rules->come_due (self, target);
      return;
    }

  tactus_game_grade (self, &miss);
  tactus_game_finish (self, target, TACTUS_NOTE_STATE_PASSED);
}

/* Does the earliest thing that happens by @time, so that the frame rate changes no result. */
static gboolean
step (TactusGame *self, double time)
{
  TactusJudged *target = find_first_due (self);
  double turn = tactus_route_get_next_time (self->route);
  double opening = get_opening_time (self);
  double striking = tactus_autoplay_get_next_time (self->autoplay);
  double first = fmin (fmin (turn, opening), fmin (striking, target ? target->due : INFINITY));
  TactusGameEvent choice;
  TactusStroke stroke;

  if (first > time || first == INFINITY)
    return FALSE;

  if (first == turn)
    {
      if (tactus_route_step (self->route, self->events, &choice))
        tactus_game_report (self, &choice);
    }
  else if (first == opening)
    open_next (self);
  else if (first == striking)
    {
      if (tactus_autoplay_step (self->autoplay, &stroke))
        take_stroke (self, &stroke);
    }
  else if (target != NULL)
    come_due (self, target);

  return TRUE;
}

void
tactus_game_advance (TactusGame *self, double time)
{
  g_return_if_fail (!isnan (time));

  self->status.time = MAX (self->status.time, time);
  while (step (self, self->status.time))
    ;

  update_status (self);
}

static void
take_input (TactusGame *self, const TactusStroke *stroke)
{
  tactus_game_advance (self, stroke->time);
  if (!self->setup.autoplay)
    take_stroke (self, stroke);

  update_status (self);
}

void
tactus_game_press (TactusGame *self, int input, double time)
{
  take_input (self, &(TactusStroke){ time, input, 1 });
}

void
tactus_game_release (TactusGame *self, int input, double time)
{
  take_input (self, &(TactusStroke){ time, input, 0 });
}

const TactusTimeMap *
tactus_game_get_map (const TactusGame *self)
{
  return self->map;
}

const TactusGameStatus *
tactus_game_get_status (const TactusGame *self)
{
  return &self->status;
}

gboolean
tactus_game_is_down (const TactusGame *self, int input)
{
  return g_hash_table_contains (self->down, GINT_TO_POINTER (input));
}

TactusPath
tactus_game_get_path_at (const TactusGame *self, guint measure)
{
  return tactus_route_get_path_at (self->route, measure);
}

gboolean
tactus_game_next_event (TactusGame *self, TactusGameEvent *event)
{
  if (self->n_read == self->events->len)
    return FALSE;

  *event = g_array_index (self->events, TactusGameEvent, self->n_read++);
  return TRUE;
}
