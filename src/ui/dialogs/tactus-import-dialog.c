/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-import-dialog.h"

#include <glib/gi18n.h>

#include "formats/tactus-garbling.h"
#include "ui/tactus-application.h"
#include "ui/tactus-refresher.h"

/* Some charts have thousands, which only dice could fill in. */
#define MAX_RANDOM_ROWS 50

struct _TactusImportDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *import_button;
  AdwPreferencesGroup *files_group;
  AdwPreferencesGroup *random_group;
  GtkWidget *reading_group;
  AdwComboRow *encoding_row;
  AdwComboRow *lanes_row;
  GtkWidget *invisible_row;
  GtkSwitch *invisible_switch;

  TactusImport *import;
  TactusImportCallback callback;
  GPtrArray *file_rows;
  GPtrArray *adjustments; /* of the random rows */
  TactusRefresher describing;
};

G_DEFINE_FINAL_TYPE (TactusImportDialog, tactus_import_dialog, ADW_TYPE_WINDOW)

static char *
dup_markup (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return g_markup_escape_text (valid, -1);
}

static GtkWidget *
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  g_autofree char *title_markup = dup_markup (title);
  g_autofree char *subtitle_markup = dup_markup (subtitle);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle",
                                 subtitle_markup, "title-lines", 1, "subtitle-lines", 2, NULL);

  adw_preferences_group_add (group, row);

  return row;
}

static void
file_toggled_cb (GtkCheckButton *check, TactusImportDialog *self)
{
  TactusImportFile *toggled = g_object_get_data (G_OBJECT (check), "file");
  gboolean has_any = FALSE;

  toggled->is_wanted = gtk_check_button_get_active (check);
  for (guint i = 0; i < self->import->files->len; i++)
    {
      const TactusImportFile *file = tactus_import_get_file (self->import, i);

      has_any |= file->is_wanted && file->song != NULL;
    }

  gtk_widget_set_sensitive (self->import_button, has_any);
}

static char *
describe_file (const TactusImportFile *file)
{
  return file->song != NULL ? tactus_song_describe_chart (file->song, 0)
                            : g_strdup (file->error->message);
}

/* The rows are hidden if there is only one. */
static gpointer
prepare_descriptions (gpointer owner)
{
  TactusImportDialog *self = owner;
  TactusImport *copy;

  if (self->import == NULL || !gtk_widget_get_visible (owner) || self->import->files->len == 1)
    return NULL;

  copy = tactus_import_copy (self->import);
  copy->options.lanes = adw_combo_row_get_selected (self->lanes_row);

  return copy;
}

static void
reread_worker (gpointer copy)
{
  tactus_import_follow_choices (copy);
}

static gboolean
finish_descriptions (gpointer owner, gpointer data)
{
  TactusImportDialog *self = owner;
  g_autoptr (TactusImport) copy = data;

  if (!gtk_widget_get_visible (owner))
    return FALSE;

  for (guint i = 0; i < copy->files->len; i++)
    {
      g_autofree char *description = describe_file (tactus_import_get_file (copy, i));
      g_autofree char *markup = dup_markup (description);

      adw_action_row_set_subtitle (self->file_rows->pdata[i], markup);
    }

  return TRUE;
}

/* A chart's mode depends on its random parts and on the lane map. */
static void
update_descriptions (TactusImportDialog *self)
{
  static const TactusRefresherFuncs funcs = { prepare_descriptions, reread_worker,
                                              finish_descriptions };

  tactus_refresher_request (&self->describing, &funcs, self);
}

static void
add_file (TactusImportDialog *self, TactusImportFile *file)
{
  g_autofree char *description = describe_file (file);
  GtkWidget *row = add_row (self->files_group, file->name, description);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", file->song != NULL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  g_object_set_data (G_OBJECT (check), "file", file);
  g_signal_connect (check, "toggled", G_CALLBACK (file_toggled_cb), self);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), check);
  gtk_widget_set_sensitive (row, file->song != NULL);
  g_ptr_array_add (self->file_rows, row);
}

static void
random_changed_cb (GtkAdjustment *adjustment, TactusImportDialog *self)
{
  TactusRandomChoice *choice = g_object_get_data (G_OBJECT (adjustment), "choice");

  choice->value = (guint) gtk_adjustment_get_value (adjustment);
  update_descriptions (self);
}

static void
add_random (TactusImportDialog *self, const TactusImportFile *file, TactusRandomChoice *choice)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Line %u, from 1 to %u"), choice->line, choice->range);
  GtkWidget *row =
      add_row (self->random_group, title, self->import->files->len > 1 ? file->name : "");
  GtkAdjustment *adjustment = gtk_adjustment_new (choice->value, 1, choice->range, 1, 10, 0);
  GtkWidget *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment", adjustment, "numeric", TRUE,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set_data (G_OBJECT (adjustment), "choice", choice);
  g_signal_connect (adjustment, "value-changed", G_CALLBACK (random_changed_cb), self);
  g_ptr_array_add (self->adjustments, adjustment);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), spin);
  gtk_widget_set_visible (GTK_WIDGET (self->random_group), TRUE);

  if (self->adjustments->len == MAX_RANDOM_ROWS)
    adw_preferences_group_set_description (
        self->random_group,
        _ ("Only the first are listed. The rest take 1, unless you roll the dice."));
}

static void
roll_cb (TactusImportDialog *self)
{
  tactus_import_roll_dice (self->import);

  for (guint i = 0; i < self->adjustments->len; i++)
    {
      const TactusRandomChoice *choice = g_object_get_data (self->adjustments->pdata[i], "choice");

      gtk_adjustment_set_value (self->adjustments->pdata[i], choice->value);
    }

  update_descriptions (self);
}

static void
encoding_changed_cb (TactusImportDialog *self)
{
  guint selected = adw_combo_row_get_selected (self->encoding_row);
  g_autofree char *markup = g_markup_escape_text (self->import->previews[selected], -1);

  self->import->options.encoding = g_intern_string (tactus_encodings[selected].name);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->encoding_row), markup);
}

static void
fill_reading (TactusImportDialog *self)
{
  TactusReadChoices choices = tactus_import_merge_choices (self->import);
  g_autoptr (GtkStringList) encodings = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) maps = gtk_string_list_new (NULL);

  for (guint i = 0; i < TACTUS_N_ENCODINGS; i++)
    gtk_string_list_append (encodings, _ (tactus_encodings[i].title));
  for (guint i = 0; i < TACTUS_N_LANE_MAPS; i++)
    gtk_string_list_append (maps, _ (tactus_lane_maps[i].title));

  adw_combo_row_set_model (self->encoding_row, G_LIST_MODEL (encodings));
  adw_combo_row_set_model (self->lanes_row, G_LIST_MODEL (maps));
  g_signal_connect_swapped (self->lanes_row, "notify::selected", G_CALLBACK (update_descriptions),
                            self);
  if (self->import->previews != NULL)
    {
      g_signal_connect_swapped (self->encoding_row, "notify::selected",
                                G_CALLBACK (encoding_changed_cb), self);
      encoding_changed_cb (self);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->encoding_row), self->import->previews != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->lanes_row), choices.has_lane_choice);
  gtk_widget_set_visible (self->invisible_row, choices.has_invisible);
  gtk_widget_set_visible (self->reading_group, self->import->previews != NULL
                                                   || choices.has_lane_choice
                                                   || choices.has_invisible);
}

static void
fill (TactusImportDialog *self)
{
  const TactusImportFile *opened = tactus_import_get_file (self->import, self->import->opened);
  g_autofree char *name = g_filename_display_basename (
      self->import->files->len > 1 ? self->import->folder : opened->name);

  adw_window_title_set_subtitle (self->title, name);
  gtk_widget_set_visible (GTK_WIDGET (self->files_group), self->import->files->len > 1);
  fill_reading (self);

  for (guint i = 0; i < self->import->files->len; i++)
    {
      TactusImportFile *file = tactus_import_get_file (self->import, i);

      add_file (self, file);
      for (guint r = 0; r < file->choices.random->len && self->adjustments->len < MAX_RANDOM_ROWS;
           r++)
        add_random (self, file, &g_array_index (file->choices.random, TactusRandomChoice, r));
    }
}

static void
answer (TactusImportDialog *self, gboolean imports)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  TactusImportCallback callback = self->callback;
  TactusImport *import = NULL;

  /* Leaving a spin button commits what was typed in it. */
  gtk_widget_grab_focus (self->import_button);
  if (imports)
    {
      import = g_steal_pointer (&self->import);
      import->options.lanes = adw_combo_row_get_selected (self->lanes_row);
      import->options.keeps_invisible = gtk_switch_get_active (self->invisible_switch);
    }

  gtk_window_destroy (GTK_WINDOW (self));
  callback (window, import);
}

static void
import_cb (TactusImportDialog *self)
{
  answer (self, TRUE);
}

static gboolean
tactus_import_dialog_close_request (GtkWindow *window)
{
  answer (TACTUS_IMPORT_DIALOG (window), FALSE);

  return GDK_EVENT_STOP;
}

static void
tactus_import_dialog_finalize (GObject *object)
{
  TactusImportDialog *self = TACTUS_IMPORT_DIALOG (object);

  g_clear_pointer (&self->import, tactus_import_free);
  g_ptr_array_unref (self->file_rows);
  g_ptr_array_unref (self->adjustments);

  G_OBJECT_CLASS (tactus_import_dialog_parent_class)->finalize (object);
}

static void
tactus_import_dialog_class_init (TactusImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_import_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = tactus_import_dialog_close_request;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, files_group);
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, random_group);
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, reading_group);
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, encoding_row);
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, lanes_row);
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, invisible_row);
  gtk_widget_class_bind_template_child (widget_class, TactusImportDialog, invisible_switch);
  gtk_widget_class_bind_template_callback (widget_class, import_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tactus_import_dialog_init (TactusImportDialog *self)
{
  self->file_rows = g_ptr_array_new ();
  self->adjustments = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tactus_import_dialog_show (GtkWindow *window, TactusImport *import, TactusImportCallback callback)
{
  TactusImportDialog *self =
      g_object_new (TACTUS_TYPE_IMPORT_DIALOG, "transient-for", window, NULL);

  self->import = import;
  self->callback = callback;
  fill (self);
  gtk_widget_grab_focus (self->import_button);
  gtk_window_present (GTK_WINDOW (self));
}
