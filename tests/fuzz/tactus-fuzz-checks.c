/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz/tactus-fuzz.h"

#include <math.h>

#include "export/tactus-export.h"
#include "formats/tactus-format.h"
#include "lint/tactus-fix.h"
#include "model/tactus-error.h"
#include "model/tactus-note-iter.h"

static void
check_message (const char *message)
{
  g_assert_cmpstr (message, !=, "");
  if (!g_utf8_validate (message, -1, NULL))
    g_error ("A message is not UTF-8: %s", message);
}

void
tactus_fuzz_check_outcome (gconstpointer result, const GError *error)
{
  g_assert_true ((result == NULL) == (error != NULL));
  if (error != NULL)
    check_message (error->message);
}

void
tactus_fuzz_check_untouched (const TactusSong *song, GBytes *original)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved =
      tactus_format_write (tactus_format_for_family (song->family), song, 0, &error);

  g_assert_no_error (error);
  if (!g_bytes_equal (saved, original))
    g_error ("An untouched file is saved with other bytes");
}

/* Sums, since the notes of one moment may come in any order. */
typedef struct
{
  guint count;
  guint kinds;
  guint lanes;
  double seconds;
} NoteSums;

static NoteSums
sum_notes (const TactusSong *song, guint first, guint end)
{
  NoteSums sums = { 0 };

  for (guint chart = first; chart < end; chart++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);

      for (TactusPath path = 0; path < (song->family == TACTUS_FAMILY_TAIKO ? TACTUS_N_PATHS : 1);
           path++)
        {
          TactusPlacedNote placed;
          TactusNoteIter iter;

          tactus_note_iter_init (&iter, map, path);
          while (tactus_note_iter_next (&iter, &placed))
            {
              sums.count++;
              sums.kinds += placed.note.kind;
              sums.lanes += placed.note.lane;
              sums.seconds += fabs (tactus_time_map_get_time (map, placed.start));
            }
        }
    }

  return sums;
}

static void
check_same_notes (NoteSums after, NoteSums before)
{
  g_assert_cmpuint (after.count, ==, before.count);
  g_assert_cmpuint (after.kinds, ==, before.kinds);
  g_assert_cmpuint (after.lanes, ==, before.lanes);
  if (fabs (after.seconds - before.seconds) > 1e-6 * (1 + before.seconds))
    g_error ("The notes' times add up to %g instead of %g", after.seconds, before.seconds);
}

/* The file that holds the charts from @first to before @end. */
static void
check_saved_file (const TactusSong *song, guint first, guint end)
{
  const TactusFormat *format = tactus_format_for_family (song->family);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = tactus_format_write (format, song, first, &error);
  g_autoptr (TactusSong) loaded = NULL;
  g_autoptr (GBytes) again = NULL;

  tactus_fuzz_check_outcome (saved, error);
  if (saved == NULL)
    return;

  /* A fix may choose an encoding that has to be named. */
  loaded = format->read (saved, "saved",
                         song->family == TACTUS_FAMILY_TAIKO ? song->form.encoding : NULL, &error);
  g_assert_no_error (error);
  check_same_notes (sum_notes (loaded, 0, loaded->charts->len), sum_notes (song, first, end));

  again = tactus_format_write (format, loaded, 0, &error);
  g_assert_no_error (error);
  if (!g_bytes_equal (saved, again))
    g_error ("A saved file changes when it is opened and saved again");
}

void
tactus_fuzz_check_saving (const TactusSong *song)
{
  if (song->family == TACTUS_FAMILY_TAIKO)
    check_saved_file (song, 0, song->charts->len);
  else
    for (guint chart = 0; chart < song->charts->len; chart++)
      check_saved_file (song, chart, chart + 1);
}

static void
check_safe_fixes (const TactusReport *report, const TactusLintOptions *options)
{
  const TactusSong *song = report->song;
  g_autoptr (GError) error = NULL;
  guint n_fixed;
  g_autoptr (TactusReport) fixed =
      tactus_report_fix_safely (report, options, &n_fixed, NULL, &error);

  tactus_fuzz_check_outcome (fixed, error);
  if (fixed == NULL)
    return;

  check_same_notes (sum_notes (fixed->song, 0, fixed->song->charts->len),
                    sum_notes (song, 0, song->charts->len));
  tactus_fuzz_check_saving (fixed->song);
}

static void
check_fixes_like (const TactusReport *report, const TactusFix *fix)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) fixes = tactus_fixes_list_like (report, fix);
  g_autoptr (TactusSong) fixed = tactus_fixes_apply (fixes, report->song, &error);

  tactus_fuzz_check_outcome (fixed, error);
  if (fixed != NULL)
    tactus_fuzz_check_saving (fixed);
}

void
tactus_fuzz_check_fixes (const TactusSong *song, const char *folder, GRand *choices)
{
  TactusLintOptions options = { .targets = TACTUS_TARGETS_ALL, .folder = folder };
  g_autoptr (TactusReport) report = tactus_report_new (song, &options, NULL);
  g_autoptr (GPtrArray) fixes = g_ptr_array_new ();

  for (guint i = 0; i < report->findings->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);

      check_message (finding->message);
      for (guint f = 0; f < finding->n_fixes; f++)
        g_ptr_array_add (fixes, &finding->fixes[f]);
    }

  if (report->n_safe > 0 && g_rand_boolean (choices))
    check_safe_fixes (report, &options);
  else if (fixes->len > 0)
    check_fixes_like (report, fixes->pdata[tactus_fuzz_choose (choices, fixes->len)]);
}

static const TactusExporter *
choose_exporter (TactusFamily family, GRand *choices)
{
  g_autoptr (GPtrArray) exporters = g_ptr_array_new ();

  for (const TactusExporter *const *exporter = tactus_exporters; *exporter != NULL; exporter++)
    if (tactus_exporter_takes (*exporter, family))
      g_ptr_array_add (exporters, (gpointer) *exporter);

  return exporters->pdata[tactus_fuzz_choose (choices, exporters->len)];
}

static GStrv
choose_settings (const TactusExporter *exporter, TactusFamily family, GRand *choices)
{
  g_autoptr (GStrvBuilder) settings = g_strv_builder_new ();

  for (const TactusExportOption *option = exporter->options; option != NULL && option->name != NULL;
       option++)
    {
      g_autofree char *setting = NULL;
      guint n_choices = 0;

      while (option->choices != NULL && option->choices[n_choices].name != NULL)
        n_choices++;

      if (option->kind == TACTUS_OPTION_SWITCH)
        setting = g_strconcat (option->name, g_rand_boolean (choices) ? "=yes" : "=no", NULL);
      else if (n_choices > 0)
        setting = g_strconcat (option->name, "=",
                               option->choices[tactus_fuzz_choose (choices, n_choices)].name, NULL);

      if (setting != NULL && tactus_export_option_applies (option, family))
        g_strv_builder_add (settings, setting);
    }

  return g_strv_builder_end (settings);
}

/* A chart for a game may be past the limits of Tactus, but it is never malformed. */
static void
check_exported_file (const TactusExportFile *file)
{
  const TactusFormat *format = tactus_format_for_path (file->name);
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusSong) song = NULL;

  if (format == NULL || file->bytes == NULL)
    return;

  song = format->import != NULL
             ? format->import (file->bytes, file->name, &(TactusReadOptions){ NULL },
                               &(TactusReadChoices){ NULL }, &error)
             : format->read (file->bytes, file->name, NULL, &error);
  if (song == NULL && !g_error_matches (error, TACTUS_ERROR, TACTUS_ERROR_LIMIT))
    g_error ("The exported %s does not load: %s", file->name, error->message);
}

/* Planning makes the charts. Running would add only audio and pictures, which take too long. */
void
tactus_fuzz_check_export (const TactusSong *song, const char *path, GRand *choices)
{
  const TactusExporter *exporter = choose_exporter (song->family, choices);
  g_auto (GStrv) settings = choose_settings (exporter, song->family, choices);
  TactusExportRequest request = {
    .exporter = exporter, .song = song, .source = path, .settings = (const char *const *) settings
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusExport) export = tactus_export_plan (&request, &error);

  tactus_fuzz_check_outcome (export, error);
  for (guint i = 0; export != NULL && i < export->losses->len; i++)
    check_message (((const TactusLoss *) export->losses->pdata[i])->message);
  for (guint i = 0; export != NULL && i < export->files->len; i++)
    check_exported_file (export->files->pdata[i]);
}
