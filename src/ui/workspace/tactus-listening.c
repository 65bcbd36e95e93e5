/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workspace/tactus-listening.h"

#include "ui/tactus-settings.h"

#define SHORTEST_LOOP_SECONDS 0.01

struct _TactusListening
{
  GObject parent_instance;

  TactusPlayer *player;
  TactusEditor *editor;
  TactusPace pace;
  TactusPosition loop_ends[2]; /* in either order; the same when there is no loop */
};

G_DEFINE_FINAL_TYPE (TactusListening, tactus_listening, G_TYPE_OBJECT)

static void
apply_settings (TactusListening *self)
{
  static const char *const volumes[TACTUS_N_CUE_KINDS] = {
    [TACTUS_CUE_FILE] = "music-volume",
    [TACTUS_CUE_HIT] = "hit-volume",
    [TACTUS_CUE_CLICK] = "metronome-volume",
  };
  GSettings *settings = tactus_settings_get ();

  for (guint kind = 0; kind < TACTUS_N_CUE_KINDS; kind++)
    tactus_player_set_gain (self->player, kind,
                            g_settings_get_int (settings, volumes[kind]) / 100.0);

  tactus_player_set_latency (self->player,
                             g_settings_get_int (settings, "output-latency") / 1000.0);
}

static void
update_pace (TactusListening *self)
{
  const TactusTimeMap *map = tactus_editor_get_state (self->editor)->map;
  double one = tactus_time_map_get_time (map, self->loop_ends[0]);
  double other = tactus_time_map_get_time (map, self->loop_ends[1]);
  gboolean loops = ABS (one - other) >= SHORTEST_LOOP_SECONDS;

  self->pace.loop_start = loops ? MIN (one, other) : 0;
  self->pace.loop_end = loops ? MAX (one, other) : 0;
  tactus_player_set_pace (self->player, &self->pace);
}

static void
editor_changed_cb (TactusListening *self, guint what)
{
  if (what & TACTUS_CHANGE_CHART)
    tactus_listening_end_loop (self);
  else if (what & TACTUS_CHANGE_SONG)
    update_pace (self);
}

static void
tactus_listening_finalize (GObject *object)
{
  TactusListening *self = TACTUS_LISTENING (object);

  g_clear_object (&self->player);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (tactus_listening_parent_class)->finalize (object);
}

static void
tactus_listening_class_init (TactusListeningClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_listening_finalize;
}

static void
tactus_listening_init (TactusListening *self)
{
  self->pace = TACTUS_USUAL_PACE;
  self->loop_ends[0] = self->loop_ends[1] = TACTUS_POSITION (0, 0, 1);
}

TactusListening *
tactus_listening_new (TactusPlayer *player, TactusEditor *editor)
{
  TactusListening *self = g_object_new (TACTUS_TYPE_LISTENING, NULL);

  self->player = g_object_ref (player);
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tactus_settings_get (), "changed", G_CALLBACK (apply_settings), self,
                           G_CONNECT_SWAPPED);
  apply_settings (self);

  return self;
}

guint
tactus_listening_get_speed (TactusListening *self)
{
  return self->pace.speed;
}

void
tactus_listening_set_speed (TactusListening *self, int speed)
{
  self->pace.speed = CLAMP (speed, TACTUS_LEAST_SPEED, TACTUS_MOST_SPEED);
  update_pace (self);
}

void
tactus_listening_start_loop (TactusListening *self, double time)
{
  const TactusEditorState *state = tactus_editor_get_state (self->editor);

  self->loop_ends[0] = state->anchor;
  self->loop_ends[1] = state->cursor;

  if (tactus_position_compare (state->anchor, state->cursor) == 0)
    {
      double part;
      guint measure = tactus_time_map_locate (state->map, state->path, time, &part);

      self->loop_ends[0] = TACTUS_POSITION (measure, 0, 1);
      self->loop_ends[1] =
          TACTUS_POSITION (tactus_time_map_next (state->map, state->path, measure + 1), 0, 1);
    }

  update_pace (self);
}

void
tactus_listening_end_loop (TactusListening *self)
{
  self->loop_ends[1] = self->loop_ends[0];
  update_pace (self);
}

gboolean
tactus_listening_get_loop (TactusListening *self, double *start, double *end)
{
  if (start != NULL)
    *start = self->pace.loop_start;
  if (end != NULL)
    *end = self->pace.loop_end;

  return self->pace.loop_end > self->pace.loop_start;
}

double
tactus_listening_confine (TactusListening *self, double time)
{
  double start, end;

  return tactus_listening_get_loop (self, &start, &end)
                 && (time < start || time > end - SHORTEST_LOOP_SECONDS)
             ? start
             : time;
}

void
tactus_listening_scrub (TactusListening *self, double time)
{
  if (g_settings_get_boolean (tactus_settings_get (), "scrub"))
    tactus_player_scrub (self->player, time);
}
