/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "cli/tactus-cli.h"
#include "model/tactus-error.h"

#define ONE_OR_MORE G_MAXUINT
#define ONE_OR_TWO (G_MAXUINT - 1)

typedef struct
{
  const char *name;
  const char *arguments;
  guint n_paths;
  const char *options; /* besides those for reading, each with a space after it */
  const char *summary;
  TactusExit (*run) (const TactusCliOptions *options, GError **error);
} Command;

static const Command commands[] = {
  { "info", "FILE", 1, "json ", N_ ("Describe a song and its charts"), tactus_cli_info },
  { "notes", "FILE", 1, "", N_ ("List every note with its time, as TSV"), tactus_cli_notes },
  { "convert", "IN OUT", 2, "to json force chart set ",
    N_ ("Save a chart, or export it for another game"), tactus_cli_convert },
  { "render", "FILE OUT", 2, "json force chart set ",
    N_ ("Draw a chart sheet (PNG, SVG, PDF) or mix the audio (WAV, Ogg)"), tactus_cli_render },
  { "tidy", "IN OUT", 2, "force ", N_ ("Write every TJA measure in its smallest division"),
    tactus_cli_tidy },
  { "lint", "PATH…", ONE_OR_MORE, "target json fix sync ",
    N_ ("Check charts, or folders of them, for mistakes"), tactus_cli_lint },
  { "rules", "", 0, "target json ", N_ ("List the rules that lint checks"), tactus_cli_rules },
  { "sync", "FILE", 1, "json write ",
    N_ ("Find a song’s tempo and first downbeat, and how far off its chart is"), tactus_cli_sync },
  { "records", "TRACK [RECORDS]", ONE_OR_TWO, "json ",
    N_ ("List TECHMANIA’s records on a track, and whether they still count"), tactus_cli_records },
};

static TactusCliOptions options;

static gboolean
random_cb (const char *name, const char *value, gpointer data, GError **error)
{
  return tactus_read_options_parse_random (&options.reading, value, error);
}

static gboolean
lanes_cb (const char *name, const char *value, gpointer data, GError **error)
{
  return tactus_read_options_parse_lanes (&options.reading, value, error);
}

static gboolean
target_cb (const char *name, const char *value, gpointer data, GError **error)
{
  return tactus_cli_parse_targets (value, &options.targets, error);
}

/* Every command takes these. */
static const GOptionEntry reading_entries[] = {
  { "encoding", 0, 0, G_OPTION_ARG_STRING, (gpointer) &options.reading.encoding,
    N_ ("Read files without a BOM in this encoding"), N_ ("NAME") },
  { "random", 0, 0, G_OPTION_ARG_CALLBACK, random_cb,
    N_ ("Import these outcomes of #RANDOM and #SWITCH, in file order"), N_ ("N,…") },
  { "lanes", 0, 0, G_OPTION_ARG_CALLBACK, lanes_cb,
    N_ ("Import with this lane map: auto, ez2, keys or pms"), N_ ("MAP") },
  { "invisible", 0, 0, G_OPTION_ARG_NONE, &options.reading.keeps_invisible,
    N_ ("Import invisible notes as background sounds") },
  { NULL },
};

static const GOptionEntry entries[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print the result as JSON") },
  { "to", 0, 0, G_OPTION_ARG_STRING, &options.to,
    N_ ("The format to write, if not OUT’s extension"), N_ ("NAME") },
  { "chart", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.charts,
    N_ ("Export only these charts, counted from 0"), N_ ("N,…") },
  { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.settings,
    N_ ("Set one of the target’s options"), N_ ("NAME=VALUE") },
  { "force", 0, 0, G_OPTION_ARG_NONE, &options.force, N_ ("Replace OUT if it exists") },
  { "target", 0, 0, G_OPTION_ARG_CALLBACK, target_cb,
    N_ ("The simulators: taikojiro, tjaplayer3, opentaiko, taiko-web, outfox, ez2port or all"),
    N_ ("NAME,…") },
  { "fix", 0, 0, G_OPTION_ARG_NONE, &options.fix,
    N_ ("Apply the safe fixes and report what is left") },
  { "sync", 0, 0, G_OPTION_ARG_NONE, &options.sync, N_ ("Check the notes against the audio too") },
  { "write", 0, 0, G_OPTION_ARG_NONE, &options.write, N_ ("Correct the chart’s offset and tempo") },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.paths },
};

static void
print_usage (FILE *stream)
{
  g_autofree char *opened = tactus_formats_join_extensions (TACTUS_FORMATS_OPENED);
  g_autofree char *saved = tactus_formats_join_extensions (TACTUS_FORMATS_SAVED);

  (void) fprintf (stream, "%s\n\n", _ ("Usage: tactus-cli COMMAND [OPTION…] FILE…"));

  for (const Command *command = commands; command < commands + G_N_ELEMENTS (commands); command++)
    (void) fprintf (stream, "  %-8s %-15s %s\n", command->name, command->arguments,
                    _ (command->summary));

  (void) fprintf (stream, _ ("\nOpens: %s\nWrites: %s\n"), opened, saved);
  (void) fprintf (stream, "\n%s\n", _ ("“tactus-cli COMMAND --help” lists a command’s options."));
}

static gboolean
takes_paths (const Command *command, guint n_paths)
{
  if (command->n_paths == ONE_OR_TWO)
    return n_paths == 1 || n_paths == 2;

  return command->n_paths == ONE_OR_MORE ? n_paths > 0 : n_paths == command->n_paths;
}

static gboolean
parse_options (const Command *command, GStrv *arguments, GError **error)
{
  g_autofree char *usage = g_strjoin (" ", command->name, command->arguments, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  guint n_paths;

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, reading_entries, GETTEXT_PACKAGE);

  for (const GOptionEntry *entry = entries; entry < entries + G_N_ELEMENTS (entries); entry++)
    {
      g_autofree char *word = g_strconcat (entry->long_name, " ", NULL);

      if (*entry->long_name == '\0' || strstr (command->options, word) != NULL)
        g_option_context_add_main_entries (context, (const GOptionEntry[]){ *entry, { NULL } },
                                           GETTEXT_PACKAGE);
    }

  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  n_paths = options.paths != NULL ? g_strv_length (options.paths) : 0;
  if (!takes_paths (command, n_paths))
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("usage: tactus-cli %s"), usage);

  return TRUE;
}

/* The command is the first word that names one, so that options may come before it. */
static const Command *
take_command (GStrv arguments)
{
  for (GStrv word = arguments + 1; *word != NULL; word++)
    for (const Command *command = commands; command < commands + G_N_ELEMENTS (commands); command++)
      if (g_str_equal (*word, command->name))
        {
          g_free (*word);
          memmove (word, word + 1, (g_strv_length (word + 1) + 1) * sizeof *word);
          return command;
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

  print_usage (wants_help ? stdout : stderr);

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
  const Command *command;
  TactusExit status;

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if ((command = take_command (arguments)) == NULL)
    return run_without_command ((const char *const *) arguments);

  status = parse_options (command, &arguments, &error) ? command->run (&options, &error)
                                                       : TACTUS_EXIT_FAILED;

  if (error == NULL && fflush (stdout) != 0)
    tactus_fail (&error, TACTUS_ERROR_REFUSED, _ ("cannot write the result"));
  if (error != NULL)
    tactus_cli_warn ("%s", error->message);

  return error != NULL ? TACTUS_EXIT_FAILED : (int) status;
}
