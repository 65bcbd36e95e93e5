/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli-help.h"

#include <glib/gi18n.h>
#include <string.h>

#include "export/tactus-exporter.h"

#define ARGUMENTS_WIDTH 15

void
tactus_cli_print_usage (FILE *stream)
{
  g_autofree char *opened = tactus_formats_join_extensions (TACTUS_FORMATS_OPENED);
  g_autofree char *saved = tactus_formats_join_extensions (TACTUS_FORMATS_SAVED);
  g_autofree char *formats = g_strdup_printf (_ ("\nOpens: %s\nWrites: %s\n"), opened, saved);

  (void) fprintf (stream, "%s\n\n", _ ("Usage: tactus-cli COMMAND [OPTION…] FILE…"));

  for (const TactusCliCommand *command = tactus_cli_commands; command->name != NULL; command++)
    (void) fprintf (stream, "  %-8s %s%*s %s\n", command->name, command->arguments,
                    ARGUMENTS_WIDTH - (int) g_utf8_strlen (command->arguments, -1), "",
                    _ (command->summary));

  (void) fputs (formats, stream);
  (void) fprintf (stream, "\n%s\n", _ ("“tactus-cli COMMAND --help” lists a command’s options."));
}

static void
describe_target (GString *text, const TactusExporter *exporter)
{
  g_string_append_printf (text, "\n  %-12s %s", exporter->name, _ (exporter->title));

  for (const TactusExportOption *option = exporter->options; option != NULL && option->name != NULL;
       option++)
    g_string_append_printf (text, "%s%s%s", option == exporter->options ? " [" : " ", option->name,
                            option[1].name == NULL ? "]" : "");
}

char *
tactus_cli_describe_targets (const TactusCliCommand *command)
{
  GString *text;

  if (!tactus_cli_command_takes (command, "set"))
    return NULL;

  text = g_string_new (_ ("Targets, and their options for --set:"));
  for (const TactusExporter *const *exporter = tactus_exporters; *exporter != NULL; exporter++)
    if ((*exporter)->is_rendering || tactus_cli_command_takes (command, "to"))
      describe_target (text, *exporter);

  return g_string_free (text, FALSE);
}
