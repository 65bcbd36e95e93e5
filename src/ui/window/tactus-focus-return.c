/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-focus-return.h"

typedef struct
{
  GWeakRef origin; /* the last focus outside a popover */
  gboolean was_in_popover;
} FocusReturn;

static void
focus_return_free (gpointer data, GClosure *closure)
{
  FocusReturn *self = data;

  g_weak_ref_clear (&self->origin);
  g_free (self);
}

static void
focus_moved_cb (GtkWindow *window, GParamSpec *pspec, FocusReturn *self)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  g_autoptr (GtkWidget) origin = g_weak_ref_get (&self->origin);
  gboolean was_in_popover = self->was_in_popover;

  if (focus == NULL)
    return;

  self->was_in_popover = GTK_IS_POPOVER (gtk_widget_get_native (focus));
  if (self->was_in_popover)
    return;

  if (was_in_popover && gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL
      && origin != NULL && gtk_widget_get_mapped (origin))
    gtk_window_set_focus (window, origin);
  else
    g_weak_ref_set (&self->origin, focus);
}

void
tactus_focus_return_attach (GtkWindow *window)
{
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (focus_moved_cb),
                         g_new0 (FocusReturn, 1), focus_return_free, 0);
}
