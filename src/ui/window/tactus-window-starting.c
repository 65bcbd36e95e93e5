/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "edit/tactus-new-song.h"
#include "sync/tactus-synced-song.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/dialogs/tactus-stems-dialog.h"
#include "ui/window/tactus-opening.h"
#include "ui/window/tactus-window-private.h"

static void
start_synced (TactusWindow *self, const TactusMode *mode, const char *const *paths)
{
  tactus_synced_song_new_async (
      mode, paths, self->opening, tactus_opening_done_cb,
      tactus_opening_new (self, _ ("Finding the Beat…"), _ ("Could Not Start a Song")));
}

void
tactus_window_start_from_audio (TactusWindow *self, const char *path)
{
  start_synced (self, NULL, (const char *[]){ path, NULL });
}

static void
audio_chosen_cb (GtkWindow *window, const char *path)
{
  if (path != NULL)
    tactus_window_start_from_audio (TACTUS_WINDOW (window), path);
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
    start_synced (self, mode, paths);
  else
    {
      g_autoptr (TactusSong) song = tactus_song_new_from_stems (mode, paths, NULL);
      g_autoptr (TactusDocument) document = tactus_document_new_in_folder (song, NULL);

      tactus_window_show_document (self, document);
    }
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (TactusDocument) document = tactus_document_new (
      g_str_equal (g_variant_get_string (parameter, NULL), "keys") ? TACTUS_FAMILY_KEYS
                                                                   : TACTUS_FAMILY_TAIKO);

  tactus_window_show_document (user_data, document);
}

void
tactus_window_init_starting (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", new_cb, "s" },
    { "new-from-audio", new_from_audio_cb },
    { "new-from-stems", new_from_stems_cb },
    { "start-song", start_song_cb, "(saay)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
