/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Tints one run of a view's lines at a time. The view's buffer owns its parts. */
typedef struct
{
  GtkTextView *view;
  GtkTextTag *tag;
  GtkTextMark *start;
  GtkTextMark *end;
} TactusLineHighlight;

void tactus_line_highlight_init (TactusLineHighlight *self, GtkTextView *view);

/* The lines from that of @start to that of @end. The view scrolls there, unless it has the
 * keyboard. */
void tactus_line_highlight_show (TactusLineHighlight *self, GtkTextIter start, GtkTextIter end);
void tactus_line_highlight_hide (TactusLineHighlight *self);
