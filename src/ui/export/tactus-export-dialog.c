/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/export/tactus-export-dialog-private.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/export/tactus-export-memory.h"
#include "ui/tactus-application.h"
#include "ui/window/tactus-window-private.h"

#define DIALOG_KEY "tactus-export-dialog"

G_DEFINE_FINAL_TYPE (TactusExportDialog, tactus_export_dialog, ADW_TYPE_WINDOW)

static TactusDocument *
get_document (TactusExportDialog *self)
{
  return tactus_workspace_get_document (self->workspace);
}

static void
show_summary (TactusExportDialog *self)
{
  const TactusExportPreview *preview = self->preview;
  guint n_files = preview->plan != NULL ? preview->plan->files->len : 0;
  guint n_replaced = preview->plan != NULL ? g_strv_length (preview->replaced) : 0;
  g_autoptr (GString) text = g_string_new (NULL);

  if (n_files > 0)
    g_string_printf (text, ngettext ("%u file", "%u files", n_files), n_files);
  if (n_replaced > 0)
    g_string_append_printf (text, ngettext (", replacing %u", ", replacing %u", n_replaced),
                            n_replaced);

  gtk_label_set_text (self->summary, text->str);
}

static gpointer
prepare_plan (gpointer owner)
{
  TactusExportDialog *self = owner;

  gtk_spinner_start (self->spinner);

  return tactus_export_preview_new (self->choices);
}

static void
plan_worker (gpointer preview)
{
  tactus_export_preview_plan (preview);
}

static gboolean
finish_plan (gpointer owner, gpointer data)
{
  TactusExportDialog *self = owner;
  g_autoptr (TactusExportPreview) preview = data;

  if (self->workspace == NULL || self->planning.is_stale)
    return self->workspace != NULL;

  g_clear_pointer (&self->preview, tactus_export_preview_free);
  self->preview = g_steal_pointer (&preview);
  gtk_spinner_stop (self->spinner);
  gtk_widget_set_sensitive (GTK_WIDGET (self->lane_editor), TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.run",
                                 self->preview->error == NULL && self->cancellable == NULL);
  tactus_lane_map_editor_show (self->lane_editor, self->preview->choices->song,
                               self->preview->lanes);
  tactus_loss_list_show (self->losses, self->preview);
  show_summary (self);

  if (self->wants_export && self->preview->error == NULL && self->cancellable == NULL)
    tactus_export_dialog_begin (self);
  self->wants_export = FALSE;

  return TRUE;
}

static void
suggest_destination (TactusExportChoices *choices)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  g_autofree char *parent = g_build_filename (documents != NULL ? documents : g_get_home_dir (),
                                              _ ("Tactus Exports"), choices->exporter->name, NULL);

  g_free (choices->destination);
  choices->destination = tactus_export_choices_suggest_destination (choices, parent);
}

void
tactus_export_dialog_replan (TactusExportDialog *self)
{
  static const TactusRefresherFuncs funcs = { prepare_plan, plan_worker, finish_plan };
  g_autofree char *shown = NULL;

  if (!self->has_own_destination)
    suggest_destination (self->choices);

  shown = g_filename_display_name (self->choices->destination);
  gtk_label_set_text (self->destination, shown);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->destination), shown);
  if (self->cancellable == NULL)
    gtk_stack_set_visible_child_name (self->footer, "ready");

  self->wants_export = FALSE;
  tactus_refresher_request (&self->planning, &funcs, self);
}

/* Controls still speak up as they lose the focus to the dialog's end. */
static void
choices_changed_cb (TactusExportDialog *self)
{
  if (self->workspace == NULL)
    return;

  tactus_export_remember (self->choices);
  tactus_export_dialog_replan (self);
}

static void
lanes_changed_cb (TactusExportDialog *self, const TactusChartLanes *lanes)
{
  tactus_export_choices_set_lanes (self->choices, lanes);
  choices_changed_cb (self);
}

static void
use_target (TactusExportDialog *self)
{
  const TactusExporter *exporter = tactus_target_chooser_get_chosen (self->target);
  TactusExportChoices *choices = tactus_export_recall (exporter, get_document (self));

  choices->destination = tactus_export_recall_destination (exporter->name, get_document (self));
  self->has_own_destination = choices->destination != NULL;
  if (self->has_own_destination)
    choices->packing = tactus_exporter_choose_packing (exporter, choices->destination);

  /* Until the next plan it shows the maps of another target. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->lane_editor), FALSE);
  tactus_export_form_set_choices (self->form, choices);
  g_clear_pointer (&self->choices, tactus_export_choices_free);
  self->choices = choices;
}

static void
target_changed_cb (TactusExportDialog *self)
{
  use_target (self);
  choices_changed_cb (self);
}

static void
follow_song (TactusExportDialog *self)
{
  tactus_song_unref (self->choices->song);
  self->choices->song = tactus_song_ref (tactus_workspace_get_state (self->workspace)->song);
  g_free (self->choices->source);
  self->choices->source = g_strdup (tactus_export_get_source (get_document (self)));

  tactus_export_form_follow_song (self->form);
  tactus_export_dialog_replan (self);
}

static void
workspace_changed_cb (TactusExportDialog *self, guint what)
{
  if ((what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_FILES))
      && gtk_widget_get_visible (GTK_WIDGET (self)))
    follow_song (self);
}

/* On a small screen the dialog covers the editor, so it steps aside and leaves a way back. */
static void
loss_activated_cb (TactusExportDialog *self, const TactusLoss *loss)
{
  TactusWindow *window = TACTUS_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  TactusEditor *editor = tactus_workspace_get_editor (self->workspace);
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autofree char *message = g_utf8_make_valid (loss->message, -1);

  if (self->preview->choices->song != state->song)
    return;

  tactus_workspace_stop (self->workspace);
  tactus_editor_show_chart (editor, loss->chart,
                            (guint) loss->chart == state->chart ? state->path : TACTUS_PATH_NORMAL);
  if (loss->has_position)
    tactus_editor_set_cursor (editor, loss->position);

  self->wants_export = FALSE;
  gtk_widget_hide (GTK_WIDGET (self));
  tactus_window_say (window, message);
  g_object_set (window->toast, "timeout", 0, "button-label", _ ("Back to Export"), "action-name",
                "win.export", NULL);
  tactus_window_focus_song (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
destination_chosen_cb (GtkWindow *window, const char *path)
{
  TactusExportDialog *self = TACTUS_EXPORT_DIALOG (window);

  if (path == NULL)
    return;

  g_free (self->choices->destination);
  self->choices->destination = g_strdup (path);
  self->has_own_destination = TRUE;
  tactus_export_choices_repack (self->choices, self->choices->packing);
  tactus_export_dialog_replan (self);
}

static void
choose_destination_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TactusExportChoices *choices = TACTUS_EXPORT_DIALOG (widget)->choices;
  g_autofree char *parent = g_path_get_dirname (choices->destination);
  g_autofree char *name = g_filename_display_basename (choices->destination);
  const char *start = g_file_test (parent, G_FILE_TEST_IS_DIR) ? parent : g_get_home_dir ();

  if (choices->packing == TACTUS_PACK_FOLDER)
    tactus_dialog_open (GTK_WINDOW (widget), _ ("Export into a Folder"), TACTUS_FILES_FOLDERS,
                        start, destination_chosen_cb);
  else
    tactus_dialog_save (GTK_WINDOW (widget), _ ("Export As"), start, name, destination_chosen_cb);
}

static gboolean
close_request_cb (TactusExportDialog *self)
{
  self->wants_export = FALSE;
  g_cancellable_cancel (self->cancellable);

  return GDK_EVENT_PROPAGATE;
}

/* A plan or an export that is under way holds the dialog, which is why this is not in dispose. */
static void
window_gone_cb (TactusExportDialog *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);
  g_cancellable_cancel (self->cancellable);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
tactus_export_dialog_finalize (GObject *object)
{
  TactusExportDialog *self = TACTUS_EXPORT_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->choices, tactus_export_choices_free);
  g_clear_pointer (&self->preview, tactus_export_preview_free);
  g_clear_pointer (&self->running, tactus_export_unref);

  G_OBJECT_CLASS (tactus_export_dialog_parent_class)->finalize (object);
}

static void
tactus_export_dialog_class_init (TactusExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_export_dialog_finalize;

  g_type_ensure (TACTUS_TYPE_EXPORT_FORM);
  g_type_ensure (TACTUS_TYPE_LANE_MAP_EDITOR);
  g_type_ensure (TACTUS_TYPE_LOSS_LIST);
  g_type_ensure (TACTUS_TYPE_TARGET_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, body);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, target);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, lane_editor);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, losses);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, destination);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, TactusExportDialog, open_button);
  gtk_widget_class_bind_template_callback (widget_class, choices_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_request_cb);
  gtk_widget_class_bind_template_callback (widget_class, lanes_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, loss_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, target_changed_cb);
  gtk_widget_class_install_action (widget_class, "export.choose", NULL, choose_destination_cb);
  tactus_export_dialog_install_running (widget_class);
}

static void
tactus_export_dialog_init (TactusExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static TactusExportDialog *
new_dialog (TactusWindow *window)
{
  TactusExportDialog *self =
      g_object_new (TACTUS_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  TactusFamily family = tactus_window_get_family (window);

  self->workspace = g_object_ref (window->workspace);
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (window_gone_cb), self,
                           G_CONNECT_SWAPPED);
  g_object_set_data (G_OBJECT (window), DIALOG_KEY, self);
  tactus_target_chooser_fill (self->target, family, tactus_export_recall_target (family));
  use_target (self);

  return self;
}

void
tactus_export_dialog_show (TactusWindow *window)
{
  TactusExportDialog *self = g_object_get_data (G_OBJECT (window), DIALOG_KEY);

  if (self == NULL)
    self = new_dialog (window);
  if (window->toast != NULL
      && g_strcmp0 (adw_toast_get_action_name (window->toast), "win.export") == 0)
    tactus_window_dismiss_toast (window, window->toast);

  follow_song (self);
  gtk_window_present (GTK_WINDOW (self));
}
