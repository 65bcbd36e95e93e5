/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "cli/tactus-cli-complete.h"
#include "cli/tactus-cli-help.h"
#include "model/tactus-error.h"
#include "model/tactus-language.h"

/* The command is the first word that names one, so that options may come before it. */
static const TactusCliCommand *
take_command (GStrv arguments)
{
  for (GStrv word = arguments + 1; *word != NULL; word++)
    {
      const TactusCliCommand *command = tactus_cli_command_find (*word);

      if (command != NULL)
        {
          g_free (*word);
          memmove (word, word + 1, (g_strv_length (word + 1) + 1) * sizeof *word);
          return command;
        }
    }

  return NULL;
}

static TactusExit
run_without_command (const char *const *arguments)
{
  gboolean wants_help = g_strv_contains (arguments, "--help") || g_strv_contains (arguments, "-h");

  if (g_strv_contains (arguments, "--version"))
    {
      tactus_cli_print ("tactus-cli %s\n", PACKAGE_VERSION);
      return TACTUS_EXIT_DONE;
    }

  tactus_cli_print_usage (wants_help ? stdout : stderr);

  return wants_help ? TACTUS_EXIT_DONE : TACTUS_EXIT_FAILED;
}

int
main (int argc, char **argv)
{
#ifdef G_OS_WIN32
  g_auto (GStrv) arguments = g_win32_get_command_line ();
#else
  g_auto (GStrv) arguments = g_strdupv (argv);
#endif
  g_autoptr (GError) error = NULL;
  const TactusCliCommand *command;
  const TactusCliOptions *options;
  TactusExit status;

  tactus_language_init ();

  /* Scripts read the numbers, also those inside messages. */
  (void) setlocale (LC_NUMERIC, "C");

  if (argc > 2 && g_str_equal (arguments[1], "--complete"))
    return tactus_cli_complete ((const char *const *) arguments + 2) ? 0 : 1;
  if ((command = take_command (arguments)) == NULL)
    return run_without_command ((const char *const *) arguments);

  options = tactus_cli_command_parse (command, &arguments, &error);
  status = options != NULL ? command->run (options, &error) : TACTUS_EXIT_FAILED;

  if (error == NULL && fflush (stdout) != 0)
    tactus_fail (&error, TACTUS_ERROR_REFUSED, _ ("cannot write the result"));
  if (error != NULL)
    tactus_cli_warn ("%s", error->message);

  return error != NULL ? TACTUS_EXIT_FAILED : (int) status;
}
