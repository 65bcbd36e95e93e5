/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-command.h"
#include "ui/canvas/tactus-spectrum-view.h"
#include "ui/play/tactus-play-input.h"
#include "ui/tactus-actions.h"
#include "ui/tactus-settings.h"
#include "ui/window/tactus-window-private.h"

#define ZOOM_STEP 1.5
#define PLAYER_SPEED_STEP 25

static TactusWorkspace *
get_workspace (gpointer window)
{
  return TACTUS_WINDOW (window)->workspace;
}

/* What is typed in a panel's row is meant for the chart as it is before a command. */
static void
commit_row (TactusWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (GTK_IS_TEXT (focus) && gtk_widget_get_ancestor (focus, ADW_TYPE_PREFERENCES_ROW) != NULL)
    tactus_window_finish_typing (self);
}

static void
command_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GdkEvent *key = gtk_event_controller_get_current_event (
      GTK_EVENT_CONTROLLER (TACTUS_WINDOW (user_data)->shortcuts));

  commit_row (user_data);
  tactus_workspace_run_for_key (get_workspace (user_data), g_action_get_name (G_ACTION (action)),
                                parameter != NULL ? g_variant_get_string (parameter, NULL) : NULL,
                                tactus_play_input_get_age (key));
}

static void
play_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  (g_variant_get_boolean (value) ? tactus_workspace_play
                                 : tactus_workspace_stop) (get_workspace (user_data));
}

static void
replay_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_workspace_replay (get_workspace (user_data));
}

static void
play_demo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TactusEditorState *state = tactus_workspace_get_state (get_workspace (user_data));

  tactus_workspace_seek (get_workspace (user_data),
                         tactus_song_get_number (state->song, state->chart, "DEMOSTART", 0));
}

/* "select", "draw" for the kind of note last used, or a taiko symbol. */
static void
tool_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  TactusWorkspace *workspace = get_workspace (user_data);
  const char *tool = g_variant_get_string (value, NULL);
  TactusNote note = { .kind = g_ascii_isalnum (tool[0]) && tool[1] == '\0' ? tool[0] : 0 };

  if (tactus_workspace_get_state (workspace)->song->family == TACTUS_FAMILY_TAIKO
      && tactus_note_has (&note, TACTUS_TRAIT_SINGLE | TACTUS_TRAIT_LONG))
    tactus_editor_set_brush (tactus_workspace_get_editor (workspace), note.kind);

  tactus_workspace_set_drawing (workspace, !g_str_equal (tool, "select"));
}

static void
show_preview_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  g_simple_action_set_state (action, value);
  tactus_workspace_show_preview (get_workspace (user_data), g_variant_get_boolean (value));
}

static void
step_player_speed_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gboolean raises = g_str_has_prefix (g_action_get_name (G_ACTION (action)), "raise");
  int speed = g_settings_get_int (tactus_settings_get (), "player-speed");

  /* The action passes over a speed that is out of the setting's range. */
  g_action_group_change_action_state (
      user_data, "player-speed",
      g_variant_new_int32 (speed + (raises ? PLAYER_SPEED_STEP : -PLAYER_SPEED_STEP)));
}

static void
snap_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  tactus_workspace_run (get_workspace (user_data), "set-snap", g_variant_get_string (value, NULL));
}

static void
chart_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  const TactusEditorState *state;

  commit_row (user_data);
  state = tactus_workspace_get_state (get_workspace (user_data));
  if (g_variant_get_uint32 (value) < state->song->charts->len)
    tactus_editor_show_chart (tactus_workspace_get_editor (get_workspace (user_data)),
                              g_variant_get_uint32 (value), state->path);
}

static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWorkspace *workspace = get_workspace (user_data);
  TactusViewport *viewport = tactus_workspace_get_viewport (workspace);
  const char *name = g_action_get_name (G_ACTION (action));
  double cursor = tactus_viewport_to_pixel (viewport, tactus_workspace_get_time (workspace));
  double pivot = cursor >= 0 && cursor <= viewport->length ? cursor : viewport->length / 2;

  if (g_str_equal (name, "zoom-fit"))
    tactus_viewport_fit (viewport);
  else if (g_str_equal (name, "zoom-reset"))
    tactus_viewport_zoom_by (viewport, tactus_workspace_get_usual_zoom (workspace) / viewport->zoom,
                             pivot);
  else
    tactus_viewport_zoom_by (viewport, g_str_equal (name, "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP,
                             pivot);

  tactus_workspace_announce (workspace, TACTUS_CHANGE_VIEW);
}

static void
update_states (TactusWindow *self)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  char symbol[] = { (char) state->brush, '\0' };
  const char *brush = state->brush == TACTUS_NOTE_KEY ? "draw" : symbol;

  tactus_action_show_state (self, "play",
                            g_variant_new_boolean (tactus_workspace_is_playing (self->workspace)));
  tactus_action_show_state (
      self, "tool",
      g_variant_new_string (tactus_workspace_is_drawing (self->workspace) ? brush : "select"));
  tactus_action_show_state (self, "snap", g_variant_new_printf ("1/%u", state->snap));
  tactus_action_show_state (self, "chart", g_variant_new_uint32 (state->chart));
}

static void
update_commands (TactusWindow *self)
{
  for (const TactusCommandGroup *group = tactus_command_groups; group->title != NULL; group++)
    for (const TactusCommand *command = group->commands; command->name != NULL; command++)
      tactus_action_enable (
          self, command->name,
          tactus_command_is_enabled (command, tactus_workspace_get_editor (self->workspace)));
}

static void
workspace_changed_cb (TactusWindow *self, guint what)
{
  if (what & (TACTUS_CHANGE_PLAYING | TACTUS_CHANGE_TOOLS | TACTUS_CHANGE_CHART))
    update_states (self);
  if ((what & (TACTUS_CHANGE_HISTORY | TACTUS_CHANGE_SELECTION))
      && !tactus_editor_is_in_gesture (tactus_workspace_get_editor (self->workspace)))
    update_commands (self);
}

void
tactus_window_init_editing (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "play", NULL, NULL, "false", play_cb },
    { "replay", replay_cb },
    { "play-demo", play_demo_cb },
    { "tool", NULL, "s", "'select'", tool_cb },
    { "snap", NULL, "s", "''", snap_cb },
    { "chart", NULL, "u", "uint32 0", chart_cb },
    { "show-preview", NULL, NULL, "true", show_preview_cb },
    { "raise-player-speed", step_player_speed_cb },
    { "lower-player-speed", step_player_speed_cb },
    { "zoom-in", zoom_cb },
    { "zoom-out", zoom_cb },
    { "zoom-fit", zoom_cb },
    { "zoom-reset", zoom_cb },
  };
  g_autoptr (GAction) player_speed =
      g_settings_create_action (tactus_settings_get (), "player-speed");

  g_action_map_add_action (G_ACTION_MAP (self), player_speed);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  tactus_spectrum_view_add_actions (G_ACTION_MAP (self), self->workspace);

  for (const TactusCommandGroup *group = tactus_command_groups; group->title != NULL; group++)
    for (const TactusCommand *command = group->commands; command->name != NULL; command++)
      g_action_map_add_action_entries (
          G_ACTION_MAP (self),
          &(GActionEntry){ command->name, command_cb, command->example != NULL ? "s" : NULL }, 1,
          self);

  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), self);
  workspace_changed_cb (self, G_MAXUINT);
}
