/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-play-input.h"

#include "play/tactus-event-clock.h"
#include "ui/window/tactus-lane-keyboard.h"

struct _TactusPlayInput
{
  GtkWindow *window; /* weak */
  GtkEventController *controller;
  TactusWorkspace *workspace;
  TactusPlayInputFunc func;
  gpointer user_data;
  GHashTable *down; /* from a key's code to its input */
};

double
tactus_play_input_get_age (GdkEvent *event)
{
  static TactusEventClock event_clock;

  if (event == NULL || gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return 0;

  return tactus_event_clock_get_age (&event_clock, gdk_event_get_time (event),
                                     g_get_monotonic_time ());
}

static void
report (TactusPlayInput *self, int input, gboolean is_press, GdkEvent *event)
{
  double time = tactus_player_get_time_before (tactus_workspace_get_player (self->workspace),
                                               tactus_play_input_get_age (event));

  self->func (input, is_press, time, self->user_data);
}

static gboolean
press (TactusPlayInput *self, GdkEvent *event)
{
  gpointer code = GUINT_TO_POINTER (gdk_key_event_get_keycode (event));
  int input;

  /* A key that is held repeats. */
  if (g_hash_table_contains (self->down, code))
    return GDK_EVENT_STOP;

  input = tactus_lane_keyboard_find_input (tactus_workspace_get_state (self->workspace), event);
  if (input < 0)
    return GDK_EVENT_PROPAGATE;

  g_hash_table_insert (self->down, code, GINT_TO_POINTER (input));
  report (self, input, TRUE, event);

  return GDK_EVENT_STOP;
}

static gboolean
event_cb (TactusPlayInput *self, GdkEvent *event)
{
  gpointer input;

  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS)
    return press (self, event);

  if (gdk_event_get_event_type (event) == GDK_KEY_RELEASE
      && g_hash_table_steal_extended (
          self->down, GUINT_TO_POINTER (gdk_key_event_get_keycode (event)), NULL, &input))
    report (self, GPOINTER_TO_INT (input), FALSE, event);

  return GDK_EVENT_PROPAGATE;
}

static gboolean
release_cb (gpointer code, gpointer input, gpointer self)
{
  report (self, GPOINTER_TO_INT (input), FALSE, NULL);

  return TRUE;
}

/* Keys that come up elsewhere are never reported. */
static void
active_changed_cb (TactusPlayInput *self)
{
  if (!gtk_window_is_active (self->window))
    g_hash_table_foreach_remove (self->down, release_cb, self);
}

TactusPlayInput *
tactus_play_input_new (GtkWindow *window,
                       TactusWorkspace *workspace,
                       TactusPlayInputFunc func,
                       gpointer user_data)
{
  TactusPlayInput *self = g_new (TactusPlayInput, 1);

  *self = (TactusPlayInput){ .controller = gtk_event_controller_legacy_new (),
                             .workspace = g_object_ref (workspace),
                             .func = func,
                             .user_data = user_data,
                             .down = g_hash_table_new (NULL, NULL) };
  g_set_weak_pointer (&self->window, window);

  gtk_event_controller_set_propagation_phase (self->controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->controller, "event", G_CALLBACK (event_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), g_object_ref (self->controller));
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (active_changed_cb), self);

  return self;
}

void
tactus_play_input_free (TactusPlayInput *self)
{
  g_signal_handlers_disconnect_by_data (self->controller, self);

  if (self->window != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->window, self);
      gtk_widget_remove_controller (GTK_WIDGET (self->window), self->controller);
    }

  g_clear_weak_pointer (&self->window);
  g_object_unref (self->controller);
  g_object_unref (self->workspace);
  g_hash_table_unref (self->down);
  g_free (self);
}
