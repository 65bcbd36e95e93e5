/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-exporter.h"
#include "formats/tactus-format.h"
#include "support/tactus-test-cli.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-extremes.h"

/* Each chart gets one of the commands in turn, or with "-m thorough" all of them. */

static GPtrArray *
list_commands (const TactusTestExtreme *chart)
{
  GPtrArray *commands = g_ptr_array_new_with_free_func (g_free);
  const char *name = chart->file_name;

  g_ptr_array_add (commands, g_strconcat ("info --json ", name, NULL));
  g_ptr_array_add (commands, g_strconcat ("lint --target all ", name, NULL));
  g_ptr_array_add (commands, g_strconcat ("notes ", name, NULL));
  g_ptr_array_add (commands,
                   g_strconcat ("convert ", name, " saved",
                                tactus_format_for_family (chart->family)->extension, NULL));

  /* What an importer makes is a chart like the others. */
  if (tactus_format_for_path (name)->write == NULL)
    return commands;

  for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
    if (tactus_exporter_takes (*row, chart->family))
      g_ptr_array_add (commands, tactus_test_dup_export_arguments (name, *row));

  g_ptr_array_add (commands, g_strconcat ("lint --fix --sync ", name, NULL));

  return commands;
}

static void
check (const TactusTestExtreme *chart, const char *folder, const char *command)
{
  g_autoptr (TactusTestRun) run = tactus_test_run_cli (folder, "%s", command);

  if (run->cpu_seconds > 1)
    g_test_message ("%s: %s took %.1f s", chart->title, command, run->cpu_seconds);

  if (run->status == TACTUS_TEST_CRASHED || run->status > 2
      || (run->status == 2 && *run->err == '\0')
      || g_regex_match_simple ("Sanitizer|runtime error", run->err, 0, 0)
      || g_regex_match_simple ("[\t:] ?-?(nan|inf)[\t\n,]", run->out, 0, 0))
    {
      g_test_message ("%s: %s ended with %d: %.300s", chart->title, command, run->status, run->err);
      g_test_fail ();
    }
}

static void
test_format (gconstpointer extension)
{
  g_autoptr (GPtrArray) charts = tactus_test_list_extremes ();

  for (guint i = 0; i < charts->len; i++)
    {
      const TactusTestExtreme *chart = charts->pdata[i];
      g_autoptr (TactusTestFolder) folder = NULL;
      g_autoptr (GPtrArray) commands = NULL;

      if (!g_str_has_suffix (chart->file_name, extension))
        continue;

      folder = tactus_test_folder_new ();
      tactus_test_write_song_audio (folder);
      g_free (tactus_test_write (folder, chart->file_name, chart->text, -1));

      commands = list_commands (chart);
      for (guint j = 0; j < commands->len; j++)
        if (g_test_thorough () || j == i % commands->len)
          check (chart, folder, commands->pdata[j]);
    }
}

int
main (int argc, char **argv)
{
  static const char *const extensions[] = { "tja", "bmson", "bms", "osu", "ssc", "tech" };

  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    {
      g_autofree char *path = g_strconcat ("/extremes/commands-finish/", extensions[i], NULL);

      g_test_add_data_func (path, extensions[i], test_format);
    }

  return g_test_run ();
}
