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

void
tactus_popovers_init (void)
{
  g_type_class_ref (GTK_TYPE_WIDGET);

  for (const char **name = (const char *[]){ "map", "unmap", NULL }; *name != NULL; name++)
    g_signal_add_emission_hook (g_signal_lookup (*name, GTK_TYPE_WIDGET), 0, mapping_changed_cb,
                                NULL, NULL);
}
