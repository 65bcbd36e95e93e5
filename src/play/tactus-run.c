/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-run.h"

#include <math.h>

#include "model/tactus-error.h"

typedef struct
{
  double moved;
  double hit;
} Touch;

static const Touch untouched = { -INFINITY, -INFINITY };

static const Touch *
get_touch (const TactusRun *self, int input)
{
  const Touch *found = g_hash_table_lookup (self->touches, GINT_TO_POINTER (input));

  return found != NULL ? found : &untouched;
}

static Touch *
change_touch (TactusRun *self, int input)
{
  Touch *touch = g_memdup2 (get_touch (self, input), sizeof (Touch));

  g_hash_table_insert (self->touches, GINT_TO_POINTER (input), touch);

  return touch;
}

static void
launch (TactusRun *self, guint8 kind, double time)
{
  self->flyers[self->n_flyers++ % TACTUS_MOST_FLYERS] = (TactusFlyer){ kind, time };
}

static void
follow_event (TactusRun *self, const TactusGameEvent *event)
{
  gboolean is_hit = event->grade < TACTUS_GRADE_MISS;

  switch (event->kind)
    {
    case TACTUS_GAME_PRESS:
    case TACTUS_GAME_RELEASE:
      change_touch (self, event->input)->moved = event->time;
      break;
    case TACTUS_GAME_JUDGEMENT:
    case TACTUS_GAME_INSTALMENT:
      self->verdict = *event;
      if (!is_hit)
        break;
      change_touch (self, event->note->lane)->hit = event->time;
      launch (self, event->note->kind, event->time);
      break;
    case TACTUS_GAME_ROLL_HIT:
      if (event->note->count == 0)
        launch (self, TACTUS_NOTE_DON, event->time);
      break;
    case TACTUS_GAME_POP:
    case TACTUS_GAME_AD_LIB:
    case TACTUS_GAME_EXPLOSION:
      self->verdict = *event;
      break;
    default:
      break;
    }
}

/* Autoplay chooses its own way through the branches, so only playing it tells what it sounds like.
 */
static GArray *
list_hits (const TactusTimeMap *map, const TactusGameSetup *setup)
{
  g_autoptr (TactusGame) game = tactus_game_new (map, setup);
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (TactusCue));
  TactusGameEvent event;

  tactus_game_advance (game, MIN (tactus_time_map_get_end (map) + 1, TACTUS_MAX_AUDIO_SECONDS));

  while (tactus_game_next_event (game, &event))
    for (guint i = 0; i < event.n_cues; i++)
      {
        TactusCue cue = event.cues[i];

        cue.end += event.time - cue.time;
        cue.time = cue.origin = event.time;
        g_array_append_val (hits, cue);
      }

  return hits;
}

TactusRun *
tactus_run_new (const TactusTimeMap *map, const TactusGameSetup *setup)
{
  TactusRun *self = g_new0 (TactusRun, 1);

  self->game = tactus_game_new (map, setup);
  self->scene = tactus_game_scene_new (self->game);
  self->status = tactus_game_get_status (self->game);
  self->setup = *setup;
  self->end = tactus_time_map_get_end (map);
  self->verdict.time = -INFINITY;
  self->touches = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  if (setup->autoplay && map->song->family == TACTUS_FAMILY_TAIKO)
    self->hits = list_hits (map, setup);

  return self;
}

void
tactus_run_free (TactusRun *self)
{
  tactus_game_scene_free (self->scene);
  tactus_game_free (self->game);
  g_clear_pointer (&self->hits, g_array_unref);
  g_hash_table_unref (self->touches);
  g_free (self);
}

void
tactus_run_show (TactusRun *self, double time)
{
  TactusGameEvent event;

  tactus_game_advance (self->game, self->setup.autoplay ? time : MIN (self->time, time));
  self->time = time;

  while (tactus_game_next_event (self->game, &event))
    follow_event (self, &event);
}

void
tactus_run_play (TactusRun *self,
                 int input,
                 gboolean is_press,
                 double time,
                 TactusRunSoundFunc sound,
                 gpointer user_data)
{
  TactusGameEvent event;

  if (self->setup.autoplay)
    return;

  (is_press ? tactus_game_press : tactus_game_release) (self->game, input, time);

  while (tactus_game_next_event (self->game, &event))
    {
      if (event.kind == TACTUS_GAME_PRESS)
        sound (&event, user_data);
      follow_event (self, &event);
    }
}

double
tactus_run_get_age (const TactusRun *self, double time)
{
  return MAX (self->time - time, 0) / (self->setup.speed > 0 ? self->setup.speed : 1);
}

double
tactus_run_get_rest (const TactusRun *self, int input)
{
  return tactus_game_is_down (self->game, input)
             ? 0
             : tactus_run_get_age (self, get_touch (self, input)->moved);
}

double
tactus_run_get_time_since_hit (const TactusRun *self, int input)
{
  return tactus_game_is_down (self->game, input) && tactus_game_get_hold (self->game, input) != NULL
             ? 0
             : tactus_run_get_age (self, get_touch (self, input)->hit);
}
