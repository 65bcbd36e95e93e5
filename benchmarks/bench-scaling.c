/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "export/tactus-exporter.h"
#include "formats/tactus-format.h"
#include "support/tactus-test-cli.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-shapes.h"

/* Usage: bench-scaling [PATTERN [LARGEST]]
 * PATTERN is a regular expression for the rows, such as "notes.tja (load|osu)". */

#define SMALLEST 10000
#define USUAL_ROWS "^(notes|dense)\\.| (load|lint|save)$"

typedef struct
{
  const char *pattern;
  guint largest;
} Choices;

/* Mixing grows with the song's length, which only the dense shapes keep the same. */
static gboolean
has_audio (const TactusTestShape *shape)
{
  return g_str_has_prefix (shape->file_name, "dense");
}

static TactusTestRun *
run_once (const TactusTestShape *shape, const char *arguments, guint n)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

  if (has_audio (shape))
    tactus_test_write_song_audio (folder);
  tactus_test_write_shape (folder, shape->file_name, n);

#ifdef __GLIBC__
  /* A child's peak counts what its parent held when it was forked. */
  malloc_trim (0);
#endif

  return tactus_test_run_cli (folder, "%s", arguments);
}

static void
print_row (const Choices *choices,
           const TactusTestShape *shape,
           const char *work,
           const char *arguments)
{
  g_autofree char *name = g_strdup_printf ("%s %s", shape->file_name, work);
  g_autoptr (TactusTestRun) run = NULL;

  if (!g_regex_match_simple (choices->pattern, name, 0, 0))
    return;

  g_print ("%-30s", name);
  for (guint n = SMALLEST; n <= choices->largest && (run == NULL || run->status >= 0); n *= 10)
    {
      g_clear_pointer (&run, tactus_test_run_free);
      run = run_once (shape, arguments, n);
      g_print (" | %7.2f us %6.0f B%c", run->cpu_seconds * 1e6 / n, run->peak_bytes / n,
               run->status == 2 ? '*' : ' ');
    }

  if (run != NULL && run->status == TACTUS_TEST_CRASHED)
    g_print (" out of time or memory");
  if (run != NULL && run->status == 2)
    g_print (" %s", strrchr (g_strchomp (run->err), ':') + 2);
  g_print ("\n");
}

static void
print_shape (const Choices *choices, const TactusTestShape *shape)
{
  g_autofree char *load = g_strconcat ("info ", shape->file_name, NULL);
  g_autofree char *lint = g_strconcat ("lint --target all ", shape->file_name, NULL);
  g_autofree char *fix = g_strconcat ("lint --fix ", shape->file_name, NULL);
  g_autofree char *save = g_strconcat ("convert ", shape->file_name, " out",
                                       tactus_format_for_family (shape->family)->extension, NULL);

  print_row (choices, shape, "load", load);
  print_row (choices, shape, "lint", lint);
  print_row (choices, shape, "save", save);
  if (tactus_format_for_path (shape->file_name)->write == NULL)
    return;

  print_row (choices, shape, "fix", fix);

  for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
    {
      const TactusExporter *exporter = *row;
      g_autofree char *convert = tactus_test_dup_export_arguments (shape->file_name, exporter);

      gboolean is_mix = strstr ("wav ogg", exporter->name) != NULL;

      if (tactus_exporter_takes (exporter, shape->family) && (!is_mix || has_audio (shape)))
        print_row (choices, shape, exporter->name, convert);
    }
}

int
main (int argc, char **argv)
{
  Choices choices = { argc > 1 ? argv[1] : USUAL_ROWS,
                      argc > 2 ? (guint) g_ascii_strtoull (argv[2], NULL, 10) : 100 * SMALLEST };

  g_print ("CPU time and peak memory for each item, from %d items up by tens; * is a refusal\n",
           SMALLEST);
  for (const TactusTestShape *shape = tactus_test_shapes; shape->file_name != NULL; shape++)
    print_shape (&choices, shape);

  return 0;
}
