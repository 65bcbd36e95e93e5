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

/* GTK 4.8 moves the focus out of a hidden widget only after the next frame. If another one around
 * it is hidden first, it leaks the former, and a panel would keep its song. With no focus there is
 * no second time, and GTK still finds the next one. */
static void
focus_unmapped_cb (GtkWidget *widget, GtkWindow *window)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));

  /* Enter in an open popover needs some focus. */
  if (GTK_IS_POPOVER (native) && gtk_widget_get_mapped (native))
    return;

  if (gtk_window_get_focus (window) == widget && gtk_widget_get_mapped (GTK_WIDGET (window)))
    gtk_window_set_focus (window, NULL);
}

static void
watch_unmapping (GtkWidget *focus, GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (focus, focus_unmapped_cb, window);
  g_signal_connect_object (focus, "unmap", G_CALLBACK (focus_unmapped_cb), window, G_CONNECT_AFTER);
}

static gboolean
is_hidden_field (GtkWidget *focus, GtkWindow *window)
{
  return (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)) && !gtk_widget_get_mapped (focus)
         && gtk_widget_get_mapped (GTK_WIDGET (window));
}

static void
focus_moved_cb (GtkWindow *window, GParamSpec *pspec, FocusReturn *self)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  g_autoptr (GtkWidget) origin = g_weak_ref_get (&self->origin);
  gboolean was_in_popover = self->was_in_popover;

  if (focus == NULL)
    return;

  if (is_hidden_field (focus, window))
    {
      gtk_window_set_focus (window,
                            origin != NULL && gtk_widget_get_mapped (origin) ? origin : NULL);
      return;
    }

  watch_unmapping (focus, window);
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
