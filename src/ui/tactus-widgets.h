/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Small things that GTK's own widgets lack. */

void tactus_widget_set_class (gpointer widget, const char *name, gboolean has_it);

/* For a widget with a text field inside. GTK does not tell a field that is already insensitive
 * that it has lost the focus, so its caret would blink on. */
void tactus_widget_set_fields_sensitive (gpointer widget, gboolean is_sensitive);

/* Leaves the caret alone if the text is the same. */
void tactus_editable_show (gpointer editable, const char *text);

/* Removes all rows but the first @n_kept. */
void tactus_list_box_truncate (GtkListBox *list, guint n_kept);

/* @chooser is a combo row or a drop-down, whose GtkStringList begins with @n_choices. A negative
 * @choice is none of those, and is shown after them as @other. */
void tactus_chooser_show (gpointer chooser, guint n_choices, int choice, const char *other);
