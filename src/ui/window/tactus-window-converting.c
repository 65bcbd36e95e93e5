/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "audio/tactus-converter.h"
#include "audio/tactus-sound-folder.h"
#include "edit/tactus-field-edit.h"
#include "sync/tactus-alignment.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/tactus-job.h"
#include "ui/window/tactus-window-private.h"

typedef struct
{
  char *source;
  char *folder;
  GtkWindow *dialog;
  GCancellable *cancellable;
} Conversion;

static void
conversion_free (Conversion *self)
{
  gtk_window_destroy (self->dialog);
  g_object_unref (self->dialog);
  g_object_unref (self->cancellable);
  g_free (self->source);
  g_free (self->folder);
  g_free (self);
}

static char *
write_ogg (gpointer data, int *percent, GCancellable *cancellable, GError **error)
{
  const Conversion *self = data;

  return tactus_convert_to_ogg (self->source, self->folder, percent, cancellable, error);
}

static const char *
get_audio_name (TactusWindow *window)
{
  const TactusEditorState *state = tactus_workspace_get_state (window->workspace);

  return state->song->family == TACTUS_FAMILY_TAIKO
             ? tactus_song_get_text (state->song, state->chart, "WAVE")
             : tactus_alignment_get_audio (state->map);
}

static gboolean
use_as_backing (TactusWindow *window, const char *path, GError **error)
{
  TactusDocument *document = tactus_workspace_get_document (window->workspace);
  g_autofree char *name = tactus_document_name_file (document, path, error);
  g_autoptr (TactusSong) song = NULL;

  if (name == NULL)
    return FALSE;

  song = tactus_song_copy (tactus_workspace_get_state (window->workspace)->song);
  tactus_song_swap_sound (song, get_audio_name (window), name);
  tactus_editor_apply (tactus_document_get_editor (document), _ ("Convert to Ogg"), song, NULL);

  return TRUE;
}

static void
use_ogg (TactusWindow *window, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message = g_strdup_printf (_ ("The song now plays %s"), name);

  if (tactus_window_get_family (window) == TACTUS_FAMILY_KEYS
          ? !use_as_backing (window, path, error)
          : !tactus_document_use_audio (tactus_workspace_get_document (window->workspace), path,
                                        error))
    return;

  tactus_workspace_reload_sounds (window->workspace);
  tactus_window_say (window, message);
}

static void
converted_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusWindow *window = TACTUS_WINDOW (object);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = tactus_job_finish (result, &error);

  conversion_free (user_data);
  if (tactus_window_is_closed (window))
    return;

  if (path != NULL)
    use_ogg (window, path, &error);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tactus_dialog_show_error (GTK_WINDOW (window), _ ("Could Not Convert the Audio"),
                              error->message);
}

static const char *
get_folder (TactusWindow *window)
{
  return tactus_document_get_folder (tactus_workspace_get_document (window->workspace));
}

static void
convert (GtkWindow *window, const char *path)
{
  const char *folder = get_folder (TACTUS_WINDOW (window));
  g_autofree char *name = NULL;
  GtkProgressBar *bar;
  Conversion *self;

  if (path == NULL)
    return;

  name = g_filename_display_basename (path);
  bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  self = g_new (Conversion, 1);
  self->source = g_strdup (path);
  self->folder = folder != NULL ? g_strdup (folder) : g_path_get_dirname (path);
  self->cancellable = g_cancellable_new ();
  self->dialog =
      tactus_dialog_show_progress (window, _ ("Converting to Ogg"), name, bar, self->cancellable);
  tactus_job_start (window, bar, write_ogg, self, NULL, self->cancellable, converted_cb, self);
}

static void
convert_file_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_dialog_open (user_data, _ ("Convert to Ogg"), TACTUS_FILES_ANY, get_folder (user_data),
                      convert);
}

static void
convert_wave_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWindow *window = user_data;
  TactusFamily family = tactus_window_get_family (window);
  const char *wave = get_audio_name (window);
  g_autoptr (TactusSoundFolder) folder = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  if (wave == NULL || *wave == '\0' || get_folder (window) == NULL)
    {
      if (family == TACTUS_FAMILY_KEYS)
        tactus_window_say (window, _ ("There is no backing track to convert"));
      else
        convert_file_cb (action, parameter, window);
      return;
    }

  folder = tactus_sound_folder_new_for_song (get_folder (window),
                                             tactus_workspace_get_state (window->workspace)->song);
  path = tactus_sound_folder_find (folder, wave, NULL, &error);
  if (path != NULL)
    convert (GTK_WINDOW (window), path);
  else
    tactus_dialog_show_error (GTK_WINDOW (window), _ ("Could Not Convert the Audio"),
                              error->message);
}

void
tactus_window_init_converting (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "convert-to-ogg", convert_wave_cb },
    { "convert-file-to-ogg", convert_file_cb },
  };

  /* Only a taiko song has one file for another to replace. */
  g_action_map_add_action_entries (
      G_ACTION_MAP (self), actions,
      tactus_window_get_family (self) == TACTUS_FAMILY_TAIKO ? G_N_ELEMENTS (actions) : 1, self);
}
