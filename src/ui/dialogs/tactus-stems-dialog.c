/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-stems-dialog.h"

#include <glib/gi18n.h>

#include "edit/tactus-new-song.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/tactus-application.h"

#define PATH_KEY "tactus-path"

struct _TactusStemsDialog
{
  AdwWindow parent_instance;

  AdwComboRow *mode;
  GtkListBox *stems;
};

G_DEFINE_FINAL_TYPE (TactusStemsDialog, tactus_stems_dialog, ADW_TYPE_WINDOW)

/* Borrowed from the rows, and ending in NULL. */
static const char **
list_paths (TactusStemsDialog *self)
{
  GPtrArray *paths = g_ptr_array_new ();
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->stems, (int) paths->len)) != NULL)
    g_ptr_array_add (paths, g_object_get_data (G_OBJECT (row), PATH_KEY));
  g_ptr_array_add (paths, NULL);

  return (const char **) g_ptr_array_free (paths, FALSE);
}

static void
remove_cb (GtkWidget *row)
{
  gtk_list_box_remove (GTK_LIST_BOX (gtk_widget_get_parent (row)), row);
}

static void
add_stem (TactusStemsDialog *self, const char *path)
{
  g_autofree const char **paths = list_paths (self);
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;
  GtkWidget *row, *button;

  if (path == NULL || g_strv_contains (paths, path))
    return;

  name = g_filename_display_basename (path);
  title = g_markup_escape_text (name, -1);
  row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "title-lines", 1, NULL);
  button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text",
                         _ ("Leave Out"), "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (row), PATH_KEY, g_strdup (path), g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (remove_cb), row);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_list_box_append (self->stems, row);
}

void
tactus_stems_dialog_add_files (TactusStemsDialog *self, const GSList *files)
{
  for (; files != NULL; files = files->next)
    add_stem (self, g_file_peek_path (files->data));
}

static gboolean
drop_cb (TactusStemsDialog *self, const GValue *value)
{
  tactus_stems_dialog_add_files (self, g_value_get_boxed (value));
  return TRUE;
}

static void
chosen_cb (GtkWindow *window, const char *const *paths)
{
  for (; *paths != NULL; paths++)
    add_stem (TACTUS_STEMS_DIALOG (window), *paths);
}

static void
choose_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tactus_dialog_open_many (GTK_WINDOW (widget), _ ("Add Stems"), TACTUS_FILES_AUDIO, NULL,
                           chosen_cb);
}

static void
create_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TactusStemsDialog *self = TACTUS_STEMS_DIALOG (widget);
  g_autofree const char **paths = list_paths (self);

  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                              "win.start-song", "(s^aay)",
                              tactus_modes[adw_combo_row_get_selected (self->mode)].hint, paths);
  gtk_window_close (GTK_WINDOW (self));
}

static void
tactus_stems_dialog_class_init (TactusStemsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-stems-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusStemsDialog, mode);
  gtk_widget_class_bind_template_child (widget_class, TactusStemsDialog, stems);
  gtk_widget_class_install_action (widget_class, "stems.choose", NULL, choose_cb);
  gtk_widget_class_install_action (widget_class, "stems.create", NULL, create_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tactus_stems_dialog_init (TactusStemsDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < TACTUS_N_MODES; i++)
    gtk_string_list_append (names, tactus_modes[i].name);
  adw_combo_row_set_model (self->mode, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->mode, tactus_mode_find (TACTUS_USUAL_MODE) - tactus_modes);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

TactusStemsDialog *
tactus_stems_dialog_show (TactusWindow *window)
{
  TactusStemsDialog *self = g_object_new (TACTUS_TYPE_STEMS_DIALOG, "transient-for", window, NULL);

  gtk_window_present (GTK_WINDOW (self));

  return self;
}
