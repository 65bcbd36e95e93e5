/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-game-view.h"
#include "ui/play/tactus-results-card.h"
#include "ui/tactus-actions.h"
#include "ui/tactus-shortcuts.h"
#include "ui/tactus-tooltips.h"
#include "ui/window/tactus-window-private.h"

/* Below the header bar and the side panel's tabs. */
#define CARD_MARGIN_TOP 88
#define CARD_MARGIN 12

/* Test play and its results. The window owns this. */
typedef struct
{
  TactusWindow *window;
  TactusGameView *view; /* NULL while editing */
  GtkEventController *keys;
  TactusPosition start;
  gboolean autoplay;
  guint speed;

  TactusResults *results;
  guint chart; /* that was played */
  GtkWidget *card;
} TestPlay;

static void
test_play_free (gpointer data)
{
  g_clear_pointer (&((TestPlay *) data)->results, tactus_results_free);
  g_free (data);
}

static const TactusEditorState *
get_state (TestPlay *self)
{
  return tactus_workspace_get_state (self->window->workspace);
}

static guint
get_speed (TestPlay *self)
{
  return tactus_listening_get_speed (tactus_workspace_get_listening (self->window->workspace));
}

/* In the middle of a finished game, or in a corner of the editor. */
static void
show_card (TestPlay *self, gboolean shows)
{
  if (self->card != NULL)
    gtk_overlay_remove_overlay (self->window->overlay, g_steal_pointer (&self->card));

  tactus_action_show_state (self->window, "show-results", g_variant_new_boolean (shows));
  if (!shows)
    return;

  self->card = tactus_results_card_new (self->results);
  g_object_set (self->card, "halign", self->view != NULL ? GTK_ALIGN_CENTER : GTK_ALIGN_END,
                "valign", self->view != NULL ? GTK_ALIGN_CENTER : GTK_ALIGN_START, "margin-top",
                CARD_MARGIN_TOP, "margin-end", CARD_MARGIN, NULL);
  gtk_overlay_add_overlay (self->window->overlay, self->card);
  tactus_tooltips_name_keys (self->card);
}

static void
set_misses (TestPlay *self, GArray *misses)
{
  static const char *const actions[] = { "next-miss", "previous-miss", "clear-misses" };

  tactus_workspace_set_misses (self->window->workspace, misses);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    tactus_action_enable (self->window, actions[i], misses != NULL && misses->len > 0);
}

/* It takes @results, which may be NULL. */
static void
set_results (TestPlay *self, TactusResults *results)
{
  g_clear_pointer (&self->results, tactus_results_free);
  self->results = results;
  set_misses (self, results != NULL ? results->misses : NULL);
  tactus_action_enable (self->window, "show-results", results != NULL);
  tactus_action_show_state (self->window, "game-score",
                            g_variant_new_int64 (results != NULL ? results->status.score : -1));
  show_card (self, results != NULL);
}

static void
show_phase (TestPlay *self)
{
  static const char *const names[] = { "waiting", "counting", "playing", "over" };

  tactus_action_show_state (
      self->window, "game-phase",
      g_variant_new_string (self->view != NULL ? names[tactus_game_view_get_phase (self->view)]
                                               : "editing"));
}

static void
phase_changed_cb (TestPlay *self)
{
  if (tactus_game_view_get_phase (self->view) == TACTUS_PHASE_OVER)
    set_results (self, tactus_game_view_dup_results (self->view));

  show_phase (self);
}

static void
add_key (TestPlay *self, const char *trigger, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (self->keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_named_action_new (action)));
}

/* Of the editor's keys, only these few work in a game. Shift may be down, holding a note. */
static void
take_keys (TestPlay *self)
{
  static const char *const actions[] = { "win.test-play",
                                         "win.autoplay",
                                         "win.next-miss",
                                         "win.previous-miss",
                                         "win.raise-player-speed",
                                         "win.lower-player-speed",
                                         "win.save",
                                         "win.close",
                                         "app.quit",
                                         NULL };

  self->keys = gtk_shortcut_controller_new ();
  tactus_shortcuts_bind_some (GTK_SHORTCUT_CONTROLLER (self->keys),
                              tactus_window_get_family (self->window), actions);
  add_key (self, "Escape|<Shift>Escape", "win.leave-game");
  add_key (self, "BackSpace|<Shift>BackSpace", "win.restart-game");

  /* A toast would take Escape otherwise. */
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->window), self->keys);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->window->shortcuts),
                                              GTK_PHASE_NONE);
}

static void
enter (TestPlay *self)
{
  TactusWindow *window = self->window;
  g_autofree char *title = tactus_window_dup_song_name (window);

  /* The lane keys come later, and so are asked first. */
  take_keys (self);
  self->view = tactus_game_view_new (GTK_WINDOW (window), window->workspace, title);
  g_signal_connect_swapped (self->view, "phase-changed", G_CALLBACK (phase_changed_cb), self);
  gtk_overlay_add_overlay (window->overlay, GTK_WIDGET (self->view));
  gtk_widget_set_child_visible (GTK_WIDGET (window->toasts), FALSE);
  tactus_tooltips_name_keys (GTK_WIDGET (self->view));
}

static void
leave (TestPlay *self)
{
  TactusWindow *window = self->window;
  TactusGameView *view = g_steal_pointer (&self->view);
  TactusResults *results;

  if (view == NULL)
    return;

  results = tactus_game_view_get_phase (view) != TACTUS_PHASE_OVER
                ? tactus_game_view_dup_results (view)
                : NULL;
  tactus_game_view_stop (view);
  gtk_widget_set_child_visible (GTK_WIDGET (window->toasts), TRUE);
  tactus_window_focus_song (window);
  gtk_overlay_remove_overlay (window->overlay, GTK_WIDGET (view));
  gtk_widget_remove_controller (GTK_WIDGET (window), g_steal_pointer (&self->keys));
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (window->shortcuts),
                                              GTK_PHASE_BUBBLE);

  if (results != NULL)
    set_results (self, results);
  else
    show_card (self, FALSE);
  show_phase (self);
}

static void
restart (TestPlay *self)
{
  if (self->view == NULL)
    {
      tactus_window_finish_typing (self->window);
      tactus_workspace_stop (self->window->workspace);
      enter (self);
    }

  self->speed = get_speed (self);
  self->chart = get_state (self)->chart;
  set_results (self, NULL);
  tactus_game_view_start (self->view, self->start, self->autoplay);
  show_phase (self);
}

static void
start_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TestPlay *self = user_data;

  if (self->view == NULL)
    {
      tactus_workspace_stop (self->window->workspace);
      self->start = get_state (self)->cursor;
    }

  self->autoplay = action == tactus_action_get (self->window, "autoplay");
  restart (self);
}

static void
restart_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  restart (user_data);
}

static void
leave_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  leave (user_data);
}

static void
show_results_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  TestPlay *self = user_data;

  if (!g_variant_get_boolean (value))
    leave (self);

  show_card (self, g_variant_get_boolean (value) && self->results != NULL);
}

static void
go_to_miss_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TestPlay *self = user_data;
  TactusEditor *editor = tactus_workspace_get_editor (self->window->workspace);
  const TactusEditorState *state = get_state (self);
  TactusMiss miss = *tactus_results_find_miss (
      self->results, state->cursor, action == tactus_action_get (self->window, "next-miss"));

  leave (self);

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    if (!tactus_time_map_plays (state->map, state->path, miss.position.measure)
        && tactus_time_map_plays (state->map, path, miss.position.measure))
      tactus_editor_show_chart (editor, state->chart, path);

  if (state->song->family == TACTUS_FAMILY_KEYS)
    tactus_editor_set_lane (editor, miss.lane);
  tactus_editor_set_cursor (editor, miss.position);
}

static void
clear_misses_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  set_misses (user_data, NULL);
}

/* The song can change under a game, as when its file is read again. */
static void
workspace_changed_cb (TactusWindow *window, guint what)
{
  TestPlay *self = g_object_get_data (G_OBJECT (window), "test-play");
  gboolean is_other_chart =
      get_state (self)->chart != self->chart && (self->view != NULL || self->results != NULL);

  /* First, because leaving announces the misses, which calls this again. */
  if (is_other_chart)
    self->chart = get_state (self)->chart;
  if (is_other_chart || (what & TACTUS_CHANGE_SONG))
    leave (self);

  if (is_other_chart)
    set_results (self, NULL);
  else if (self->view != NULL && get_speed (self) != self->speed)
    restart (self);
  else if (self->view == NULL && self->card != NULL
           && ((what & TACTUS_CHANGE_SONG) || tactus_workspace_is_playing (window->workspace)))
    show_card (self, FALSE);
}

static gboolean
key_pressed_cb (TestPlay *self, guint key)
{
  if (key == GDK_KEY_Escape && self->view == NULL)
    show_card (self, FALSE);

  return GDK_EVENT_PROPAGATE;
}

static void
ignore_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
}

void
tactus_window_init_test_play (TactusWindow *window)
{
  static const GActionEntry actions[] = {
    { "test-play", start_cb },
    { "autoplay", start_cb },
    { "restart-game", restart_cb },
    { "leave-game", leave_cb },
    { "show-results", NULL, NULL, "false", show_results_cb },
    { "next-miss", go_to_miss_cb },
    { "previous-miss", go_to_miss_cb },
    { "clear-misses", clear_misses_cb },

    /* These two are only to be read, by scripts. */
    { "game-phase", ignore_cb, NULL, "'editing'", ignore_cb },
    { "game-score", ignore_cb, NULL, "int64 -1", ignore_cb },
  };
  TestPlay *self = g_new (TestPlay, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (TestPlay){ .window = window, .start = TACTUS_POSITION (0, 0, 1) };
  g_object_set_data_full (G_OBJECT (window), "test-play", self, test_play_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  set_results (self, NULL);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect_swapped (window->workspace, "changed", G_CALLBACK (workspace_changed_cb),
                            window);
}
