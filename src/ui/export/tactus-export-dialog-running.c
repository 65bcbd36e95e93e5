/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/export/tactus-export-dialog-private.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/export/tactus-export-memory.h"
#include "ui/tactus-job.h"
#include "ui/tactus-widgets.h"

static void
show_stage (TactusExportDialog *self, const char *stage, GtkWidget *focus)
{
  tactus_widget_set_fields_sensitive (self->body, self->cancellable == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.run", self->cancellable == NULL);
  gtk_stack_set_visible_child_name (self->footer, stage);
  gtk_widget_grab_focus (focus);
}

static void
exported_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusExportDialog *self = TACTUS_EXPORT_DIALOG (object);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = tactus_job_finish (result, &error);

  g_clear_object (&self->cancellable);
  if (path != NULL)
    tactus_export_remember_destination (self->running);
  if (self->workspace == NULL || !gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  if (path != NULL)
    show_stage (self, "done", self->open_button);
  else
    show_stage (self, "ready", self->export_button);

  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tactus_dialog_show_error (GTK_WINDOW (self), _ ("Could Not Export"), error->message);
}

static char *
write_new (gpointer data, int *percent, GCancellable *cancellable, GError **error)
{
  const TactusExport *export = data;

  return tactus_export_run (export, FALSE, tactus_job_note_progress, percent, cancellable, error)
             ? g_strdup (export->destination)
             : NULL;
}

static char *
write_over (gpointer data, int *percent, GCancellable *cancellable, GError **error)
{
  const TactusExport *export = data;

  return tactus_export_run (export, TRUE, tactus_job_note_progress, percent, cancellable, error)
             ? g_strdup (export->destination)
             : NULL;
}

static void
run (TactusExportDialog *self, TactusJobWork work)
{
  self->cancellable = g_cancellable_new ();
  show_stage (self, "running", self->cancel_button);
  tactus_job_start (GTK_WINDOW (self), self->progress, work, tactus_export_ref (self->running),
                    (GDestroyNotify) tactus_export_unref, self->cancellable, exported_cb, NULL);
}

static void
replace_answered_cb (GtkWindow *window, const char *answer)
{
  if (g_str_equal (answer, "replace") && TACTUS_EXPORT_DIALOG (window)->cancellable == NULL)
    run (TACTUS_EXPORT_DIALOG (window), write_over);
}

void
tactus_export_dialog_begin (TactusExportDialog *self)
{
  const TactusAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                   { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                   { NULL } };
  g_autofree char *body = NULL;

  g_clear_pointer (&self->running, tactus_export_unref);
  self->running = tactus_export_ref (self->preview->plan);

  if (*self->preview->replaced == NULL)
    {
      run (self, write_new);
      return;
    }

  body = tactus_export_preview_describe_replaced (self->preview);
  tactus_dialog_ask (GTK_WINDOW (self), _ ("Replace Files?"), body, answers, replace_answered_cb);
}

/* The disk may have changed since the last plan. */
static void
run_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TactusExportDialog *self = TACTUS_EXPORT_DIALOG (widget);

  /* Leaving a field commits the number that was typed in it. */
  gtk_widget_grab_focus (self->export_button);
  tactus_export_dialog_replan (self);
  self->wants_export = TRUE;
}

static void
cancel_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TactusExportDialog *self = TACTUS_EXPORT_DIALOG (widget);

  self->wants_export = FALSE;
  if (self->cancellable != NULL)
    g_cancellable_cancel (self->cancellable);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
open_folder_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TactusExport *export = TACTUS_EXPORT_DIALOG (widget)->running;
  g_autofree char *folder = export != NULL ? tactus_export_dup_folder (export) : NULL;

  if (folder != NULL)
    tactus_dialog_show_folder (GTK_WINDOW (widget), folder);
}

void
tactus_export_dialog_install_running (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "export.run", NULL, run_cb);
  gtk_widget_class_install_action (widget_class, "export.cancel", NULL, cancel_cb);
  gtk_widget_class_install_action (widget_class, "export.open-folder", NULL, open_folder_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "export.cancel", NULL);
}
