/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-step-input.h"
#include "edit/tactus-editor-notes.h"

#include "ui/dialogs/tactus-lane-keys-dialog.h"
#include "ui/play/tactus-play-input.h"
#include "ui/tactus-settings.h"
#include "ui/window/tactus-lane-keyboard.h"
#include "ui/window/tactus-window-private.h"

/* The 2P view, sound names and step input. The window owns this. */
typedef struct
{
  TactusWindow *window;
  TactusStepInput *input;
  gboolean is_on;
  GHashTable *down; /* from a key's code to its lane */
} Stepping;

static void
stepping_free (gpointer data)
{
  Stepping *self = data;

  tactus_step_input_free (self->input);
  g_hash_table_unref (self->down);
  g_free (self);
}

static void
release_all (Stepping *self)
{
  g_hash_table_remove_all (self->down);
  if (self->window->workspace != NULL)
    tactus_step_input_release_all (self->input);
}

static void
audition (TactusWorkspace *workspace, int lane)
{
  g_autoptr (GArray) chord = tactus_editor_list_selected (tactus_workspace_get_editor (workspace));

  for (guint i = 0; i < chord->len; i++)
    if (g_array_index (chord, TactusPlacedNote, i).note.lane == lane)
      tactus_workspace_audition (workspace, &g_array_index (chord, TactusPlacedNote, i));
}

static gboolean
key_pressed_cb (GtkEventController *controller,
                guint key,
                guint code,
                GdkModifierType modifiers,
                Stepping *self)
{
  TactusWorkspace *workspace = self->window->workspace;
  g_autoptr (GError) error = NULL;
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  int lane;

  if (!self->is_on || GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self->window))))
    return GDK_EVENT_PROPAGATE;

  /* A key that is held repeats. */
  if (g_hash_table_contains (self->down, GUINT_TO_POINTER (code)))
    return GDK_EVENT_STOP;

  lane = tactus_lane_keyboard_find_lane (tactus_workspace_get_state (workspace), event);
  if (lane >= 0 && tactus_player_is_waiting (tactus_workspace_get_player (workspace)))
    return GDK_EVENT_STOP;

  if (lane >= 0)
    {
      g_hash_table_insert (self->down, GUINT_TO_POINTER (code), GINT_TO_POINTER (lane));
      if (tactus_workspace_is_playing (workspace))
        tactus_step_input_play (
            self->input, lane,
            tactus_player_get_time_before (tactus_workspace_get_player (workspace),
                                           tactus_play_input_get_age (event)));
      else if (tactus_step_input_press (self->input, lane, &error))
        audition (workspace, lane);
    }
  else if ((key == GDK_KEY_Up || key == GDK_KEY_Down) && tactus_step_input_has_chord (self->input))
    tactus_step_input_stretch (self->input, key == GDK_KEY_Up ? 1 : -1, &error);
  else
    {
      /* Any other command finds the chord finished, but Escape takes it back. */
      if (key != GDK_KEY_Escape)
        tactus_step_input_release_all (self->input);
      return GDK_EVENT_PROPAGATE;
    }

  if (error != NULL)
    tactus_workspace_say (workspace, error->message);

  return GDK_EVENT_STOP;
}

static void
key_released_cb (GtkEventController *controller,
                 guint key,
                 guint code,
                 GdkModifierType modifiers,
                 Stepping *self)
{
  gpointer lane;

  if (g_hash_table_steal_extended (self->down, GUINT_TO_POINTER (code), NULL, &lane))
    tactus_step_input_release (self->input, GPOINTER_TO_INT (lane));
}

static void
redraw (TactusWindow *window)
{
  if (window->workspace != NULL)
    tactus_workspace_announce (window->workspace, TACTUS_CHANGE_TOOLS);
}

static void
step_input_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  Stepping *self = user_data;

  release_all (self);
  self->is_on = g_variant_get_boolean (value);
  g_simple_action_set_state (action, value);
  redraw (self->window);
}

static void
view_2p_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  Stepping *self = user_data;

  g_simple_action_set_state (action, value);
  tactus_editor_set_2p_view (tactus_workspace_get_editor (self->window->workspace),
                             g_variant_get_boolean (value));
}

static void
lane_keys_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  /* The dialog takes the keys that a game or a recording needs. */
  g_action_group_activate_action (user_data, "leave-game", NULL);
  g_action_group_change_action_state (user_data, "record", g_variant_new_boolean (FALSE));
  tactus_lane_keys_dialog_show (user_data, tactus_window_get_family (user_data));
}

void
tactus_window_init_lanes (TactusWindow *window)
{
  static const GActionEntry actions[] = {
    { "step-input", NULL, NULL, "false", step_input_cb },
    { "view-2p", NULL, NULL, "false", view_2p_cb },
  };
  g_autoptr (GAction) names = NULL;
  GtkEventController *keys;
  Stepping *self;

  g_action_map_add_action_entries (G_ACTION_MAP (window),
                                   &(GActionEntry){ "lane-keys", lane_keys_cb }, 1, window);
  if (tactus_window_get_family (window) != TACTUS_FAMILY_KEYS)
    return;

  self = g_new (Stepping, 1);
  *self =
      (Stepping){ .window = window,
                  .input = tactus_step_input_new (tactus_workspace_get_editor (window->workspace)),
                  .down = g_hash_table_new (NULL, NULL) };
  g_object_set_data_full (G_OBJECT (window), "stepping", self, stepping_free);

  keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect (keys, "key-released", G_CALLBACK (key_released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);

  /* Keys that come up elsewhere are never reported. */
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (release_all), self);

  names = g_settings_create_action (tactus_settings_get (), "show-sound-names");
  g_action_map_add_action (G_ACTION_MAP (window), names);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (tactus_settings_get (), "changed::show-sound-names", G_CALLBACK (redraw),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_object (tactus_settings_get (), "changed::lane-keys", G_CALLBACK (redraw),
                           window, G_CONNECT_SWAPPED);
}
