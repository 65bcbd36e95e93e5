/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "support/tactus-test-display.h"
#include "support/tactus-test-files.h"

#define N_STEPS_SHOWN 40

static int first_seed = 1;
static int n_seeds = 2;
static int n_actions = 400;
static char *log_folder;
static char *wrapper;

static const GOptionEntry options[] = {
  { "first", 0, 0, G_OPTION_ARG_INT, &first_seed, "The first seed", "SEED" },
  { "seeds", 0, 0, G_OPTION_ARG_INT, &n_seeds, "How many seeds to run", "N" },
  { "actions", 0, 0, G_OPTION_ARG_INT, &n_actions, "How many actions each seed takes", "N" },
  { "logs", 0, 0, G_OPTION_ARG_FILENAME, &log_folder, "Keep every step in this folder", "FOLDER" },
  { "wrapper", 0, 0, G_OPTION_ARG_STRING, &wrapper, "Run under this, such as a debugger",
    "COMMAND" },
  { NULL },
};

/* A step is a line that starts with its number. Whatever else the log has is shown whole. */
static void
print_last_steps (const char *log)
{
  g_auto (GStrv) lines = g_strsplit (log, "\n", -1);
  guint first = g_strv_length (lines);

  for (guint n_steps = 0; first > 0 && n_steps < N_STEPS_SHOWN;)
    n_steps += g_ascii_isdigit (lines[--first][0]);

  for (guint i = first; lines[i] != NULL; i++)
    g_printerr ("%s\n", lines[i]);
}

static GStrv
make_command (const char *home, int seed)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "tactus-monkey", NULL);
  g_autofree char *quoted_program = g_shell_quote (program);
  g_autofree char *quoted_home = g_shell_quote (home);
  g_autofree char *command = g_strdup_printf ("%s %s %s %d %d", wrapper != NULL ? wrapper : "",
                                              quoted_program, quoted_home, seed, n_actions);
  GStrv argv = NULL;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));

  return argv;
}

static void
test_seed (gconstpointer data)
{
  int seed = GPOINTER_TO_INT (data);
  TactusTestDisplay *display = tactus_test_display_new ();
  g_autoptr (GSubprocess) monkey = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  g_autofree char *path = NULL;
  g_autofree char *log = NULL;
  const char *home;

  if (display == NULL)
    return;

  home = tactus_test_display_get_home (display);
  path = g_strdup_printf ("%s/monkey-%d.log", log_folder != NULL ? log_folder : home, seed);
  argv = make_command (home, seed);
  monkey = tactus_test_display_spawn (display, (const char *const *) argv, path);
  g_subprocess_wait_check (monkey, NULL, &error);
  log = tactus_test_read (path);

  if (error != NULL || !g_str_has_suffix (log, ": finished\n"))
    {
      print_last_steps (log);
      g_test_fail_printf ("%s; try again with --first %d --seeds 1 --actions %d",
                          error != NULL ? error->message : "The log has a report", seed, n_actions);
    }

  tactus_test_display_free (display);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  for (int seed = first_seed; seed < first_seed + n_seeds; seed++)
    {
      g_autofree char *name = g_strdup_printf ("/monkey/survives-and-undoes/%d", seed);

      g_test_add_data_func (name, GINT_TO_POINTER (seed), test_seed);
    }

  return g_test_run ();
}
