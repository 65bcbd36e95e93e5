/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/source/tactus-text-scrolling.h"

#define PIXELS_PER_NOTCH 48

static void
scroll_by (GtkAdjustment *adjustment, double pixels)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + pixels);
}

static gboolean
scroll_cb (GtkEventControllerScroll *controller, double dx, double dy, GtkScrollable *view)
{
  double scale = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                     ? PIXELS_PER_NOTCH
                     : 1;

  scroll_by (gtk_scrollable_get_hadjustment (view), dx * scale);
  scroll_by (gtk_scrollable_get_vadjustment (view), dy * scale);

  return GDK_EVENT_STOP;
}

/* It keeps its room, so that the text does not move when the bar is needed. */
static void
range_changed_cb (GtkAdjustment *adjustment, GtkWidget *bar)
{
  gtk_widget_set_opacity (gtk_widget_get_first_child (bar),
                          gtk_adjustment_get_upper (adjustment)
                              > gtk_adjustment_get_page_size (adjustment));
}

static void
hide_when_idle (GtkScrollbar *bar)
{
  g_signal_connect_object (gtk_scrollbar_get_adjustment (bar), "changed",
                           G_CALLBACK (range_changed_cb), bar, 0);
}

/* A center box still lays it out last. */
static void
paint_first (GtkWidget *bar)
{
  gtk_widget_insert_after (bar, gtk_widget_get_parent (bar), NULL);
}

void
tactus_text_scroll_with (GtkTextView *view, GtkScrollbar *side, GtkScrollbar *bottom)
{
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  g_signal_connect (wheel, "scroll", G_CALLBACK (scroll_cb), view);
  gtk_widget_add_controller (GTK_WIDGET (view), wheel);

  gtk_scrollable_set_vadjustment (GTK_SCROLLABLE (view), gtk_scrollbar_get_adjustment (side));
  gtk_scrollable_set_hadjustment (GTK_SCROLLABLE (view), gtk_scrollbar_get_adjustment (bottom));
  hide_when_idle (side);
  hide_when_idle (bottom);
  paint_first (GTK_WIDGET (side));
  paint_first (GTK_WIDGET (bottom));
}

gboolean
tactus_text_shows_line (GtkTextView *view, const GtkTextIter *iter)
{
  GdkRectangle visible;
  int height;
  int y;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_yrange (view, iter, &y, &height);

  return height > 0 && y >= visible.y && y + height <= visible.y + visible.height;
}
