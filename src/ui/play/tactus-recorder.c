/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-recorder.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-classic.h"
#include "edit/tactus-grid.h"
#include "ui/canvas/tactus-timeline.h"
#include "ui/play/tactus-play-input.h"
#include "ui/play/tactus-take-bar.h"
#include "ui/tactus-actions.h"
#include "ui/window/tactus-window-private.h"

/* How long before a loop comes round the notes of its last pass begin to be heard. */
#define SCHEDULING_SECONDS 0.15

struct _TactusRecorder
{
  TactusPanel parent_instance;

  TactusTake *take;       /* while recording and reviewing */
  TactusPlayInput *input; /* while recording */
  TactusCountIn count_in;
  guint number; /* of the count-in; 0 after it */
  guint pass;
};

G_DEFINE_FINAL_TYPE (TactusRecorder, tactus_recorder, TACTUS_TYPE_PANEL)

static TactusWindow *
get_window (TactusRecorder *self)
{
  return TACTUS_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
update_bar (TactusRecorder *self)
{
  TactusTakeSummary summary = tactus_take_summarise (self->take);
  TactusTakeBar *bar = TACTUS_TAKE_BAR (adw_bin_get_child (ADW_BIN (self)));

  if (self->input == NULL)
    tactus_take_bar_show_review (bar, &summary);
  else if (self->number > 0)
    tactus_take_bar_show_count_in (bar, tactus_panel_get_state (self), self->number);
  else
    tactus_take_bar_show_recording (bar, &summary);
}

static void
show_stage (TactusRecorder *self)
{
  gboolean has_take = self->take != NULL;

  tactus_action_show_state (get_window (self), "record",
                            g_variant_new_boolean (self->input != NULL));
  tactus_action_enable (get_window (self), "keep-take", has_take);
  tactus_action_enable (get_window (self), "discard-take", has_take);
  tactus_action_enable (get_window (self), "retake", has_take);

  if (has_take != (adw_bin_get_child (ADW_BIN (self)) != NULL))
    adw_bin_set_child (ADW_BIN (self), has_take ? g_object_new (TACTUS_TYPE_TAKE_BAR, NULL) : NULL);
  if (has_take)
    update_bar (self);
}

/* In Classic mode the song plays the note's sound anyway. */
static void
sound_press (TactusRecorder *self, int input)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (self);
  const TactusEditorState *state = tactus_panel_get_state (self);

  if (state->song->family == TACTUS_FAMILY_TAIKO)
    tactus_player_audition_hit (tactus_workspace_get_player (workspace),
                                tactus_drum_input_is_don (input) ? TACTUS_HIT_DON : TACTUS_HIT_KA);
  else if (!tactus_editor_is_classic (tactus_panel_get_editor (self)))
    tactus_workspace_audition_sound (workspace,
                                     tactus_chart_get_sound_name (state->map->chart, state->sound));
}

static void
input_cb (int input, gboolean is_press, double time, gpointer user_data)
{
  TactusRecorder *self = user_data;

  if (is_press)
    sound_press (self, input);

  (is_press ? tactus_take_press : tactus_take_release) (self->take, input, time);
}

/* The cursor, or the loop's start if the cursor lies outside the loop. */
static TactusPosition
find_start (TactusRecorder *self)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  double cursor = tactus_time_map_get_time (state->map, state->cursor);
  double time = tactus_listening_confine (
      tactus_workspace_get_listening (tactus_panel_get_workspace (self)), cursor);

  return time == cursor ? state->cursor
                        : tactus_grid_find_played (state->map, state->path, state->snap, time);
}

static void
start_recording (TactusRecorder *self)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (self);
  TactusListening *listening = tactus_workspace_get_listening (workspace);
  TactusPace pace = { .speed = tactus_listening_get_speed (listening) };

  /* That keeps a take which was under review. */
  tactus_window_finish_typing (get_window (self));
  tactus_workspace_stop (workspace);

  tactus_listening_get_loop (listening, &pace.loop_start, &pace.loop_end);
  self->count_in = tactus_workspace_count_in (workspace, find_start (self), NULL);
  self->number = self->count_in.n_beats;
  self->pass = 0;
  self->take = tactus_take_new (tactus_panel_get_editor (self), self->count_in.end, &pace);
  self->input = tactus_play_input_new (GTK_WINDOW (get_window (self)), workspace, input_cb, self);
  tactus_workspace_set_recording (workspace, TRUE);
  show_stage (self);
}

static void
stop_listening (TactusRecorder *self)
{
  g_clear_pointer (&self->input, tactus_play_input_free);
  tactus_take_stop (self->take);
  tactus_workspace_set_recording (tactus_panel_get_workspace (self), FALSE);
}

static void
stop_recording (TactusRecorder *self)
{
  TactusTakeSummary summary;

  if (self->input == NULL)
    return;

  summary = tactus_take_summarise (self->take);
  stop_listening (self);
  show_stage (self);
  tactus_workspace_stop (tactus_panel_get_workspace (self));

  if (summary.n_notes + summary.n_left_out == 0)
    tactus_editor_end_gesture (tactus_panel_get_editor (self), FALSE);
}

static void
follow_playhead (TactusRecorder *self)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (self);
  double time = tactus_workspace_get_time (workspace);
  guint number = MIN (self->number, tactus_count_in_get_number (&self->count_in, time));
  guint pass;

  tactus_take_advance (self->take, time);
  pass = tactus_take_get_pass (self->take, SCHEDULING_SECONDS);

  if (pass != self->pass)
    {
      self->pass = pass;
      tactus_workspace_hear_edits (workspace);
    }

  if (number != self->number)
    {
      self->number = number;
      update_bar (self);
    }
}

static void
tactus_recorder_update (TactusPanel *panel, guint what)
{
  TactusRecorder *self = TACTUS_RECORDER (panel);

  if (self->take == NULL)
    return;

  /* Playing that has stopped or jumped, or has another speed or loop, no longer fits the take. */
  if ((what & TACTUS_CHANGE_PLAYING) || !tactus_take_is_open (self->take))
    stop_recording (self);

  if (!tactus_take_is_open (self->take))
    {
      g_clear_pointer (&self->take, tactus_take_free);
      show_stage (self);
      return;
    }

  if (what & TACTUS_CHANGE_TOOLS)
    tactus_take_follow_snap (self->take);
  if ((what & TACTUS_CHANGE_PLAYHEAD) && self->input != NULL)
    follow_playhead (self);
  if (what & TACTUS_CHANGE_SELECTION)
    update_bar (self);
}

static void
record_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  TactusRecorder *self = user_data;

  if (!g_variant_get_boolean (value))
    stop_recording (self);
  else if (self->input == NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    start_recording (self);
}

static void
decide_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const char *name = g_action_get_name (G_ACTION (action));

  tactus_workspace_stop (tactus_panel_get_workspace (user_data));
  tactus_editor_end_gesture (tactus_panel_get_editor (user_data), g_str_equal (name, "keep-take"));

  if (g_str_equal (name, "retake"))
    g_action_group_change_action_state (G_ACTION_GROUP (get_window (user_data)), "record",
                                        g_variant_new_boolean (TRUE));
}

static gboolean
key_pressed_cb (TactusRecorder *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_escape = key == GDK_KEY_Escape;

  if (self->take == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || (modifiers & gtk_accelerator_get_default_mod_mask ())
      || !(is_escape || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    return GDK_EVENT_PROPAGATE;

  if (self->input != NULL)
    stop_recording (self);
  else if (TACTUS_IS_TIMELINE (gtk_root_get_focus (GTK_ROOT (get_window (self)))))
    g_action_group_activate_action (G_ACTION_GROUP (get_window (self)),
                                    is_escape ? "discard-take" : "keep-take", NULL);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
tactus_recorder_attach (TactusPanel *panel)
{
  static const GActionEntry actions[] = {
    { "record", NULL, NULL, "false", record_cb },
    { "keep-take", decide_cb },
    { "discard-take", decide_cb },
    { "retake", decide_cb },
  };
  TactusRecorder *self = TACTUS_RECORDER (panel);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (get_window (self)), keys);
  g_action_map_add_action_entries (G_ACTION_MAP (get_window (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  show_stage (self);
}

/* What takes the editor's place needs the keys. The rest follows when this is shown again. */
static void
tactus_recorder_unmap (GtkWidget *widget)
{
  TactusRecorder *self = TACTUS_RECORDER (widget);

  if (self->input != NULL)
    stop_listening (self);

  GTK_WIDGET_CLASS (tactus_recorder_parent_class)->unmap (widget);
}

static void
tactus_recorder_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tactus_recorder_parent_class)->map (widget);
  show_stage (TACTUS_RECORDER (widget));
}

static void
tactus_recorder_dispose (GObject *object)
{
  g_clear_pointer (&TACTUS_RECORDER (object)->take, tactus_take_free);

  G_OBJECT_CLASS (tactus_recorder_parent_class)->dispose (object);
}

static void
tactus_recorder_class_init (TactusRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tactus_recorder_dispose;
  GTK_WIDGET_CLASS (klass)->map = tactus_recorder_map;
  GTK_WIDGET_CLASS (klass)->unmap = tactus_recorder_unmap;
  TACTUS_PANEL_CLASS (klass)->attach = tactus_recorder_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_recorder_update;
}

static void
tactus_recorder_init (TactusRecorder *self)
{
}
