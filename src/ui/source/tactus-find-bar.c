/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/source/tactus-find-bar.h"

#include <glib/gi18n.h>

#include "ui/tactus-application.h"

struct _TactusFindBar
{
  AdwBin parent_instance;

  GtkEditable *entry;
  GtkLabel *count;

  GtkTextView *view;
  GtkSourceSearchContext *search; /* NULL while closed */
};

G_DEFINE_FINAL_TYPE (TactusFindBar, tactus_find_bar, ADW_TYPE_BIN)

static void
show_count (TactusFindBar *self)
{
  int count = gtk_source_search_context_get_occurrences_count (self->search);
  g_autofree char *text = g_strdup_printf (ngettext ("%d match", "%d matches", count), count);

  gtk_label_set_text (self->count,
                      count >= 0 && *gtk_editable_get_text (self->entry) != '\0' ? text : "");
}

/* A @direction of 0 stays on the selection if that still matches. */
static void
find (TactusFindBar *self, int direction)
{
  const char *text = gtk_editable_get_text (self->entry);
  GtkTextBuffer *buffer;
  GtkTextIter first;
  GtkTextIter last;
  GtkTextIter start;
  GtkTextIter end;

  if (self->search == NULL)
    return;

  buffer = gtk_text_view_get_buffer (self->view);
  gtk_source_search_settings_set_search_text (gtk_source_search_context_get_settings (self->search),
                                              text);
  gtk_text_buffer_get_selection_bounds (buffer, &first, &last);

  if (direction < 0 ? gtk_source_search_context_backward (self->search, &first, &start, &end, NULL)
                    : gtk_source_search_context_forward (
                        self->search, direction > 0 ? &last : &first, &start, &end, NULL))
    {
      gtk_text_buffer_select_range (buffer, &start, &end);
      gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.15, FALSE, 0,
                                    0);
    }

  show_count (self);
}

static void
changed_cb (TactusFindBar *self)
{
  find (self, 0);
}

static void
next_cb (TactusFindBar *self)
{
  find (self, 1);
}

static void
previous_cb (TactusFindBar *self)
{
  find (self, -1);
}

static void
close_cb (TactusFindBar *self)
{
  g_clear_object (&self->search);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
tactus_find_bar_dispose (GObject *object)
{
  g_clear_object (&TACTUS_FIND_BAR (object)->search);

  G_OBJECT_CLASS (tactus_find_bar_parent_class)->dispose (object);
}

static void
tactus_find_bar_class_init (TactusFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_find_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusFindBar, entry);
  gtk_widget_class_bind_template_child (widget_class, TactusFindBar, count);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
}

static void
tactus_find_bar_init (TactusFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tactus_find_bar_open (TactusFindBar *self, GtkTextView *view)
{
  self->view = view;

  if (self->search == NULL)
    {
      self->search =
          gtk_source_search_context_new (GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (view)), NULL);
      gtk_source_search_settings_set_wrap_around (
          gtk_source_search_context_get_settings (self->search), TRUE);
      g_signal_connect_object (self->search, "notify::occurrences-count", G_CALLBACK (show_count),
                               self, G_CONNECT_SWAPPED);
      find (self, 0);
    }

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}
