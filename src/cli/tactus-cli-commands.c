/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli-commands.h"

#include <glib/gi18n.h>

#include "cli/tactus-cli-help.h"
#include "model/tactus-error.h"

#define ONE_OR_MORE G_MAXUINT
#define ONE_OR_TWO (G_MAXUINT - 1)

const TactusCliCommand tactus_cli_commands[] = {
  { "info", "FILE", 1, "json", N_ ("Describe a song and its charts"), tactus_cli_info },
  { "notes", "FILE", 1, "", N_ ("List every note with its time, as TSV"), tactus_cli_notes },
  { "convert", "IN OUT", 2, "to json force chart set",
    N_ ("Save a chart, or export it for another game"), tactus_cli_convert },
  { "render", "FILE OUT", 2, "json force chart set",
    N_ ("Draw a chart sheet (PNG, SVG, PDF) or mix the audio (WAV, Ogg)"), tactus_cli_render },
  { "tidy", "IN OUT", 2, "force", N_ ("Write every TJA measure in its smallest division"),
    tactus_cli_tidy },
  { "lint", "PATH…", ONE_OR_MORE, "target json fix sync",
    N_ ("Check charts, or folders of them, for mistakes"), tactus_cli_lint },
  { "rules", "", 0, "target json", N_ ("List the rules that lint checks"), tactus_cli_rules },
  { "sync", "FILE", 1, "json write",
    N_ ("Find a song’s tempo and first downbeat, and how far off its chart is"), tactus_cli_sync },
  { "records", "TRACK [RECORDS]", ONE_OR_TWO, "json",
    N_ ("List TECHMANIA’s records on a track, and whether they still count"), tactus_cli_records },
  { NULL },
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
};

const TactusCliCommand *
tactus_cli_command_find (const char *name)
{
  for (const TactusCliCommand *command = tactus_cli_commands; command->name != NULL; command++)
    if (g_str_equal (name, command->name))
      return command;

  return NULL;
}

gboolean
tactus_cli_command_takes (const TactusCliCommand *self, const char *option)
{
  g_auto (GStrv) names = g_strsplit (self->options, " ", -1);

  return g_strv_contains ((const char *const *) names, option);
}

GOptionEntry *
tactus_cli_command_list_options (const TactusCliCommand *self)
{
  GArray *list = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (tactus_cli_command_takes (self, entries[i].long_name))
      g_array_append_val (list, entries[i]);

  g_array_append_vals (list, reading_entries, G_N_ELEMENTS (reading_entries));

  return (GOptionEntry *) g_array_free (list, FALSE);
}

static gboolean
takes_paths (const TactusCliCommand *command, guint n_paths)
{
  if (command->n_paths == ONE_OR_TWO)
    return n_paths == 1 || n_paths == 2;

  return command->n_paths == ONE_OR_MORE ? n_paths > 0 : n_paths == command->n_paths;
}

const TactusCliOptions *
tactus_cli_command_parse (const TactusCliCommand *self, GStrv *arguments, GError **error)
{
  static const GOptionEntry paths[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.paths },
    { NULL },
  };
  g_autofree char *program = g_strconcat ("tactus-cli ", self->name, NULL);
  g_autofree char *usage = g_strjoin (" ", self->name, self->arguments, NULL);
  g_autofree char *targets = tactus_cli_describe_targets (self);
  g_autofree GOptionEntry *list = tactus_cli_command_list_options (self);
  g_autoptr (GOptionContext) context = g_option_context_new (self->arguments);

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (self->summary));
  g_option_context_set_description (context, targets);
  g_option_context_add_main_entries (context, list, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, paths, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, arguments, error))
    return NULL;
  if (takes_paths (self, options.paths != NULL ? g_strv_length (options.paths) : 0))
    return &options;

  tactus_fail (error, TACTUS_ERROR_INVALID, _ ("usage: tactus-cli %s"), usage);
  return NULL;
}
