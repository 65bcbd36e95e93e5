/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* While a long command is under way, input waits for it; later, a dialog offers to cancel it. */

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/window/tactus-window-private.h"

#define PATIENCE_MS 500

/* The dialog is on its way out already. */
static void
cancelled_cb (TactusWindow *self)
{
  if (self->errand_progress == NULL)
    return;

  g_clear_object (&self->errand_progress);
  tactus_workspace_cancel_errand (self->workspace);
}

static void
taking_long_cb (gpointer user_data)
{
  TactusWindow *self = user_data;
  GCancellable *cancellable = g_cancellable_new ();

  self->errand_timeout = 0;
  self->errand_progress = tactus_dialog_show_progress (
      GTK_WINDOW (self), tactus_workspace_get_errand (self->workspace), NULL, NULL, cancellable);
  g_object_set_data_full (G_OBJECT (self->errand_progress), "tactus-cancellable", cancellable,
                          g_object_unref);
  g_signal_connect_object (cancellable, "cancelled", G_CALLBACK (cancelled_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
workspace_changed_cb (TactusWindow *self, guint what)
{
  g_autoptr (GtkWindow) progress = NULL;

  if (!(what & TACTUS_CHANGE_ERRAND))
    return;

  g_clear_handle_id (&self->errand_timeout, g_source_remove);
  if ((progress = g_steal_pointer (&self->errand_progress)) != NULL)
    gtk_window_destroy (progress);

  if (tactus_workspace_get_errand (self->workspace) != NULL)
    self->errand_timeout = g_timeout_add_once (PATIENCE_MS, taking_long_cb, self);
}

static gboolean
may_edit (GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  return type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN
         || (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event));
}

/* Typing ahead is not lost, and each key finds the song as the one before left it. */
static gboolean
event_cb (TactusWindow *self, GdkEvent *event)
{
  if (self->workspace != NULL && may_edit (event))
    tactus_workspace_finish_errand (self->workspace);

  return GDK_EVENT_PROPAGATE;
}

void
tactus_window_init_errands (TactusWindow *self)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (event_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), self);
}
