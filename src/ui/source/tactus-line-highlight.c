/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/source/tactus-line-highlight.h"

#include "ui/source/tactus-text-scrolling.h"

void
tactus_line_highlight_init (TactusLineHighlight *self, GtkTextView *view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (buffer, &start);
  self->view = view;
  self->start = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);
  self->end = gtk_text_buffer_create_mark (buffer, NULL, &start, FALSE);
  self->tag = gtk_text_buffer_create_tag (buffer, NULL, "paragraph-background",
                                          "rgba(53,132,228,0.22)", NULL);
}

void
tactus_line_highlight_hide (TactusLineHighlight *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_mark (buffer, &start, self->start);
  gtk_text_buffer_get_iter_at_mark (buffer, &end, self->end);
  gtk_text_buffer_remove_tag (buffer, self->tag, &start, &end);
}

void
tactus_line_highlight_show (TactusLineHighlight *self, GtkTextIter start, GtkTextIter end)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);

  tactus_line_highlight_hide (self);
  gtk_text_iter_set_line_offset (&start, 0);
  gtk_text_iter_forward_line (&end);
  gtk_text_buffer_move_mark (buffer, self->start, &start);
  gtk_text_buffer_move_mark (buffer, self->end, &end);
  gtk_text_buffer_apply_tag (buffer, self->tag, &start, &end);

  if (!gtk_widget_is_focus (GTK_WIDGET (self->view))
      && !tactus_text_shows_line (self->view, &start))
    gtk_text_view_scroll_to_mark (self->view, self->start, 0, TRUE, 0, 0);
}
