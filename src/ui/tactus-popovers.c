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

static gboolean
is_out_of_view (GtkWidget *widget, GtkWidget *viewport)
{
  graphene_rect_t bounds;

  return gtk_widget_get_native (widget) == gtk_widget_get_native (viewport)
         && gtk_widget_compute_bounds (widget, viewport, &bounds)
         && (bounds.origin.y + bounds.size.height < 0
             || bounds.origin.y > (float) gtk_widget_get_height (viewport));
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

/* A popover is placed as it is shown, which is before the next layout. */
static void
scroll_to_at_once (GtkWidget *widget, GtkWidget *viewport)
{
  GtkWidget *content = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  graphene_rect_t bounds;
  GtkAllocation allocation;

  if (!gtk_widget_compute_bounds (widget, content, &bounds))
    return;

  stop_gliding (gtk_widget_get_parent (viewport));
  gtk_widget_get_allocation (viewport, &allocation);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                            bounds.origin.y - allocation.height / 2.0);
  gtk_widget_measure (viewport, GTK_ORIENTATION_VERTICAL, allocation.width, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (viewport, &allocation, -1);
  gtk_widget_queue_resize (viewport);
}

static void
show_cb (GtkWidget *popover)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (popover, GTK_TYPE_VIEWPORT);

  if (viewport != NULL && is_out_of_view (gtk_widget_get_parent (popover), viewport))
    scroll_to_at_once (gtk_widget_get_parent (popover), viewport);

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
