/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-game-scene.h"

#include <math.h>

#include "model/tactus-sorted.h"
#include "play/tactus-game-private.h"
#include "play/tactus-keys-scroll.h"

#define PIXELS_BELOW 64 /* how far past the judgement line notes are still listed */

struct _TactusGameScene
{
  const TactusGame *game;
  TactusScene *paths[TACTUS_N_PATHS];
};

typedef struct
{
  const TactusGame *game;
  TactusPath path;
} Watch;

TactusGameScene *
tactus_game_scene_new (const TactusGame *game)
{
  TactusGameScene *self = g_new0 (TactusGameScene, 1);
  guint n_paths = tactus_time_map_count_paths (game->map);

  self->game = game;
  for (guint path = 0; path < n_paths && game->keys == NULL; path++)
    self->paths[path] = tactus_scene_new (game->map, path);

  return self;
}

void
tactus_game_scene_free (TactusGameScene *self)
{
  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    g_clear_pointer (&self->paths[path], tactus_scene_free);

  g_free (self);
}

static gboolean
is_shown (guint measure, guint index, TactusSceneItem *item, gpointer data)
{
  const Watch *watch = data;
  const TactusGameNote *note;

  if (tactus_game_get_path_at (watch->game, measure) != watch->path
      || item->kind == TACTUS_NOTE_AD_LIB)
    return FALSE;
  if (item->kind == TACTUS_SCENE_BAR_LINE)
    return TRUE;

  note = &tactus_game_get_target (watch->game, watch->path, index)->note;
  item->count = (int) (note->count - MIN (note->hits, note->count));

  return note->state != TACTUS_NOTE_STATE_GONE;
}

static double
find_last_hit (const TactusGame *game, double time)
{
  for (guint i = game->events->len; i-- > 0;)
    {
      const TactusGameEvent *event = &g_array_index (game->events, TactusGameEvent, i);

      if (event->time < time - 1)
        break;
      if (event->kind == TACTUS_GAME_JUDGEMENT && event->grade < TACTUS_GRADE_MISS)
        return MIN (event->time, time);
    }

  return -INFINITY;
}

TactusSceneMoment
tactus_game_scene_show (const TactusGameScene *self, double time, GArray *items, guint limit)
{
  const TactusGame *game = self->game;
  TactusSceneMoment moment = { 0 };
  guint end = items->len + MIN (limit, G_MAXUINT - items->len);

  /* The path being played goes first, because its notes are the nearest. */
  for (guint i = 0; i < TACTUS_N_PATHS; i++)
    {
      Watch watch = { game, (game->status.path + i) % TACTUS_N_PATHS };
      TactusSceneMoment shown;

      if (self->paths[watch.path] == NULL)
        continue;

      shown = tactus_scene_show_chosen (self->paths[watch.path], time, items, end - items->len,
                                        is_shown, &watch);
      if (i == 0)
        moment = shown;
    }

  moment.combo = game->status.combo;
  moment.since_hit = time - find_last_hit (game, time);

  return moment;
}

TactusKeysMoment
tactus_game_scene_get_moment (const TactusGameScene *self, double time, double speed)
{
  TactusKeysMoment moment = tactus_keys_scene_get_moment (self->game->keys, time, speed);

  moment.combo = self->game->status.combo;

  return moment;
}

guint
tactus_game_scene_list_notes (const TactusGameScene *self,
                              const TactusKeysMoment *moment,
                              int x,
                              double height,
                              TactusKeysNote *notes,
                              guint limit)
{
  const GArray *lane = tactus_keys_scene_get_lane (self->game->keys, x);
  double scale = moment->pixels_per_tick;
  double lowest = moment->tick - PIXELS_BELOW / fmax (scale, 0.1);
  guint count = 0;

  if (lane == NULL)
    return 0;

  for (guint i = MAX (tactus_count_before (lane, lowest), 1) - 1; i < lane->len && count < limit;
       i++)
    {
      const TactusLaneNote *note = &g_array_index (lane, TactusLaneNote, i);
      TactusNoteState state = tactus_game_get_target (self->game, x, i)->note.state;
      TactusKeysNote shown = { (note->tick - moment->tick) * scale,
                               (note->end_tick - moment->tick) * scale };

      if (shown.head > height)
        break;

      if (state == TACTUS_NOTE_STATE_ENGAGED)
        shown = (TactusKeysNote){ 0, MAX (shown.tail, 0) };
      if (state != TACTUS_NOTE_STATE_GONE && note->end_tick >= lowest)
        notes[count++] = shown;
    }

  return count;
}
