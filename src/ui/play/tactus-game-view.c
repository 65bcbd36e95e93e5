/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-game-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-shown-lanes.h"
#include "ui/play/tactus-play-input.h"
#include "ui/play/tactus-stage.h"
#include "ui/tactus-application.h"

#define NOTICE_DELAY_MICROSECONDS 400000
#define RUN_OUT_SECONDS 0.5

/* A keysound on the very start may be scheduled a rounding error before it. */
#define START_MARGIN 1e-6

struct _TactusGameView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *play_button;
  GtkWidget *autoplay_button;
  AdwToastOverlay *toasts;
  TactusStage *stage;
  GtkLabel *speed;
  GtkLabel *notice;

  TactusWorkspace *workspace;
  TactusPlayer *player;
  TactusPlayInput *input;
  GCancellable *loading;
  TactusRun *run; /* NULL while it loads */
  TactusPosition position;
  TactusPhase phase;
  gboolean has_player;
  gint64 moved_at; /* when the game began, or its clock last ran */
  double over_at;
};

typedef struct
{
  TactusTimeMap *map;
  TactusGameSetup setup;
} Job;

static guint phase_changed_signal;

G_DEFINE_FINAL_TYPE (TactusGameView, tactus_game_view, ADW_TYPE_BIN)

static void
set_phase (TactusGameView *self, TactusPhase phase)
{
  if (self->phase == phase)
    return;

  self->phase = phase;
  g_signal_emit (self, phase_changed_signal, 0);
}

static void
sound_cb (const TactusGameEvent *press, gpointer player)
{
  tactus_player_strike (player, press->input, press->cues, press->n_cues);
}

static void
input_cb (int input, gboolean is_press, double time, gpointer user_data)
{
  TactusGameView *self = user_data;

  if (self->has_player)
    tactus_run_play (self->run, input, is_press, time, sound_cb, self->player);
}

static gboolean
has_sounds (TactusGameView *self)
{
  return tactus_workspace_get_schedule (self->workspace) != NULL
         && tactus_sound_bank_get_progress (tactus_workspace_get_sounds (self->workspace)) >= 1;
}

static void
take_player (TactusGameView *self)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  g_autoptr (GArray) lanes = g_array_copy (state->lanes);
  guint speed = tactus_listening_get_speed (tactus_workspace_get_listening (self->workspace));

  /* In a keys chart, autoplay sounds just as the editor does. */
  g_array_set_size (lanes, self->run->setup.autoplay || state->song->family == TACTUS_FAMILY_TAIKO
                               ? 0
                               : tactus_shown_lanes_count_played (state->lanes));
  tactus_player_leave_out (self->player, lanes, self->run->setup.start - START_MARGIN);
  tactus_player_set_pace (self->player, &(TactusPace){ .speed = speed });
  self->has_player = TRUE;
  self->run->count_in =
      tactus_workspace_count_in (self->workspace, self->position, self->run->hits);
}

static void
return_player (TactusGameView *self)
{
  TactusListening *listening = tactus_workspace_get_listening (self->workspace);

  if (!self->has_player)
    return;

  self->has_player = FALSE;
  if (tactus_workspace_is_playing (self->workspace))
    tactus_workspace_tick (self->workspace);
  tactus_workspace_stop (self->workspace);
  tactus_player_leave_out (self->player, NULL, 0);

  /* This brings back the loop. */
  tactus_listening_set_speed (listening, (int) tactus_listening_get_speed (listening));
}

/* The game knows no clock but the device's, so it stands still for as long as that does. */
static void
follow_player (TactusGameView *self)
{
  TactusRun *run = self->run;
  double time = tactus_player_get_time (self->player);

  if (time != run->time)
    self->moved_at = g_get_monotonic_time ();

  tactus_run_show (run, time);
  if (!run->status->is_over || run->time < run->setup.start)
    self->over_at = run->time;

  if (tactus_run_get_age (run, self->over_at) > RUN_OUT_SECONDS
      || !tactus_workspace_is_playing (self->workspace))
    {
      return_player (self);
      tactus_editor_set_cursor (tactus_workspace_get_editor (self->workspace), self->position);
      set_phase (self, TACTUS_PHASE_OVER);
    }
  else if (run->time >= run->setup.start)
    set_phase (self, TACTUS_PHASE_PLAYING);
  else
    set_phase (self, TACTUS_PHASE_COUNTING);

  gtk_widget_queue_draw (GTK_WIDGET (self->stage));
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  TactusGameView *self = TACTUS_GAME_VIEW (widget);
  gboolean is_slow;

  if (self->phase == TACTUS_PHASE_WAITING && !self->has_player && self->run != NULL
      && has_sounds (self))
    take_player (self);
  if (self->has_player)
    follow_player (self);

  is_slow = self->phase != TACTUS_PHASE_OVER
            && g_get_monotonic_time () - self->moved_at > NOTICE_DELAY_MICROSECONDS;
  gtk_widget_set_visible (GTK_WIDGET (self->notice), is_slow);
  if (is_slow)
    gtk_label_set_label (self->notice,
                         self->has_player ? _ ("Waiting for the sound device…") : _ ("Loading…"));

  return G_SOURCE_CONTINUE;
}

static void
job_free (Job *job)
{
  tactus_time_map_unref (job->map);
  g_free (job);
}

static void
load_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, tactus_run_new (job->map, &job->setup),
                         (GDestroyNotify) tactus_run_free);
}

static void
loaded_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusRun *run = g_task_propagate_pointer (G_TASK (result), NULL);
  TactusGameView *self = user_data;
  const TactusEditorState *state;

  /* It was cancelled, and the view may be gone. */
  if (run == NULL)
    return;

  state = tactus_workspace_get_state (self->workspace);
  run->count_in = tactus_count_in_plan (state->map, self->position,
                                        (guint) lround (run->setup.speed * TACTUS_USUAL_SPEED));
  run->time = run->count_in.start;
  self->run = run;
  tactus_stage_set_run (self->stage, state, run);
}

static void
drop_run (TactusGameView *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->run, tactus_run_free);
}

void
tactus_game_view_stop (TactusGameView *self)
{
  return_player (self);
  tactus_stage_set_run (self->stage, NULL, NULL);
  drop_run (self);
}

/* The header bar names this way of playing, and offers the other. */
static void
show_mode (TactusGameView *self, gboolean autoplay)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  g_autofree char *chart = tactus_song_describe_chart (state->song, state->chart);
  g_autofree char *subtitle =
      g_strconcat (chart, " · ", autoplay ? _ ("Autoplay") : _ ("Test Play"), NULL);

  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_visible (self->play_button, autoplay);
  gtk_widget_set_visible (self->autoplay_button, !autoplay);
}

void
tactus_game_view_start (TactusGameView *self, TactusPosition position, gboolean autoplay)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  guint speed = tactus_listening_get_speed (tactus_workspace_get_listening (self->workspace));
  g_autofree char *percent = g_strdup_printf (_ ("%u%%"), speed);
  g_autoptr (GTask) task = NULL;
  Job *job = g_new (Job, 1);

  tactus_game_view_stop (self);
  tactus_editor_set_cursor (tactus_workspace_get_editor (self->workspace), position);
  self->position = position;
  self->moved_at = g_get_monotonic_time ();
  self->loading = g_cancellable_new ();
  set_phase (self, TACTUS_PHASE_WAITING);

  gtk_label_set_label (self->speed, percent);
  show_mode (self, autoplay);
  gtk_widget_grab_focus (GTK_WIDGET (self->stage));

  *job = (Job){ tactus_time_map_ref (state->map),
                { .start = tactus_time_map_get_time (state->map, position),
                  .speed = (double) speed / TACTUS_USUAL_SPEED,
                  .path = state->path,
                  .autoplay = autoplay } };
  task = g_task_new (NULL, self->loading, loaded_cb, self);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, load_worker);
}

TactusPhase
tactus_game_view_get_phase (TactusGameView *self)
{
  return self->phase;
}

TactusResults *
tactus_game_view_dup_results (TactusGameView *self)
{
  return self->run != NULL && self->phase >= TACTUS_PHASE_PLAYING
             ? tactus_results_new (self->run->game)
             : NULL;
}

static void
message_cb (TactusGameView *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static void
tactus_game_view_dispose (GObject *object)
{
  TactusGameView *self = TACTUS_GAME_VIEW (object);

  G_OBJECT_CLASS (tactus_game_view_parent_class)->dispose (object);

  drop_run (self);
  g_clear_pointer (&self->input, tactus_play_input_free);
  g_clear_object (&self->workspace);
}

static void
tactus_game_view_class_init (TactusGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_game_view_dispose;
  phase_changed_signal = g_signal_new ("phase-changed", TACTUS_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TACTUS_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusGameView, title);
  gtk_widget_class_bind_template_child (widget_class, TactusGameView, play_button);
  gtk_widget_class_bind_template_child (widget_class, TactusGameView, autoplay_button);
  gtk_widget_class_bind_template_child (widget_class, TactusGameView, toasts);
  gtk_widget_class_bind_template_child (widget_class, TactusGameView, stage);
  gtk_widget_class_bind_template_child (widget_class, TactusGameView, speed);
  gtk_widget_class_bind_template_child (widget_class, TactusGameView, notice);
}

static void
tactus_game_view_init (TactusGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
}

TactusGameView *
tactus_game_view_new (GtkWindow *window, TactusWorkspace *workspace, const char *title)
{
  TactusGameView *self = g_object_new (TACTUS_TYPE_GAME_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->player = tactus_workspace_get_player (workspace);
  self->input = tactus_play_input_new (window, workspace, input_cb, self);
  adw_window_title_set_title (self->title, title);
  g_signal_connect_object (workspace, "message", G_CALLBACK (message_cb), self, G_CONNECT_SWAPPED);

  return self;
}
