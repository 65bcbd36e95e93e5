/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "audio/tactus-spelling.h"
#include "document/tactus-importing.h"
#include "formats/tactus-format.h"
#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/dialogs/tactus-import-dialog.h"
#include "ui/tactus-demo.h"
#include "ui/tactus-recent.h"
#include "ui/window/tactus-opening.h"
#include "ui/window/tactus-window-private.h"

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
  tactus_document_import_async (
      import, self->opening, tactus_opening_done_cb,
      tactus_opening_new (self, _ ("Opening…"), _ ("Could Not Import the Song")));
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
  g_autoptr (TactusOpening) opening = user_data;
  g_autoptr (GError) error = NULL;
  TactusImport *import = tactus_import_new_finish (result, &error);
  TactusWindow *self = opening->window;

  if (tactus_window_is_closed (self))
    g_clear_pointer (&import, tactus_import_free);
  else if (error != NULL)
    tactus_opening_fail (opening, error);
  else if (import == NULL)
    {
      if (!open_taiko_folder (self, opening->path, opening->encoding))
        tactus_document_open_async (
            opening->path, opening->encoding, self->opening, tactus_opening_done_cb,
            tactus_opening_new (self, _ ("Opening…"), _ ("Could Not Open the Chart")));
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
  TactusOpening *opening =
      tactus_opening_new (self, _ ("Opening…"), _ ("Could Not Open the Chart"));

  opening->path = g_strdup (path);
  opening->encoding = g_strdup (encoding);

  if (format != NULL && format->read != NULL)
    tactus_document_open_async (path, encoding, self->opening, tactus_opening_done_cb, opening);
  else
    tactus_import_new_async (path, encoding, self->opening, import_read_cb, opening);
}

static gboolean
is_other_archive (const char *path)
{
  static const char *const extensions[] = { ".zip", ".7z", ".rar", NULL };

  return tactus_name_has_any_extension (path, extensions)
         && g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

gboolean
tactus_path_holds_charts (const char *path)
{
  return tactus_format_for_path (path) != NULL || is_other_archive (path)
         || g_file_test (path, G_FILE_TEST_IS_DIR);
}

void
tactus_window_open (TactusWindow *self, const char *path, const char *encoding)
{
  if (encoding == NULL && tactus_window_present_if_open (self, path))
    return;

  if (tactus_has_audio_extension (path) && !g_file_test (path, G_FILE_TEST_IS_DIR))
    tactus_window_start_from_audio (self, path);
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
unrealize_cb (TactusWindow *self)
{
  g_cancellable_cancel (self->opening);
}

void
tactus_window_init_opening (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_cb },
    { "open-folder", open_folder_cb },
    { "open-path", open_path_cb, "ay" },
    { "open-demo", open_demo_cb, "s" },
    { "cancel-opening", cancel_opening_cb },
  };

  self->opening = g_cancellable_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  /* An opening holds its window, so closing that does not dispose of it. */
  g_signal_connect (self, "unrealize", G_CALLBACK (unrealize_cb), NULL);
}
