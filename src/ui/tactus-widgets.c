/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-widgets.h"

void
tactus_widget_set_class (gpointer widget, const char *name, gboolean has_it)
{
  if (has_it)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
tactus_widget_set_fields_sensitive (gpointer widget, gboolean is_sensitive)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (!is_sensitive && focus != NULL && gtk_widget_is_ancestor (focus, widget))
    gtk_root_set_focus (root, NULL);

  gtk_widget_set_sensitive (widget, is_sensitive);
}

void
tactus_editable_show (gpointer editable, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (editable), text))
    gtk_editable_set_text (editable, text);
}

void
tactus_list_box_truncate (GtkListBox *list, guint n_kept)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) n_kept)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
tactus_chooser_show (gpointer chooser, guint n_choices, int choice, const char *other)
{
  const char *added[] = { choice < 0 ? other : NULL, NULL };
  g_autoptr (GtkStringList) titles = NULL;

  g_object_get (chooser, "model", &titles, NULL);
  if (g_strcmp0 (gtk_string_list_get_string (titles, n_choices), added[0]) != 0)
    gtk_string_list_splice (titles, n_choices,
                            g_list_model_get_n_items (G_LIST_MODEL (titles)) - n_choices, added);

  g_object_set (chooser, "selected", choice < 0 ? n_choices : (guint) choice, NULL);
}
