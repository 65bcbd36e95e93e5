/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/recovery/tactus-recovery-dialog.h"

#include <glib/gi18n.h>

#include "recovery/tactus-recovery.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/tactus-application.h"
#include "ui/window/tactus-window-private.h"

#define MAX_LIST_HEIGHT 480

struct _TactusRecoveryDialog
{
  AdwWindow parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkWidget *all_button;
  GtkWidget *row; /* the one being recovered, or asked about */
  gboolean wants_all;
};

G_DEFINE_FINAL_TYPE (TactusRecoveryDialog, tactus_recovery_dialog, ADW_TYPE_WINDOW)

static const TactusRecovery *
get_recovery (gpointer row)
{
  return g_object_get_data (row, "recovery");
}

static const TactusEditorState *
get_state (TactusDocument *document)
{
  return tactus_editor_get_state (tactus_document_get_editor (document));
}

/* Drafts that cannot be opened come last. */
static GtkWidget *
find_recoverable (TactusRecoveryDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, 0);

  return row != NULL && get_recovery (row)->document != NULL ? GTK_WIDGET (row) : NULL;
}

static void
finish_row (TactusRecoveryDialog *self)
{
  gtk_list_box_remove (self->list, g_steal_pointer (&self->row));
  if (find_recoverable (self) == NULL)
    gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
share_a_file (TactusDocument *one, TactusDocument *other)
{
  guint chart;

  for (guint i = 0; i < get_state (one)->song->charts->len; i++)
    if (tactus_document_get_path (one, i) != NULL
        && tactus_document_find_path (other, tactus_document_get_path (one, i), &chart))
      return TRUE;

  return FALSE;
}

/* Two windows on one file would save over each other's work. */
static TactusWindow *
find_rival (TactusDocument *document)
{
  for (const GList *item =
           gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
       item != NULL; item = item->next)
    {
      TactusWorkspace *workspace =
          TACTUS_IS_WINDOW (item->data) ? tactus_window_get_workspace (item->data) : NULL;

      if (workspace != NULL && share_a_file (document, tactus_workspace_get_document (workspace)))
        return item->data;
    }

  return NULL;
}

static void
attach (TactusRecoveryDialog *self, TactusWindow *window)
{
  gtk_window_set_transient_for (GTK_WINDOW (self), GTK_WINDOW (window));
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
}

static void
open_recovered (TactusRecoveryDialog *self, TactusRecovery *recovery)
{
  TactusWindow *rival = find_rival (recovery->document);
  TactusWindow *window = tactus_window_show_document (
      TACTUS_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self))), recovery->document);

  tactus_drafter_adopt (window->drafter, g_steal_pointer (&recovery->lock));
  if (!tactus_document_is_modified (recovery->document))
    tactus_window_say (window, _ ("This work had been saved already"));
  else if (*recovery->notes != '\0')
    tactus_window_say (window, recovery->notes);

  attach (self, window);
  if (rival != NULL)
    gtk_window_close (GTK_WINDOW (rival));
}

static void recover (TactusRecoveryDialog *self, GtkWidget *row);

static void
taken_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusRecoveryDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusRecovery) recovery = tactus_recovery_take_finish (result, &error);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_widget_set_sensitive (GTK_WIDGET (self->list), TRUE);
  if (recovery == NULL)
    {
      self->wants_all = FALSE;
      self->row = NULL;
      tactus_dialog_show_error (GTK_WINDOW (self), _ ("Could Not Recover the Song"),
                                error->message);
      return;
    }

  open_recovered (self, recovery);
  finish_row (self);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_window_present (GTK_WINDOW (self));
  if (self->wants_all)
    recover (self, find_recoverable (self));
}

static void
recover (TactusRecoveryDialog *self, GtkWidget *row)
{
  TactusWindow *rival = find_rival (get_recovery (row)->document);

  if (rival != NULL
      && tactus_document_is_modified (tactus_workspace_get_document (rival->workspace)))
    {
      self->wants_all = FALSE;
      tactus_dialog_show_error (GTK_WINDOW (self), _ ("The Song Is Open with Other Changes"),
                                _ ("Save or close it first. Recover Unsaved Work in the main menu "
                                   "brings this list back."));
      return;
    }

  self->row = row;
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), FALSE);
  tactus_recovery_take_async (get_recovery (row)->path, taken_cb, g_object_ref (self));
}

static void
recover_all_cb (TactusRecoveryDialog *self)
{
  self->wants_all = TRUE;
  if (self->row == NULL)
    recover (self, find_recoverable (self));
}

static void
recover_cb (GtkWidget *row)
{
  recover (TACTUS_RECOVERY_DIALOG (gtk_widget_get_root (row)), row);
}

static void
discard_answered_cb (GtkWindow *window, const char *answer)
{
  g_autoptr (TactusRecoveryDialog) self = g_object_ref (TACTUS_RECOVERY_DIALOG (window));
  g_autoptr (GError) error = NULL;

  if (g_str_equal (answer, "discard") && tactus_recovery_discard (get_recovery (self->row), &error))
    finish_row (self);
  else if (error != NULL)
    tactus_dialog_show_error (window, _ ("Could Not Discard the Draft"), error->message);

  self->row = NULL;
}

static void
discard_cb (GtkWidget *row)
{
  const TactusAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                   { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                   { NULL } };
  TactusRecoveryDialog *self = TACTUS_RECOVERY_DIALOG (gtk_widget_get_root (row));
  g_autofree char *name = tactus_document_dup_song_name (get_recovery (row)->document);
  g_autofree char *body =
      g_strdup_printf (_ ("The unsaved changes to “%s” will be lost for good."), name);

  self->row = row;
  tactus_dialog_ask (GTK_WINDOW (self), _ ("Discard This Work?"), body, answers,
                     discard_answered_cb);
}

static void
show_folder_cb (GtkWidget *row)
{
  tactus_dialog_show_folder (GTK_WINDOW (gtk_widget_get_root (row)), get_recovery (row)->path);
}

static void
add_button (AdwActionRow *row, const char *label, GCallback callback)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped (button, "clicked", callback, row);
  adw_action_row_add_suffix (row, button);
}

/* The chart in view may be a new one of a song that has files. */
static const char *
find_path (TactusDocument *document)
{
  const char *path = tactus_document_get_path (document, get_state (document)->chart);

  for (guint i = 0; path == NULL && i < get_state (document)->song->charts->len; i++)
    path = tactus_document_get_path (document, i);

  return path;
}

static char *
describe (const TactusRecovery *recovery)
{
  const char *path = find_path (recovery->document);
  g_autofree char *place =
      path != NULL ? g_filename_display_name (path) : g_strdup (_ ("Never saved"));
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (recovery->time);
  /* Translators: the date and time of a draft, as g_date_time_format() takes it. */
  g_autofree char *when = time != NULL ? g_date_time_format (time, _ ("%x, %R")) : NULL;

  return g_strstrip (
      g_strdup_printf ("%s · %s\n%s", when != NULL ? when : "", place, recovery->notes));
}

static GtkWidget *
new_row (TactusRecovery *recovery)
{
  gboolean opens = recovery->document != NULL;
  g_autofree char *name = opens ? tactus_document_dup_song_name (recovery->document)
                                : g_strdup (_ ("A draft that cannot be opened"));
  g_autofree char *details = opens ? describe (recovery) : g_strdup (recovery->notes);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_escape_text (details, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "title-lines", 1,
                                    "subtitle", subtitle, NULL);

  g_object_set_data_full (G_OBJECT (row), "recovery", recovery,
                          (GDestroyNotify) tactus_recovery_free);
  if (*recovery->notes != '\0')
    adw_action_row_add_prefix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                                  "dialog-warning-symbolic", "css-classes",
                                                  (const char *[]){ "warning", NULL }, NULL));

  if (opens)
    {
      add_button (row, _ ("Discard…"), G_CALLBACK (discard_cb));
      add_button (row, _ ("Recover"), G_CALLBACK (recover_cb));
    }
  else
    add_button (row, _ ("Show Folder"), G_CALLBACK (show_folder_cb));

  return GTK_WIDGET (row);
}

static void
tactus_recovery_dialog_class_init (TactusRecoveryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-recovery-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusRecoveryDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, TactusRecoveryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, TactusRecoveryDialog, all_button);
  gtk_widget_class_bind_template_callback (widget_class, recover_all_cb);
}

static void
tactus_recovery_dialog_init (TactusRecoveryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A scrolled window's natural height leaves out the lines that wrap. */
static void
fit_height (TactusRecoveryDialog *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_widget_measure (gtk_scrolled_window_get_child (self->scroller), GTK_ORIENTATION_VERTICAL,
                      width, NULL, &height, NULL, NULL);
  gtk_scrolled_window_set_min_content_height (self->scroller, MIN (height, MAX_LIST_HEIGHT));
}

void
tactus_recovery_dialog_show (TactusWindow *window, GPtrArray *recoveries)
{
  TactusRecoveryDialog *self = g_object_new (TACTUS_TYPE_RECOVERY_DIALOG, NULL);

  while (recoveries->len > 0)
    gtk_list_box_append (self->list, new_row (g_ptr_array_steal_index (recoveries, 0)));

  gtk_widget_set_sensitive (self->all_button, find_recoverable (self) != NULL);
  fit_height (self);
  attach (self, window);
  gtk_window_present (GTK_WINDOW (self));
}
