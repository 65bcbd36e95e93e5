/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-simulator.h"

#include <glib/gi18n.h>

#include "formats/tactus-file.h"
#include "model/tactus-error.h"

#define WATCH_MS 3000

TactusSimulator *
tactus_simulator_new (const char *program, const char *target, const char *arguments)
{
  TactusSimulator *self = g_new (TactusSimulator, 1);

  *self = (TactusSimulator){ g_strdup (program), g_strdup (target), g_strdup (arguments) };

  return self;
}

void
tactus_simulator_free (TactusSimulator *self)
{
  g_free (self->program);
  g_free (self->target);
  g_free (self->arguments);
  g_free (self);
}

static char *
find_program (const TactusSimulator *self, GError **error)
{
  g_autofree char *path = g_find_program_in_path (self->program);

  if (path != NULL)
    return g_canonicalize_filename (path, NULL);

  tactus_fail (error, TACTUS_ERROR_INVALID, "%s",
               g_file_test (self->program, G_FILE_TEST_EXISTS)
                   ? _ ("this is not a program that can be run")
                   : _ ("there is no such program"));
  tactus_file_prefix_error (error, self->program);

  return NULL;
}

/* The first word is a place for the program, which also lets there be no others. */
static GStrv
split_arguments (const TactusSimulator *self, GError **error)
{
  g_autofree char *line = g_strconcat ("program ", self->arguments, NULL);
  GStrv words = NULL;

  if (!g_shell_parse_argv (line, NULL, &words, NULL))
    tactus_fail (error, TACTUS_ERROR_INVALID,
                 _ ("the arguments have an open quote, or end in a backslash"));

  return words;
}

gboolean
tactus_simulator_check (const TactusSimulator *self, GError **error)
{
  g_autofree char *program = find_program (self, error);
  g_auto (GStrv) words = program != NULL ? split_arguments (self, error) : NULL;

  return words != NULL;
}

/* In one pass, since a path may look like a placeholder itself. */
static char *
fill_word (const char *word, const char *file, const char *folder)
{
  GString *filled = g_string_new (NULL);

  while (*word != '\0')
    {
      const char *value = g_str_has_prefix (word, "{file}")     ? file
                          : g_str_has_prefix (word, "{folder}") ? folder
                                                                : NULL;

      if (value != NULL)
        {
          g_string_append (filled, value);
          word += strcspn (word, "}");
        }
      else
        g_string_append_c (filled, *word);
      word++;
    }

  return g_string_free (filled, FALSE);
}

static GSubprocess *
spawn (const TactusSimulator *self, const char *file, const char *folder, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *program = find_program (self, error);
  g_auto (GStrv) words = program != NULL ? split_arguments (self, error) : NULL;
  g_autofree char *home = NULL;

  if (words == NULL)
    return NULL;

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *word = words[i];

      words[i] = i == 0 ? g_strdup (program) : fill_word (word, file, folder);
    }

  /* Games look for their skins and settings in the current folder. */
  home = g_path_get_dirname (program);
  g_subprocess_launcher_set_cwd (launcher, home);

  return g_subprocess_launcher_spawnv (launcher, (const char *const *) words, error);
}

static gboolean
stop_watching_cb (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);

  return G_SOURCE_REMOVE;
}

static void
watched_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GSubprocess *process = G_SUBPROCESS (object);
  GError *error = NULL;

  if (!g_subprocess_wait_finish (process, result, NULL) || g_subprocess_get_successful (process))
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  if (g_subprocess_get_if_exited (process))
    tactus_fail (&error, TACTUS_ERROR_REFUSED, _ ("it ended at once, with status %d"),
                 g_subprocess_get_exit_status (process));
  else
    tactus_fail (&error, TACTUS_ERROR_REFUSED, _ ("it crashed at once"));
  tactus_file_prefix_error (&error, g_task_get_task_data (task));
  g_task_return_error (task, error);
}

void
tactus_simulator_start_async (const TactusSimulator *self,
                              const char *file,
                              const char *folder,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  g_autoptr (GCancellable) watching = g_cancellable_new ();
  GError *error = NULL;
  g_autoptr (GSubprocess) process = spawn (self, file, folder, &error);

  if (process == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  g_task_set_task_data (task, g_strdup (self->program), g_free);
  g_timeout_add_full (G_PRIORITY_DEFAULT, WATCH_MS, stop_watching_cb, g_object_ref (watching),
                      g_object_unref);
  g_subprocess_wait_async (process, watching, watched_cb, g_steal_pointer (&task));
}

gboolean
tactus_simulator_start_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
