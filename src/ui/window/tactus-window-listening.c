/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-latency-dialog.h"
#include "ui/tactus-actions.h"
#include "ui/tactus-settings.h"
#include "ui/window/tactus-window-private.h"

#define SPEED_STEP 25

static TactusListening *
get_listening (TactusWindow *self)
{
  return tactus_workspace_get_listening (self->workspace);
}

static void
speed_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  TactusWindow *self = user_data;

  tactus_listening_set_speed (get_listening (self), g_variant_get_int32 (value));
  tactus_workspace_announce (self->workspace, TACTUS_CHANGE_PLAYING);
}

static void
step_speed_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  int speed = (int) tactus_listening_get_speed (get_listening (user_data));
  int steps = g_str_equal (g_action_get_name (G_ACTION (action)), "play-faster")
                  ? speed / SPEED_STEP + 1
                  : (speed - 1) / SPEED_STEP;

  g_action_group_change_action_state (user_data, "speed", g_variant_new_int32 (steps * SPEED_STEP));
}

static void
loop_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  TactusWindow *self = user_data;
  double time = tactus_workspace_get_time (self->workspace);

  if (g_variant_get_boolean (value))
    tactus_listening_start_loop (get_listening (self), time);
  else
    tactus_listening_end_loop (get_listening (self));

  if (tactus_workspace_is_playing (self->workspace)
      && tactus_listening_confine (get_listening (self), time) != time)
    tactus_workspace_seek (self->workspace, time);

  tactus_workspace_announce (self->workspace, TACTUS_CHANGE_PLAYING | TACTUS_CHANGE_VIEW);
}

static void
calibrate_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_workspace_stop (TACTUS_WINDOW (user_data)->workspace);
  tactus_latency_dialog_show (user_data);
}

static void
workspace_changed_cb (TactusWindow *self, guint what)
{
  if (!(what & (TACTUS_CHANGE_PLAYING | TACTUS_CHANGE_CHART | TACTUS_CHANGE_SONG)))
    return;

  tactus_action_show_state (
      self, "speed", g_variant_new_int32 ((int) tactus_listening_get_speed (get_listening (self))));
  tactus_action_show_state (
      self, "loop",
      g_variant_new_boolean (tactus_listening_get_loop (get_listening (self), NULL, NULL)));
}

void
tactus_window_init_listening (TactusWindow *self)
{
  static const char *const switches[] = { "metronome", "scrub" };
  static const GActionEntry actions[] = {
    { "speed", NULL, "i", "100", speed_cb }, { "play-slower", step_speed_cb },
    { "play-faster", step_speed_cb },        { "loop", NULL, NULL, "false", loop_cb },
    { "calibrate-latency", calibrate_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (tactus_settings_get (), switches[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }

  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), self);
}
