/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-format.h"
#include "model/tactus-port-names.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-rules.h"
#include "support/tactus-test-tja.h"

#define N_SEEDS 10

/* Converts @song, whose audio is in @folder, into a subfolder that @folder then names. */
static TactusSong *
convert (const TactusSong *song, char **folder, const char *settings)
{
  const char *target = song->family == TACTUS_FAMILY_TAIKO ? "bmson" : "tja";
  g_autofree char *source = *folder;
  g_autoptr (TactusExport) export = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  TactusSong *result;
  guint chart;

  *folder = g_build_filename (source, target, NULL);
  export = tactus_test_export (target, song, source, *folder, settings);
  path = tactus_test_export_dup_path (export, target);
  result = tactus_format_load_song (path, NULL, &chart, &error);
  g_assert_no_error (error);

  return result;
}

static TactusSong *
convert_silently (const TactusSong *song, const char *settings)
{
  g_autoptr (TactusTestFolder) root = tactus_test_folder_new ();
  g_autofree char *folder = g_strdup (root);

  return convert (song, &folder, settings);
}

/* How much longer the backing track is than the second of music that it was made from. */
static double
measure_lead_in (const TactusSong *keys, const char *folder)
{
  TactusExportRequest request = { .exporter = tactus_exporter_find ("tja", keys->family),
                                  .song = keys,
                                  .source = folder };
  g_autoptr (TactusExport) export = tactus_export_new (&request, NULL);

  return tactus_export_find_audio (export, "music.ogg", 0)->duration - 1;
}

static void
test_taiko_there_and_back (void)
{
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = tactus_test_random_song (rand, TACTUS_FAMILY_TAIKO, NULL);
      g_autoptr (TactusTestFolder) root = tactus_test_folder_new ();
      g_autofree char *folder = g_strdup (root);
      g_autoptr (TactusSong) keys = NULL, back = NULL;
      double lead_in;

      tactus_test_write_song_audio (folder);
      keys = convert (song, &folder, NULL);
      lead_in = measure_lead_in (keys, folder);
      back = convert_silently (keys, NULL);
      tactus_test_assert_same_notes (song, back, lead_in, 0.001, 0);
    }
}

static void
test_keys_there_and_back (void)
{
  for (guint seed = 0; seed < 3 * N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = tactus_test_random_song (rand, TACTUS_FAMILY_KEYS, NULL);
      g_autoptr (TactusSong) taiko = convert_silently (song, NULL);
      g_autoptr (TactusSong) back = convert_silently (taiko, NULL);

      tactus_test_assert_same_notes (song, back, 0, 0.001, 0);
    }
}

static void
test_hands_alternate_and_big_notes_are_chords (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1122,\n3C58,\n");
  g_autoptr (TactusSong) usual = convert_silently (song, NULL);
  g_autoptr (TactusSong) mapped =
      convert_silently (song, "mode=ez2-7k alternate=no chords=no lanes=2=31,5=bg");
  g_autoptr (TactusSong) back = convert_silently (usual, NULL);

  tactus_assert_notes (usual, 0, 0, "12@0 14@0.5 11@1 15@1.5 12@2 14@2 13@3-3.5");
  tactus_assert_notes (mapped, 0, 0, "12@0 12@0.5 31@1 31@1.5 12@2");
  g_assert_cmpstr (tactus_song_get_mode (mapped, 0)->hint, ==, "ez2-7k");
  tactus_assert_notes (back, 0, 0, "1@0 1@0.5 2@1 2@1.5 3@2 5@3-3.5");
}

static void
test_delay_keeps_the_grid (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("11\n#DELAY 0.123\n11,\n");
  g_autoptr (TactusSong) keys = convert_silently (song, NULL);

  tactus_assert_notes (keys, 0, 0, "12@0 14@0.5 12@1.123 14@1.623");
  g_assert_cmpuint (tactus_song_get_chart (keys, 0)->resolution, ==, 240);
}

static void
test_path_is_chosen (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read_chart ("#BRANCHSTART p,1,2\n#N\n1,\n#E\n2,\n#M\n11,\n");
  g_autoptr (TactusSong) keys = convert_silently (song, "path=expert");

  tactus_assert_notes (keys, 0, 0, "11@0");
}

static void
test_courses_become_tiers_and_back (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read (
      "LEVEL:8\n#START\n11,\n#END\nCOURSE:Easy\nLEVEL:2\n#START\n2,\n#END\n", -1);
  g_autoptr (TactusSong) keys = convert_silently (song, NULL);
  g_autoptr (TactusSong) back = convert_silently (keys, NULL);

  g_assert_cmpuint (keys->charts->len, ==, 2);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpuint (tactus_chart_count_notes (tactus_song_get_chart (keys, i)), ==,
                      tactus_song_get_tier (keys, i) == TACTUS_TIER_NM ? 1 : 2);

  g_assert_cmpint (tactus_song_get_course (back, 0), ==, TACTUS_COURSE_HARD);
  g_assert_cmpint (tactus_song_get_course (back, 1), ==, TACTUS_COURSE_ONI);
  tactus_assert_notes (back, 1, 0, "1@0 1@1");
}

static void
test_holds_and_stops (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120,'resolution':240},"
      "'stop_events':[{'y':720,'duration':240}],'sound_channels':[{'name':'a','notes':["
      "{'x':11,'y':0,'l':480},{'x':12,'y':240},{'x':13,'y':720},{'x':14,'y':960,'l':240}]}]}");
  g_autoptr (TactusSong) taiko = convert_silently (song, "lanes=13=big-ka");
  g_autofree char *text = tactus_tja_to_text (taiko);

  tactus_assert_notes (taiko, 0, 0, "2@0 1@0.5 4@1.5 5@2.5-3");
  g_assert_nonnull (strstr (text, "#DELAY 0.5\n"));
  g_assert_null (strstr (text, "#MEASURE"));
}

static void
test_course_author (gconstpointer target)
{
  g_autoptr (TactusSong) song = tactus_test_read_chart_text (
      "MAKER:Anyone\nNOTESDESIGNER3:Aoi\nNOTESDESIGNER1:Nobody\nCOURSE:Oni\n#START\n1,\n#END\n"
      "COURSE:Easy\n#START\n1,\n#END\n");
  TactusExportRequest request = { .exporter = tactus_exporter_find (target, song->family),
                                  .song = song };
  g_autoptr (TactusExport) export = tactus_export_plan (&request, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < export->files->len; i++)
    {
      GBytes *bytes = ((TactusExportFile *) export->files->pdata[i])->bytes;

      if (bytes != NULL)
        g_string_append_len (text, g_bytes_get_data (bytes, NULL),
                             (gssize) g_bytes_get_size (bytes));
    }

  g_assert_nonnull (strstr (text->str, "Aoi"));
  g_assert_nonnull (strstr (text->str, "Anyone"));
  g_assert_null (strstr (text->str, "Nobody"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-family/taiko-there-and-back-stays-in-sync", test_taiko_there_and_back);
  g_test_add_func ("/export-family/keys-there-and-back-keep-their-times", test_keys_there_and_back);
  g_test_add_func ("/export-family/hands-alternate-and-big-notes-are-chords",
                   test_hands_alternate_and_big_notes_are_chords);
  g_test_add_func ("/export-family/delay-keeps-the-grid", test_delay_keeps_the_grid);
  g_test_add_func ("/export-family/path-is-chosen", test_path_is_chosen);
  g_test_add_func ("/export-family/courses-become-tiers-and-back",
                   test_courses_become_tiers_and_back);
  g_test_add_func ("/export-family/busy-holds-are-hits-and-stops-are-delays", test_holds_and_stops);
  g_test_add_data_func ("/export-family/course-keeps-its-author/bmson", "bmson",
                        test_course_author);
  g_test_add_data_func ("/export-family/course-keeps-its-author/osu", "osu", test_course_author);
  g_test_add_data_func ("/export-family/course-keeps-its-author/ssc", "ssc", test_course_author);
  g_test_add_data_func ("/export-family/course-keeps-its-author/techmania", "techmania",
                        test_course_author);

  return g_test_run ();
}
