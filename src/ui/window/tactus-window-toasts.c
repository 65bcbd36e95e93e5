/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/window/tactus-song-view.h"
#include "ui/window/tactus-window-private.h"

#define TOAST_SECONDS 4
#define TOAST_CHARS 64
#define TOAST_LINES 4
#define SLIDING_MICROSECONDS 600000

/* Set on a toast from when it is added until it is dismissed. */
#define ADDED_KEY "tactus-added"

/* The next in the queue takes its place. */
static void
forget_toast_cb (TactusWindow *self, AdwToast *toast)
{
  self->toast_slide_time = g_get_monotonic_time ();
  g_object_set_data (G_OBJECT (toast), ADDED_KEY, NULL);
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

static void
outdate_toast_cb (AdwToast *toast, guint what, TactusWorkspace *workspace)
{
  if (!(what & TACTUS_CHANGE_SONG))
    return;

  adw_toast_set_button_label (toast, NULL);
  adw_toast_set_action_name (toast, NULL);
  g_signal_handlers_disconnect_by_data (workspace, toast);
}

void
tactus_window_add_toast (TactusWindow *self, AdwToast *toast)
{
  GtkWidget *view = adw_toast_overlay_get_child (self->toasts);

  if (g_object_get_data (G_OBJECT (toast), ADDED_KEY) == NULL)
    {
      self->toast_slide_time = g_get_monotonic_time ();
      g_object_set_data (G_OBJECT (toast), ADDED_KEY, self);
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast_cb), self,
                               G_CONNECT_SWAPPED);
    }

  adw_toast_overlay_add_toast (TACTUS_IS_SONG_VIEW (view)
                                   ? tactus_song_view_get_toasts (TACTUS_SONG_VIEW (view))
                                   : self->toasts,
                               toast);
}

/* libadwaita 1.2 crashes if a toast ends sliding in and out in one frame. */
static gboolean
dismiss_once_in_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer toast)
{
  if (g_object_get_data (toast, ADDED_KEY) == NULL)
    return G_SOURCE_REMOVE;
  if (gdk_frame_clock_get_frame_time (clock) - TACTUS_WINDOW (widget)->toast_slide_time
      < SLIDING_MICROSECONDS)
    return G_SOURCE_CONTINUE;

  adw_toast_dismiss (toast);

  return G_SOURCE_REMOVE;
}

void
tactus_window_dismiss_toast (TactusWindow *self, AdwToast *toast)
{
  /* What is said meanwhile must not go with it. */
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);

  gtk_widget_add_tick_callback (GTK_WIDGET (self), dismiss_once_in_cb, g_object_ref (toast),
                                g_object_unref);
}

/* A toast's own title has a single line, and cuts a long message short. */
static AdwToast *
new_wrapping_toast (void)
{
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "ellipsize", PANGO_ELLIPSIZE_END,
                    "lines", TOAST_LINES, "max-width-chars", TOAST_CHARS, "xalign", 0.0,
                    "css-classes", (const char *[]){ "heading", NULL }, NULL);

  return g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
}

/* One toast serves for as long as it shows, and is never dismissed to make way: libadwaita 1.2
 * crashes if toasts replace each other faster than they slide in. */
void
tactus_window_say (TactusWindow *self, const char *text)
{
  g_autoptr (AdwToast) toast =
      self->toast != NULL ? g_object_ref (self->toast) : new_wrapping_toast ();

  if (self->toast == NULL)
    g_set_weak_pointer (&self->toast, toast);
  else if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, toast);

  gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (toast)), text);
  g_object_set (toast, "timeout", TOAST_SECONDS, "button-label", NULL, "action-name", NULL, NULL);
  tactus_window_add_toast (self, g_steal_pointer (&toast));
}

static void
toast_dismissed_cb (AdwToast *toast, TactusWorkspace *workspace)
{
  g_signal_handlers_disconnect_by_data (workspace, toast);
}

void
tactus_window_offer_undo (TactusWindow *self, const char *text)
{
  tactus_window_say (self, text);
  adw_toast_set_button_label (self->toast, _ ("Undo"));
  adw_toast_set_action_name (self->toast, "win.undo");
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (outdate_toast_cb), self->toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (toast_dismissed_cb),
                           self->workspace, 0);
}
