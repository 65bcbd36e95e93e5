/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes @view scroll by the wheel and by two bars, each the end child of a GtkCenterBox, so that
 * its scrolled window only frames it.
 *
 * That window's own bars glide, which costs a dozen frames and ends in the wrong place while a long
 * file is being measured. They also paint after the view, which GTK 4.8 fails at when the view has
 * only then found its height. */
void tactus_text_scroll_with (GtkTextView *view, GtkScrollbar *side, GtkScrollbar *bottom);

/* Whether all of the line is laid out and in sight. */
gboolean tactus_text_shows_line (GtkTextView *view, const GtkTextIter *iter);
