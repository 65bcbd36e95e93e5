/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-window-choosing.h"

#include <glib/gi18n.h>

#include "edit/tactus-command.h"
#include "ui/window/tactus-window-private.h"

#define COMMAND_KEY "tactus-choosing-command"
#define PREFIX_KEY "tactus-choosing-prefix"

static void
choose (TactusWindow *self, const char *title, TactusFileKind kind, TactusDialogCallback callback)
{
  tactus_dialog_open (GTK_WINDOW (self), title, kind,
                      tactus_document_get_folder (tactus_workspace_get_document (self->workspace)),
                      callback);
}

static void
file_chosen_cb (GtkWindow *window, const char *path)
{
  TactusWorkspace *workspace = TACTUS_WINDOW (window)->workspace;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (path == NULL)
    return;

  name = tactus_document_name_file (tactus_workspace_get_document (workspace), path, &error);
  if (name == NULL)
    {
      tactus_workspace_say (workspace, error->message);
      return;
    }

  text = g_strconcat (g_object_get_data (G_OBJECT (window), PREFIX_KEY), name, NULL);
  tactus_workspace_run (workspace, g_object_get_data (G_OBJECT (window), COMMAND_KEY),
                        g_strdelimit (text, "\r\n", ' '));
}

void
tactus_window_choose_file_for (TactusWindow *self,
                               const char *title,
                               TactusFileKind kind,
                               const char *command,
                               const char *prefix)
{
  g_object_set_data_full (G_OBJECT (self), COMMAND_KEY, g_strdup (command), g_free);
  g_object_set_data_full (G_OBJECT (self), PREFIX_KEY, g_strdup (prefix), g_free);
  choose (self, title, kind, file_chosen_cb);
}

static void
audio_chosen_cb (GtkWindow *window, const char *path)
{
  TactusWorkspace *workspace = TACTUS_WINDOW (window)->workspace;
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;

  /* The file may be newer than what was read of the folder. */
  tactus_workspace_reload_sounds (workspace);

  if (!tactus_document_use_audio (tactus_workspace_get_document (workspace), path, &error))
    tactus_window_say (TACTUS_WINDOW (window), error->message);
}

static void
choose_audio_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  choose (user_data, _ ("Choose Audio"), TACTUS_FILES_AUDIO, audio_chosen_cb);
}

static void
choose_dan_audio_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_window_choose_file_for (user_data, _ ("Choose Audio"), TACTUS_FILES_AUDIO, "set-dan-wave",
                                 "");
}

/* @parameter names the command that gets the file. */
static void
choose_bga_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TactusCommand *command = tactus_command_find (g_variant_get_string (parameter, NULL));

  if (command != NULL && command->example != NULL)
    tactus_window_choose_file_for (user_data, _ (command->title), TACTUS_FILES_ANY, command->name,
                                   "");
}

void
tactus_window_init_choosing (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "choose-audio", choose_audio_cb },
    { "choose-dan-audio", choose_dan_audio_cb },
    { "choose-bga", choose_bga_cb, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
