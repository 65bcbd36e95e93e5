/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-sound-edit.h"
#include "edit/keys/tactus-sound-import.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/tactus-actions.h"
#include "ui/window/tactus-window-private.h"

typedef struct
{
  TactusSong *song;
  char *folder;
  GStrv paths;
  const char *command; /* that takes the one name; NULL to add them all */
  guint chart;
  guint sound;
  GError *error;
} Import;

static void
import_free (Import *import)
{
  tactus_song_unref (import->song);
  g_free (import->folder);
  g_strfreev (import->paths);
  g_clear_error (&import->error);
  g_free (import);
}

static void
import_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Import *import = data;

  g_task_return_pointer (task,
                         tactus_sounds_import (import->song, import->folder,
                                               (const char *const *) import->paths, &import->error),
                         (GDestroyNotify) g_strfreev);
}

static void
use_names (TactusWindow *self, const Import *import, GStrv names)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);

  tactus_workspace_reload_sounds (self->workspace);

  if (import->command == NULL)
    {
      tactus_editor_add_sounds (tactus_workspace_get_editor (self->workspace), _ ("Add Sounds"),
                                (const char *const *) names);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.show-panel", "s", "sounds");
    }
  else if (state->chart == import->chart && state->sound == import->sound)
    tactus_workspace_run (self->workspace, import->command, names[0]);
  else
    tactus_window_say (self, _ ("Nothing was replaced, since another sound was picked meanwhile"));
}

static void
imported_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusWindow) self = user_data;
  const Import *import = g_task_get_task_data (G_TASK (result));
  g_auto (GStrv) names = g_task_propagate_pointer (G_TASK (result), NULL);
  guint n_failed = g_strv_length (import->paths) - g_strv_length (names);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u File Was Left Out", "%u Files Were Left Out", n_failed), n_failed);

  g_application_release (g_application_get_default ());
  if (tactus_window_is_closed (self))
    return;

  if (names[0] != NULL)
    use_names (self, import, names);
  if (import->error != NULL)
    tactus_dialog_show_error (GTK_WINDOW (self), heading, import->error->message);
}

static void
start_import (TactusWindow *self, const char *const *paths, const char *command)
{
  TactusDocument *document = tactus_workspace_get_document (self->workspace);
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  g_autoptr (GTask) task = NULL;
  Import *import;

  if (paths[0] == NULL)
    return;

  /* A song without a folder takes that of its first sound. */
  if (tactus_document_get_folder (document) == NULL)
    g_free (tactus_document_name_file (document, paths[0], NULL));
  if (tactus_document_get_folder (document) == NULL)
    {
      tactus_window_say (self, _ ("Save the song first, so that its sounds have a folder"));
      return;
    }

  import = g_new (Import, 1);
  *import = (Import){
    .song = tactus_song_ref (state->song),
    .folder = g_strdup (tactus_document_get_folder (document)),
    .paths = g_strdupv ((GStrv) paths),
    .command = command,
    .chart = state->chart,
    .sound = state->sound,
  };

  /* Quitting would leave half a file. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (NULL, NULL, imported_cb, g_object_ref (self));
  g_task_set_task_data (task, import, (GDestroyNotify) import_free);
  g_task_run_in_thread (task, import_worker);
}

void
tactus_window_add_sounds (TactusWindow *self, const char *const *paths)
{
  start_import (self, paths, NULL);
}

static const char *
get_folder (TactusWindow *self)
{
  return tactus_workspace_get_state (self->workspace)->folder;
}

static void
sounds_chosen_cb (GtkWindow *window, const char *const *paths)
{
  start_import (TACTUS_WINDOW (window), paths, NULL);
}

static void
add_sounds_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_dialog_open_many (user_data, _ ("Add Sounds"), TACTUS_FILES_AUDIO, get_folder (user_data),
                           sounds_chosen_cb);
}

static void
replace_here_cb (GtkWindow *window, const char *path)
{
  start_import (TACTUS_WINDOW (window), (const char *[]){ path, NULL }, "replace-sound");
}

static void
replace_everywhere_cb (GtkWindow *window, const char *path)
{
  start_import (TACTUS_WINDOW (window), (const char *[]){ path, NULL }, "replace-sound-everywhere");
}

static void
replace_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_dialog_open (
      user_data, _ ("Replace the Sound"), TACTUS_FILES_AUDIO, get_folder (user_data),
      g_str_equal (g_variant_get_string (parameter, NULL), "song") ? replace_everywhere_cb
                                                                   : replace_here_cb);
}

static void
reload_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_workspace_reload_sounds (TACTUS_WINDOW (user_data)->workspace);
}

static const char *
get_picked_name (TactusWindow *self)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);

  return tactus_chart_get_sound_name (state->map->chart, state->sound);
}

static void
audition_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_workspace_audition_sound (TACTUS_WINDOW (user_data)->workspace,
                                   get_picked_name (user_data));
}

static void
mute_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWindow *self = user_data;
  g_autoptr (TactusMuting) muting =
      tactus_muting_copy (tactus_workspace_get_muting (self->workspace));
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "mute-sound"))
    tactus_muting_toggle (muting->muted, get_picked_name (self));
  else if (g_str_equal (name, "solo-sound"))
    tactus_muting_toggle (muting->soloed, get_picked_name (self));
  else if (g_str_equal (name, "mute-background"))
    muting->mutes_background = !muting->mutes_background;
  else if (g_str_equal (name, "solo-lane"))
    {
      muting->solos_lane = !muting->solos_lane;
      muting->lane = tactus_workspace_get_state (self->workspace)->lane;
    }
  else
    tactus_muting_reset (muting);

  tactus_workspace_set_muting (self->workspace, muting);
}

static void
workspace_changed_cb (TactusWindow *self, guint what)
{
  const TactusMuting *muting = tactus_workspace_get_muting (self->workspace);

  if (!(what & (TACTUS_CHANGE_TOOLS | TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART)))
    return;

  tactus_action_show_state (
      self, "mute-sound",
      g_variant_new_boolean (g_hash_table_contains (muting->muted, get_picked_name (self))));
  tactus_action_show_state (
      self, "solo-sound",
      g_variant_new_boolean (g_hash_table_contains (muting->soloed, get_picked_name (self))));
  tactus_action_show_state (self, "mute-background",
                            g_variant_new_boolean (muting->mutes_background));
  tactus_action_show_state (self, "solo-lane", g_variant_new_boolean (muting->solos_lane));
}

void
tactus_window_init_sounds (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "add-sounds", add_sounds_cb },
    { "choose-replacement", replace_cb, "s" },
    { "reload-sounds", reload_cb },
    { "audition-sound", audition_cb },
    { "mute-sound", mute_cb, NULL, "false" },
    { "solo-sound", mute_cb, NULL, "false" },
    { "mute-background", mute_cb, NULL, "false" },
    { "solo-lane", mute_cb, NULL, "false" },
    { "hear-everything", mute_cb },
  };

  if (tactus_window_get_family (self) != TACTUS_FAMILY_KEYS)
    return;

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), self);
}
