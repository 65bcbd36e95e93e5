/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "audio/tactus-spelling.h"
#include "document/tactus-importing.h"
#include "edit/tactus-new-song.h"
#include "formats/tactus-format.h"
#include "model/tactus-file-name.h"
#include "sync/tactus-synced-song.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/dialogs/tactus-import-dialog.h"
#include "ui/dialogs/tactus-records-dialog.h"
#include "ui/dialogs/tactus-stems-dialog.h"
#include "ui/tactus-demo.h"
#include "ui/tactus-recent.h"
#include "ui/window/tactus-window-private.h"

#define PATIENCE_MS 300

typedef struct
{
  TactusWindow *window;
  GCancellable *cancellable;
  guint timeout;
  AdwToast *toast;
  const char *failure;
  char *path; /* while it is checked for an import */
  char *encoding;
} Opening;

static void
opening_free (Opening *opening)
{
  g_clear_handle_id (&opening->timeout, g_source_remove);
  if (opening->toast != NULL)
    adw_toast_dismiss (opening->toast);

  g_clear_weak_pointer (&opening->toast);
  g_object_unref (opening->cancellable);
  g_object_unref (opening->window);
  g_free (opening->path);
  g_free (opening->encoding);
  g_free (opening);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_free)

static gboolean
taking_long_cb (gpointer user_data)
{
  Opening *opening = user_data;

  opening->timeout = 0;
  if (g_cancellable_is_cancelled (opening->cancellable))
    return G_SOURCE_REMOVE;

  g_set_weak_pointer (&opening->toast, g_object_new (ADW_TYPE_TOAST, "title", _ ("Opening…"),
                                                     "timeout", 0, "button-label", _ ("Cancel"),
                                                     "action-name", "win.cancel-opening", NULL));
  tactus_window_show_welcome (opening->window);
  tactus_window_add_toast (opening->window, opening->toast);

  return G_SOURCE_REMOVE;
}

static Opening *
opening_new (TactusWindow *window, const char *failure)
{
  Opening *opening = g_new0 (Opening, 1);

  opening->window = g_object_ref (window);
  opening->cancellable = g_object_ref (window->opening);
  opening->timeout = g_timeout_add (PATIENCE_MS, taking_long_cb, opening);
  opening->failure = failure;

  return opening;
}

static void
report_failure (const Opening *opening, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  tactus_window_show_welcome (opening->window);
  tactus_dialog_show_error (GTK_WINDOW (opening->window), opening->failure, error->message);
}

static gboolean
present_chart (TactusWindow *self, const char *path)
{
  guint chart;

  if (!tactus_document_find_path (tactus_workspace_get_document (self->workspace), path, &chart))
    return FALSE;

  tactus_editor_show_chart (tactus_workspace_get_editor (self->workspace), chart,
                            tactus_workspace_get_state (self->workspace)->path);
  gtk_window_present (GTK_WINDOW (self));

  return TRUE;
}

/* Two windows on one file would save over each other's work. @self goes if it has no song. */
static gboolean
present_if_open (TactusWindow *self, const char *path)
{
  for (const GList *item =
           gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       item != NULL; item = item->next)
    if (TACTUS_IS_WINDOW (item->data) && TACTUS_WINDOW (item->data)->workspace != NULL
        && present_chart (item->data, path))
      {
        if (self->workspace == NULL)
          gtk_window_destroy (GTK_WINDOW (self));
        return TRUE;
      }

  return FALSE;
}

/* Another window may have been quicker, or have the song without a chart that is new. */
static gboolean
present_if_shared (TactusWindow *self, TactusDocument *document)
{
  const TactusEditorState *state = tactus_editor_get_state (tactus_document_get_editor (document));
  guint n_charts = state->song->charts->len;

  for (guint i = 0; i < n_charts; i++)
    {
      const char *path = tactus_document_get_path (document, (state->chart + i) % n_charts);

      if (path != NULL && present_if_open (self, path))
        return TRUE;
    }

  return FALSE;
}

static void
opened_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Opening) opening = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusDocument) document = tactus_document_open_finish (result, &error);

  /* The window may have been closed meanwhile. */
  if (gtk_window_get_application (GTK_WINDOW (opening->window)) == NULL)
    return;
  if (document != NULL && opening->encoding == NULL
      && present_if_shared (opening->window, document))
    return;

  if (document != NULL)
    {
      TactusWindow *window = tactus_window_show_document (opening->window, document);

      if (g_async_result_is_tagged (result, tactus_synced_song_new_async))
        tactus_window_say (window, tactus_synced_song_get_outcome (result));
    }
  else
    report_failure (opening, error);
}

static void
import_chosen_cb (GtkWindow *window, TactusImport *import)
{
  TactusWindow *self = TACTUS_WINDOW (window);
  g_autofree char *path = NULL;

  if (import == NULL)
    return;

  path = g_build_filename (import->folder, tactus_import_get_file (import, import->opened)->name,
                           NULL);
  tactus_recent_add (path);
  tactus_document_import_async (import, self->opening, opened_cb,
                                opening_new (self, _ ("Could Not Import the Song")));
}

static void
chosen_cb (GtkWindow *window, const char *path)
{
  if (path != NULL)
    tactus_window_open (TACTUS_WINDOW (window), path, NULL);
}

/* Each TJA file is a song of its own, so of several in a folder the user picks one. */
static gboolean
open_taiko_folder (TactusWindow *self, const char *folder, const char *encoding)
{
  g_autoptr (GPtrArray) keys =
      tactus_format_list_files (tactus_format_for_family (TACTUS_FAMILY_KEYS), folder);
  g_autoptr (GPtrArray) names =
      tactus_format_list_files (tactus_format_for_family (TACTUS_FAMILY_TAIKO), folder);
  g_autofree char *path = NULL;

  if (keys->len > 0 || names->len == 0)
    return FALSE;

  if (names->len > 1)
    {
      tactus_window_show_welcome (self);
      tactus_dialog_open (GTK_WINDOW (self), _ ("Open Chart"), TACTUS_FILES_CHARTS, folder,
                          chosen_cb);
      return TRUE;
    }

  path = g_build_filename (folder, g_ptr_array_index (names, 0), NULL);
  tactus_window_open (self, path, encoding);

  return TRUE;
}

static void
import_read_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Opening) opening = user_data;
  g_autoptr (GError) error = NULL;
  TactusImport *import = tactus_import_new_finish (result, &error);
  TactusWindow *self = opening->window;

  if (error != NULL)
    report_failure (opening, error);
  else if (import == NULL)
    {
      if (!open_taiko_folder (self, opening->path, opening->encoding))
        tactus_document_open_async (opening->path, opening->encoding, self->opening, opened_cb,
                                    opening_new (self, opening->failure));
    }
  else if (!tactus_import_has_choices (import))
    import_chosen_cb (GTK_WINDOW (self), import);
  else
    {
      tactus_window_show_welcome (self);
      tactus_import_dialog_show (GTK_WINDOW (self), import, import_chosen_cb);
    }
}

/* A chart in one of our own formats goes the short way. */
static void
open_chart (TactusWindow *self, const char *path, const char *encoding)
{
  const TactusFormat *format = tactus_format_for_path (path);
  Opening *opening = opening_new (self, _ ("Could Not Open the Chart"));

  opening->path = g_strdup (path);
  opening->encoding = g_strdup (encoding);

  if (format != NULL && format->read != NULL)
    tactus_document_open_async (path, encoding, self->opening, opened_cb, opening);
  else
    tactus_import_new_async (path, encoding, self->opening, import_read_cb, opening);
}

static void
audio_chosen_cb (GtkWindow *window, const char *path)
{
  TactusWindow *self = TACTUS_WINDOW (window);

  if (path != NULL)
    tactus_synced_song_new_async (NULL, (const char *[]){ path, NULL }, self->opening, opened_cb,
                                  opening_new (self, _ ("Could Not Start a Song")));
}

static gboolean
is_other_archive (const char *path)
{
  static const char *const extensions[] = { ".zip", ".7z", ".rar", NULL };

  return tactus_name_has_any_extension (path, extensions)
         && g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

void
tactus_window_open (TactusWindow *self, const char *path, const char *encoding)
{
  if (encoding == NULL && present_if_open (self, path))
    return;

  if (tactus_has_audio_extension (path) && !g_file_test (path, G_FILE_TEST_IS_DIR))
    audio_chosen_cb (GTK_WINDOW (self), path);
  else if (is_other_archive (path))
    {
      tactus_window_show_welcome (self);
      tactus_dialog_show_error (GTK_WINDOW (self), _ ("Could Not Open the Chart"),
                                _ ("Unpack the archive first, then open the song in it."));
    }
  else
    open_chart (self, path, encoding);
}

static void
new_from_audio_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_dialog_open (user_data, _ ("New Song from Audio"), TACTUS_FILES_AUDIO, NULL,
                      audio_chosen_cb);
}

static void
new_from_stems_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_stems_dialog_show (user_data);
}

/* Takes a mode's hint and the stems' paths. */
static void
start_song_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWindow *self = user_data;
  g_autofree const char **paths = NULL;
  const TactusMode *mode;
  const char *hint;

  g_variant_get (parameter, "(&s^a&ay)", &hint, &paths);
  if ((mode = tactus_mode_find (hint)) == NULL)
    return;

  if (paths[0] != NULL)
    tactus_synced_song_new_async (mode, paths, self->opening, opened_cb,
                                  opening_new (self, _ ("Could Not Start a Song")));
  else
    {
      g_autoptr (TactusSong) song = tactus_song_new_from_stems (mode, paths, NULL);
      g_autoptr (TactusDocument) document = tactus_document_new_in_folder (song, NULL);

      tactus_window_show_document (self, document);
    }
}

static gboolean
are_stems (const GSList *files)
{
  for (const GSList *item = files; item != NULL; item = item->next)
    if (g_file_peek_path (item->data) == NULL
        || !tactus_has_audio_extension (g_file_peek_path (item->data)))
      return FALSE;

  return files != NULL && files->next != NULL;
}

static gboolean
drop_cb (TactusWindow *self, const GValue *value)
{
  gboolean takes_sounds = tactus_window_get_family (self) == TACTUS_FAMILY_KEYS;
  g_autoptr (GPtrArray) sounds = g_ptr_array_new ();

  if (self->workspace == NULL && are_stems (g_value_get_boxed (value)))
    {
      tactus_stems_dialog_add_files (tactus_stems_dialog_show (self), g_value_get_boxed (value));
      return TRUE;
    }

  for (const GSList *item = g_value_get_boxed (value); item != NULL; item = item->next)
    {
      const char *path = g_file_peek_path (item->data);

      if (path == NULL)
        tactus_window_say (self, _ ("Copy the file to this computer first"));
      else if (tactus_format_for_path (path) != NULL || is_other_archive (path)
               || g_file_test (path, G_FILE_TEST_IS_DIR))
        tactus_window_open (self, path, NULL);
      else if (takes_sounds)
        g_ptr_array_add (sounds, (char *) path);
      else
        audio_chosen_cb (GTK_WINDOW (self), path);
    }

  g_ptr_array_add (sounds, NULL);
  if (takes_sounds)
    tactus_window_add_sounds (self, (const char *const *) sounds->pdata);

  return TRUE;
}

static void
cancel_opening_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWindow *self = user_data;

  g_cancellable_cancel (self->opening);
  g_object_unref (self->opening);
  self->opening = g_cancellable_new ();
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWindow *self = user_data;
  const char *folder =
      self->workspace != NULL
          ? tactus_document_get_folder (tactus_workspace_get_document (self->workspace))
          : NULL;

  tactus_dialog_open (user_data, _ ("Open Chart"), TACTUS_FILES_CHARTS, folder, chosen_cb);
}

static void
open_folder_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_dialog_open (user_data, _ ("Open Song Folder"), TACTUS_FILES_FOLDERS, NULL, chosen_cb);
}

static void
open_path_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_window_open (user_data, g_variant_get_bytestring (parameter), NULL);
}

static void
open_demo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = tactus_demo_unpack (
      g_str_equal (g_variant_get_string (parameter, NULL), "keys") ? TACTUS_FAMILY_KEYS
                                                                   : TACTUS_FAMILY_TAIKO,
      &error);

  if (path != NULL)
    tactus_window_open (user_data, path, NULL);
  else
    tactus_dialog_show_error (user_data, _ ("Could Not Open the Demo"), error->message);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (TactusDocument) document = tactus_document_new (
      g_str_equal (g_variant_get_string (parameter, NULL), "keys") ? TACTUS_FAMILY_KEYS
                                                                   : TACTUS_FAMILY_TAIKO);

  tactus_window_show_document (user_data, document);
}

static void
records_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWorkspace *workspace = tactus_window_get_workspace (user_data);

  tactus_records_dialog_show (user_data,
                              workspace != NULL ? tactus_workspace_get_document (workspace) : NULL);
}

static void
close_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_window_close (user_data);
}

void
tactus_window_init_opening (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", new_cb, "s" },
    { "new-from-audio", new_from_audio_cb },
    { "new-from-stems", new_from_stems_cb },
    { "start-song", start_song_cb, "(saay)" },
    { "open", open_cb },
    { "open-folder", open_folder_cb },
    { "open-path", open_path_cb, "ay" },
    { "open-demo", open_demo_cb, "s" },
    { "cancel-opening", cancel_opening_cb },
    { "records", records_cb },
    { "close", close_cb },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  self->opening = g_cancellable_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
