/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

/* Oldest first. The array holds references. */
static GPtrArray *
list_windows (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  GPtrArray *windows = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (toplevels, i);

      if (gtk_widget_get_visible (window))
        g_ptr_array_add (windows, g_steal_pointer (&window));
    }

  return windows;
}

static GtkWindow *
find_modal (GPtrArray *windows)
{
  for (guint i = windows->len; i-- > 0;)
    if (gtk_window_get_modal (windows->pdata[i]))
      return windows->pdata[i];

  return NULL;
}

static GtkWindow *
find_active (GPtrArray *windows)
{
  for (guint i = 0; i < windows->len; i++)
    if (gtk_window_is_active (windows->pdata[i]))
      return windows->pdata[i];

  return NULL;
}

GtkWindow *
tactus_monkey_choose_window (TactusMonkey *self)
{
  g_autoptr (GPtrArray) windows = list_windows ();
  GtkWindow *window = find_modal (windows);

  if (window == NULL && !tactus_monkey_one_in (self, 40))
    window = find_active (windows);
  if (window == NULL)
    window = tactus_monkey_choose (self, windows);
  if (window == NULL || !gtk_widget_get_mapped (GTK_WIDGET (window)))
    return NULL;

  /* Its links would start a browser. */
  if (ADW_IS_ABOUT_WINDOW (window))
    {
      gtk_window_close (window);
      return NULL;
    }

  /* A user cannot act in a window before it has the keyboard, and GTK's entries rely on that. */
  tactus_monkey_raise (window);
  if (!gtk_window_is_active (window) && ++self->n_turns_waited < 20)
    return NULL;

  self->n_turns_waited = 0;

  return g_object_ref (window);
}

gboolean
tactus_monkey_dismiss (TactusMonkey *self)
{
  GtkWidget *front = tactus_monkey_get_front (self);

  if (TACTUS_IS_WINDOW (front) && !tactus_monkey_one_in (self, 10))
    return FALSE;

  tactus_monkey_say (self, "dismiss %s", G_OBJECT_TYPE_NAME (front));
  if (GTK_IS_POPOVER (front))
    gtk_popover_popdown (GTK_POPOVER (front));
  else
    gtk_window_close (self->window);

  return TRUE;
}

gboolean
tactus_monkey_resize (TactusMonkey *self)
{
  int width = g_rand_int_range (self->rand, 900, 1300);
  int height = g_rand_int_range (self->rand, 500, 800);
  gboolean is_dark = g_rand_boolean (self->rand);

  tactus_monkey_say (self, "resize to %d by %d, %s", width, height, is_dark ? "dark" : "light");
  tactus_monkey_set_size (self->window, width, height);
  if (tactus_monkey_one_in (self, 4))
    adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                        is_dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                                : ADW_COLOR_SCHEME_FORCE_LIGHT);

  return TRUE;
}

/* Returns FALSE if there is none. Unsaved work is given up if that is asked. */
static gboolean
close_dialog (TactusMonkey *self, gboolean discards)
{
  g_autoptr (GPtrArray) windows = NULL;
  GtkWindow *dialog;

  if (tactus_monkey_answer_chooser (self))
    return TRUE;

  windows = list_windows ();
  if ((dialog = find_modal (windows)) == NULL)
    return FALSE;

  if (discards && ADW_IS_MESSAGE_DIALOG (dialog)
      && adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (dialog), "discard"))
    adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), "discard");

  gtk_window_close (dialog);

  return TRUE;
}

void
tactus_monkey_close_dialogs (TactusMonkey *self)
{
  tactus_monkey_say (self, "close the dialogs");
  tactus_monkey_let_go ();

  do
    tactus_monkey_wait (self, 20);
  while (close_dialog (self, FALSE));
}

void
tactus_monkey_close_windows (TactusMonkey *self, guint n_kept)
{
  tactus_monkey_say (self, "close all windows but %u", n_kept);
  tactus_monkey_let_go ();

  for (;; tactus_monkey_wait (self, 10))
    {
      g_autoptr (GPtrArray) windows = NULL;

      if (close_dialog (self, TRUE))
        continue;

      windows = list_windows ();
      if (windows->len > n_kept)
        gtk_window_close (windows->pdata[windows->len - 1]);
      else if (g_list_length (gtk_application_get_windows (self->application)) <= n_kept)
        return;
    }
}
