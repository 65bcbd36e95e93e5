/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-popovers.h"

#include <gtk/gtk.h>

/* On an open popover: the viewport that is to follow the focus again once it closes. */
#define VIEWPORT_KEY "tactus-still-viewport"

static void
release_viewport (gpointer viewport)
{
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
  g_object_unref (viewport);
}

static gboolean
mapping_changed_cb (GSignalInvocationHint *hint,
                    guint n_values,
                    const GValue *values,
                    gpointer data)
{
  GtkWidget *popover = g_value_get_object (values);
  GtkWidget *viewport;

  if (!GTK_IS_POPOVER (popover))
    return TRUE;

  g_object_set_data (G_OBJECT (popover), VIEWPORT_KEY, NULL);
  viewport = gtk_widget_get_ancestor (popover, GTK_TYPE_VIEWPORT);
  if (gtk_widget_get_mapped (popover) && viewport != NULL
      && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (viewport)))
    {
      gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), FALSE);
      g_object_set_data_full (G_OBJECT (popover), VIEWPORT_KEY, g_object_ref (viewport),
                              release_viewport);
    }

  return TRUE;
}

/* Turning kinetic scrolling off is the only way to stop what the wheel has set going. */
static void
stop_gliding (GtkWidget *scroller)
{
  if (!GTK_IS_SCROLLED_WINDOW (scroller))
    return;

  g_object_set (scroller, "kinetic-scrolling", FALSE, NULL);
  g_object_set (scroller, "kinetic-scrolling", TRUE, NULL);
}

/* Setting an adjustment, even to the value it has, ends its animation. */
static void
stop_in_sight_of (GtkViewport *viewport, GtkWidget *widget)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  double top = gtk_adjustment_get_value (adjustment);
  double height = gtk_adjustment_get_page_size (adjustment);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (viewport), &bounds)
      && (bounds.origin.y + bounds.size.height < top || bounds.origin.y > top + height))
    top = bounds.origin.y - height / 2;

  stop_gliding (gtk_widget_get_parent (GTK_WIDGET (viewport)));
  gtk_adjustment_set_value (adjustment, top);
}

/* A popover is placed as it is shown, which is before the next layout. */
static void
lay_out_at_once (GtkWidget *widget)
{
  GtkAllocation allocation;

  gtk_widget_get_allocation (widget, &allocation);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, allocation.width, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &allocation, -1);
  gtk_widget_queue_resize (widget);
}

static void
show_cb (GtkWidget *popover)
{
  GtkWidget *button = gtk_widget_get_parent (popover);
  GtkWidget *viewport = gtk_widget_get_ancestor (popover, GTK_TYPE_VIEWPORT);

  if (viewport != NULL && gtk_widget_get_height (viewport) > 0
      && gtk_widget_get_native (viewport) == gtk_widget_get_native (button))
    {
      stop_in_sight_of (GTK_VIEWPORT (viewport), button);
      lay_out_at_once (viewport);
    }

  g_signal_chain_from_overridden_handler (popover);
}

void
tactus_popovers_init (void)
{
  g_type_class_ref (GTK_TYPE_POPOVER);
  g_signal_override_class_handler ("show", GTK_TYPE_POPOVER, G_CALLBACK (show_cb));

  for (const char **name = (const char *[]){ "map", "unmap", NULL }; *name != NULL; name++)
    g_signal_add_emission_hook (g_signal_lookup (*name, GTK_TYPE_WIDGET), 0, mapping_changed_cb,
                                NULL, NULL);
}
