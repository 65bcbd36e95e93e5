/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-records-dialog.h"

#include <glib/gi18n.h>

#include "formats/techmania/tactus-tech-report.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/export/tactus-export-memory.h"
#include "ui/tactus-application.h"

/* A whole library would take seconds to lay out. */
#define MAX_ROWS 300

struct _TactusRecordsDialog
{
  AdwWindow parent_instance;

  AdwPreferencesPage *page;
  AdwActionRow *track_row;
  AdwActionRow *records_row;
  GtkSpinner *spinner;

  char *track;
  GPtrArray *groups; /* those that show a result; the page owns them */
  guint n_rows;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (TactusRecordsDialog, tactus_records_dialog, ADW_TYPE_WINDOW)

static void
show_path (AdwActionRow *row, const char *path, const char *fallback)
{
  g_autofree char *shown = path != NULL ? g_filename_display_name (path) : g_strdup (fallback);
  g_autofree char *markup = g_markup_escape_text (shown, -1);

  adw_action_row_set_subtitle (row, markup);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), shown);
}

static AdwPreferencesGroup *
add_group (TactusRecordsDialog *self, const char *title, const char *description)
{
  g_autofree char *heading = g_markup_escape_text (title, -1);
  g_autofree char *body = g_markup_escape_text (description, -1);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", heading, "description", body, NULL);

  adw_preferences_page_add (self->page, group);
  g_ptr_array_add (self->groups, group);

  return group;
}

static AdwActionRow *
add_row (TactusRecordsDialog *self, const char *title, const char *subtitle)
{
  g_autofree char *heading = g_markup_escape_text (title, -1);
  g_autofree char *body = g_markup_escape_text (subtitle, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", heading, "subtitle", body, NULL);

  adw_preferences_group_add (self->groups->pdata[self->groups->len - 1], row);
  self->n_rows++;

  return ADW_ACTION_ROW (row);
}

static void
show_entry (TactusRecordsDialog *self, const TactusTechEntry *entry)
{
  static const char *const styles[] = { "success", "error", "warning", "warning" };

  if (entry->results->len == 0)
    add_row (self, entry->name, _ ("No records"));

  for (guint i = 0; i < entry->results->len; i++)
    {
      const TactusTechResult *result = &g_array_index (entry->results, TactusTechResult, i);
      g_autofree char *text = tactus_tech_record_describe (result->record);
      GtkWidget *verdict = gtk_label_new (tactus_tech_validity_describe (result->validity));

      gtk_widget_add_css_class (verdict, styles[result->validity]);
      adw_action_row_add_suffix (add_row (self, entry->name, text), verdict);
    }
}

static void
show_report (TactusRecordsDialog *self, const TactusTechReport *report)
{
  guint n_patterns = 0, n_setlists = 0;

  for (const char *path = NULL; n_patterns < report->patterns->len && self->n_rows < MAX_ROWS;
       n_patterns++)
    {
      const TactusTechEntry *entry = report->patterns->pdata[n_patterns];

      if (g_strcmp0 (path, entry->path) != 0)
        add_group (self, entry->track_title, "");
      path = entry->path;
      show_entry (self, entry);
    }

  for (; n_setlists < MIN (report->setlists->len, MAX_ROWS); n_setlists++)
    {
      if (n_setlists == 0)
        add_group (self, _ ("Setlists"), "");
      show_entry (self, report->setlists->pdata[n_setlists]);
    }

  if (n_patterns < report->patterns->len || n_setlists < report->setlists->len)
    add_group (self, _ ("There Are More"), _ ("Choose a smaller folder to see the rest."));
  if (report->patterns->len == 0 && report->setlists->len == 0)
    add_group (self, _ ("No Patterns"), "");
  for (guint i = 0; i < MIN (report->warnings->len, MAX_ROWS); i++)
    add_group (self, i == 0 ? _ ("Left Out") : "", report->warnings->pdata[i]);
}

static void
load_worker (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  TactusTechReport *report = tactus_tech_report_new (path, NULL, &error);

  if (report != NULL)
    g_task_return_pointer (task, report, (GDestroyNotify) tactus_tech_report_free);
  else
    g_task_return_error (task, error);
}

/* Once cancelled, the dialog may be gone. */
static void
loaded_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusRecordsDialog *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusTechReport) report = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  gtk_spinner_stop (self->spinner);
  if (report != NULL)
    show_report (self, report);
  else
    add_group (self, _ ("Could Not Read the Records"), error->message);
}

static void
reload (TactusRecordsDialog *self)
{
  g_autofree char *records = tactus_tech_records_find ();
  g_autoptr (GTask) task = NULL;

  while (self->groups->len > 0)
    adw_preferences_page_remove (self->page, g_ptr_array_steal_index (self->groups, 0));
  self->n_rows = 0;

  show_path (self->track_row, self->track, _ ("Choose a track, a setlist or a folder of them"));
  show_path (self->records_row, records,
             _ ("The game’s records.json is in none of its usual places"));
  if (self->track == NULL)
    {
      add_group (self, _ ("No Track Chosen"),
                 _ ("Choose one to see the game’s scores on its patterns, and whether your changes "
                    "have made them invalid."));
      return;
    }

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  gtk_spinner_start (self->spinner);

  task = g_task_new (NULL, self->loading, loaded_cb, self);
  g_task_set_task_data (task, g_strdup (self->track), g_free);
  g_task_run_in_thread (task, load_worker);
}

static void
track_chosen_cb (GtkWindow *window, const char *path)
{
  TactusRecordsDialog *self = TACTUS_RECORDS_DIALOG (window);

  if (path == NULL)
    return;

  g_free (self->track);
  self->track = g_strdup (path);
  reload (self);
}

static void
records_chosen_cb (GtkWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (path != NULL && tactus_tech_remember_records (path, &error))
    reload (TACTUS_RECORDS_DIALOG (window));
  if (error != NULL)
    tactus_dialog_show_error (window, _ ("Could Not Remember the Records File"), error->message);
}

static void
choose_track_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tactus_dialog_open (GTK_WINDOW (widget), _ ("Choose a Track or Setlist"),
                      g_str_has_suffix (action, "folder") ? TACTUS_FILES_FOLDERS
                                                          : TACTUS_FILES_CHARTS,
                      NULL, track_chosen_cb);
}

static void
choose_records_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tactus_dialog_open (GTK_WINDOW (widget), _ ("Choose records.json"), TACTUS_FILES_ANY, NULL,
                      records_chosen_cb);
}

static void
tactus_records_dialog_dispose (GObject *object)
{
  TactusRecordsDialog *self = TACTUS_RECORDS_DIALOG (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  g_clear_pointer (&self->track, g_free);

  G_OBJECT_CLASS (tactus_records_dialog_parent_class)->dispose (object);
}

static void
tactus_records_dialog_class_init (TactusRecordsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_records_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-records-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusRecordsDialog, page);
  gtk_widget_class_bind_template_child (widget_class, TactusRecordsDialog, track_row);
  gtk_widget_class_bind_template_child (widget_class, TactusRecordsDialog, records_row);
  gtk_widget_class_bind_template_child (widget_class, TactusRecordsDialog, spinner);
  gtk_widget_class_install_action (widget_class, "records.choose-track", NULL, choose_track_cb);
  gtk_widget_class_install_action (widget_class, "records.choose-folder", NULL, choose_track_cb);
  gtk_widget_class_install_action (widget_class, "records.choose-records", NULL, choose_records_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tactus_records_dialog_init (TactusRecordsDialog *self)
{
  self->groups = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
find_track (TactusDocument *document)
{
  const TactusSong *song = tactus_editor_get_state (tactus_document_get_editor (document))->song;
  char *exported = tactus_export_recall_destination ("techmania", document);

  /* An import is saved beside its track. */
  for (guint i = 0; exported == NULL && i < song->charts->len; i++)
    if (tactus_song_find_field (song, i, TACTUS_TECH_FIELD_LANES, NULL) != NULL)
      return g_strdup (tactus_document_get_folder (document));

  return exported;
}

void
tactus_records_dialog_show (GtkWindow *parent, TactusDocument *document)
{
  TactusRecordsDialog *self =
      g_object_new (TACTUS_TYPE_RECORDS_DIALOG, "transient-for", parent, NULL);

  self->track = document != NULL ? find_track (document) : NULL;
  reload (self);
  gtk_window_present (GTK_WINDOW (self));
}
