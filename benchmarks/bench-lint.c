/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-field-edit.h"
#include "formats/tactus-file.h"
#include "formats/tja/tactus-tja.h"
#include "lint/tactus-fix.h"
#include "lint/tactus-library.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"
#include "tactus-bench.h"

#define N_RUNS 11
#define N_LIBRARY_FILES 3000
#define AUDIO_RATE 44100
#define AUDIO_FRAMES ((gint64) AUDIO_RATE * 160)

typedef struct
{
  const char *folder;
  GBytes *bytes;
  const TactusSong *song;
} Work;

static void
open_lint_save (gpointer data)
{
  const Work *work = data;
  g_autoptr (TactusSong) song = tactus_bmson_read (work->bytes, "big.bmson", NULL, NULL);

  tactus_report_unref (
      tactus_report_new (song, &(TactusLintOptions){ .folder = work->folder }, NULL));
  g_bytes_unref (tactus_bmson_write (song, 0, NULL));
}

static void
lint (gpointer data)
{
  const Work *work = data;

  tactus_report_unref (
      tactus_report_new (work->song, &(TactusLintOptions){ .folder = work->folder }, NULL));
}

static void
fix_all_like_last (gpointer data)
{
  const TactusReport *report = data;
  const TactusFinding *last = tactus_report_get_finding (report, report->findings->len - 1);
  g_autoptr (GPtrArray) fixes = tactus_fixes_list_like (report, last->fixes);

  tactus_song_unref (tactus_fixes_apply (fixes, report->song, NULL));
}

static void
measure_faulty (const char *title, const Work *work)
{
  g_autoptr (TactusReport) report =
      tactus_report_new (work->song, &(TactusLintOptions){ .folder = work->folder }, NULL);

  g_print ("%s: %u findings\n", title, report->findings->len);
  tactus_bench_time ("Lint", 50, lint, (gpointer) work, N_RUNS);
  tactus_bench_time ("Fix them all", 0, fix_all_like_last, report, N_RUNS);
}

static void
measure_keys (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (GBytes) bytes =
      tactus_test_bmson_generate (TACTUS_TEST_BIG_NOTES, TACTUS_TEST_BIG_SOUNDS);
  g_autoptr (TactusSong) song = tactus_bmson_read (bytes, "big.bmson", NULL, NULL);
  const TactusChart *chart = tactus_song_get_chart (song, 0);
  Work work = { folder, bytes, song };

  for (guint i = 0; i < chart->sounds->len; i++)
    g_free (tactus_test_write (folder, tactus_chart_get_sound_name (chart, i), "RIFF", -1));

  g_print ("A bmson of 50,000 notes and 1,500 sounds\n");
  tactus_bench_time ("Open, lint and save", 145, open_lint_save, &work, N_RUNS);
  tactus_bench_time ("Lint", 50, lint, &work, N_RUNS);

  tactus_song_set_member (song, 0, "mode_hint", g_variant_new_string ("ez2-5k"));
  measure_faulty ("The same in a mode with too few lanes", &work);
}

static char *
generate_tja (guint n_charts, guint n_measures, const char *measure)
{
  GString *text = g_string_new ("TITLE:Generated\nBPM:160\nWAVE:song.ogg\n");

  for (guint chart = 0; chart < n_charts; chart++)
    {
      g_string_append_printf (text, "COURSE:%u\n#START\n", chart);
      for (guint i = 0; i < n_measures; i++)
        g_string_append (text, measure);
      g_string_append (text, "#END\n");
    }

  return g_string_free (text, FALSE);
}

static void
ignore_result (const TactusLintResult *result, gpointer data)
{
}

static void
lint_library (gpointer folder)
{
  tactus_lint_library ((const char *[]){ folder, NULL }, &(TactusLibraryOptions){ 0 },
                       ignore_result, NULL);
}

static void
measure_library (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *usual = generate_tja (4, 100, "1020112010205008,\n");
  g_autofree float *silence = g_new0 (float, AUDIO_FRAMES);
  g_autofree char *path = tactus_test_write_audio (folder, "song.ogg", TACTUS_TEST_OGG, AUDIO_RATE,
                                                   1, silence, AUDIO_FRAMES);
  g_autoptr (GBytes) audio = tactus_file_read (path, NULL);

  for (guint i = 0; i < N_LIBRARY_FILES; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u/song.tja", i);
      g_autofree char *audio_name = g_strdup_printf ("%u/song.ogg", i);

      g_free (tactus_test_write (folder, name, usual, -1));
      g_free (tactus_test_write (folder, audio_name, g_bytes_get_data (audio, NULL),
                                 (gssize) g_bytes_get_size (audio)));
    }

  tactus_bench_time ("Lint 3,000 TJA files of four courses, with audio", 2000, lint_library, folder,
                     3);
}

static void
measure_growth (TactusFamily family)
{
  g_print ("%s, in CPU time for each note\n", family == TACTUS_FAMILY_TAIKO ? "TJA" : "bmson");

  for (guint n_notes = 10000; n_notes <= 1000000; n_notes *= 10)
    {
      g_autofree char *title = g_strdup_printf ("Lint %u notes", n_notes);
      g_autoptr (TactusSong) song = NULL;

      if (family == TACTUS_FAMILY_TAIKO)
        {
          g_autofree char *text = generate_tja (1, n_notes / 16, "1212512121251212,\n");

          song = tactus_tja_parse (text, NULL, NULL);
        }
      else
        {
          g_autoptr (GBytes) bytes = tactus_test_bmson_generate (n_notes, TACTUS_TEST_BIG_SOUNDS);

          song = tactus_bmson_read (bytes, "big.bmson", NULL, NULL);
        }

      tactus_bench_report (
          title, tactus_bench_run (lint, &(Work){ .song = song }, 3).cpu_best * 1e6 / n_notes, 0,
          "ns");
    }
}

static void
measure_taiko (void)
{
  g_autofree char *big = generate_tja (1, 3125, "1212512121251212,\n");
  g_autofree char *dense = generate_tja (1, 6250, "1212112212121122,\n");
  g_autoptr (TactusSong) song = tactus_tja_parse (big, NULL, NULL);
  g_autoptr (TactusSong) dense_song = tactus_tja_parse (dense, NULL, NULL);

  measure_faulty ("A TJA of 50,000 notes with unended rolls", &(Work){ .song = song });

  tactus_bench_time ("Lint a TJA of 6,250 x 16 notes", 50, lint, &(Work){ .song = dense_song },
                     N_RUNS);
}

int
main (void)
{
  measure_keys ();
  measure_taiko ();
  measure_library ();
  measure_growth (TACTUS_FAMILY_TAIKO);
  measure_growth (TACTUS_FAMILY_KEYS);

  return 0;
}
