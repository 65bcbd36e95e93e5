/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "edit/tactus-timing.h"
#include "formats/building/tactus-keys-builder.h"
#include "formats/stepmania/tactus-stepmania.h"
#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "model/tactus-song-file.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-tja.h"

#define STAIRS "1000\n0100\n0010\n0001\n"
#define CHART(tags, notes) "#NOTEDATA:;\n#STEPSTYPE:dance-single;\n" tags "#NOTES:\n" notes ";\n"
#define OLD_CHART(notes) "#NOTES:\n dance-single:\n a\\:b:\n Hard:\n 9:\n 0,0:\n" notes ";\n"
#define KEYS(mode, rest)                                                                           \
  "{'version':'1.0.0','info':{'title':'t','init_bpm':60,'resolution':240,'mode_hint':'" mode       \
  "'}," rest "}"
#define NOTES(list) "'sound_channels':[{'name':'kick.wav','notes':[" list "]}]"

static TactusSong *
try_import (const char *name, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tactus_stepmania_import (bytes, name, &(TactusReadOptions){ NULL },
                                  &(TactusReadChoices){ NULL }, error);
}

static TactusSong *
import (const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  TactusSong *song = try_import (name, text, &error);

  g_assert_no_error (error);
  return song;
}

static void
assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in:\n%s", part, text);
}

static void
assert_remark (const TactusSong *song, const char *rule, const char *part)
{
  g_autofree char *remarks = tactus_test_bmson_remarks (song, rule);

  assert_has (remarks, part);
}

static void
test_import_timing (void)
{
  static const char *const cases[][3] = {
    { "a.ssc", "#BPMS:0=60,2=120;#STOPS:1=0.5;" CHART ("", STAIRS), "11@0 12@1 13@2.5 14@3" },
    { "a.ssc", "#BPMS:0=60,1=120;#DELAYS:0=1,1=0.25;#STOPS:1=2;" CHART ("", STAIRS),
      "11@1 12@2.25 13@4.75 14@5.25" },
    { "a.ssc", "#BPMS:0=60;#WARPS:1=2;" CHART ("", STAIRS), "11@0 14@1" },
    { "a.ssc", "#BPMS:0=60;#WARPS:1=2;#STOPS:1=0.5,2=0.25;" CHART ("", STAIRS),
      "11@0 12@1 13@1.5 14@1.75" },
    { "a.ssc", "#BPMS:0=60;#FAKES:1=1;#STOPS:2=-1;" CHART ("", STAIRS), "11@0 13@2 14@3" },
    { "a.ssc", "#BPMS:0=60;#STOPS:1=5;" CHART ("#BPMS:0=120;", STAIRS), "11@0 12@0.5 13@1 14@1.5" },
    { "a.ssc", "#VERSION:0.6;#BPMS:0=60;" CHART ("#BPMS:0=120;", STAIRS), "11@0 12@1 13@2 14@3" },
    { "a.ssc", "#BPMS:0=60;#OFFSET:-1.5;#MUSIC:m.ogg;" CHART ("", "1000\n"), "0@2.5 11@4" },
    { "a.ssc", "#BPMS:0=60;#OFFSET:1.5;#STOPS:1=1;#MUSIC:m.ogg;" CHART ("", STAIRS),
      "11@0 12@1 0@1.5 13@3 14@4" },
    { "a.sm", "#BPMS:0=60,0.5=-60,1.5=60;" OLD_CHART (STAIRS), "11@0 14@1" },
    { "a.SM", "#BPMS:0=60;#STOPS:0=-1.5;" OLD_CHART (STAIRS), "11@0 13@0.5 14@1.5" },
    { "a.sm", "#BPMS:0=60;#STOPS:0=-1.5,1=1;" OLD_CHART (STAIRS), "11@0 12@0 13@1.5 14@2.5" },
    { "a.sm",
      "#bpms:0=60\r\n,2=120 // fast\r\n#TITLE:x;" OLD_CHART ("2000\r\n0000\r\n3000\r\n0001\r\n"),
      "11@0-2 14@2.5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TactusSong) song = import (cases[i][0], cases[i][1]);

      tactus_assert_notes (song, 0, TACTUS_PATH_NORMAL, cases[i][2]);
    }
}

static void
test_import_symbols (void)
{
  g_autoptr (TactusSong) song = import (
      "a.ssc", "#BPMS:0=60;#KEYSOUNDS:a.wav,b.wav;#SPEEDS:0=1=0=0,1=2=0=0;#SCROLLS:2=0.5;" CHART (
                   "", "4[1]MFK[0]\n0L00\n3020\n0001[7]\n"));
  g_autofree char *saved = tactus_test_bmson_save (song);

  tactus_assert_notes (song, 0, TACTUS_PATH_NORMAL, "0@0 11@0-2 12@1 14@3");
  g_assert_cmpstr (tactus_chart_get_sound_name (tactus_song_get_chart (song, 0), 0), ==, "b.wav");
  assert_has (saved, "{'rate':0.5,'y':480}");
  assert_remark (song, TACTUS_REMARK_LEFT_OUT, "Mines that were left out: 1");
  assert_remark (song, TACTUS_REMARK_LEFT_OUT, "Fake notes that were left out: 1");
  assert_remark (song, TACTUS_REMARK_LEFT_OUT, "deletes too: 1");
  assert_remark (song, TACTUS_REMARK_LEFT_OUT, "#SPEEDS changes that were left out: 1");
  assert_remark (song, TACTUS_REMARK_CHANGED, "Rolls that became holds: 1");
  assert_remark (song, TACTUS_REMARK_CHANGED, "Lifts that became taps: 1");
  assert_remark (song, TACTUS_REMARK_CHANGED, "lacks their number: 1");
}

static void
test_import_modes (void)
{
  for (const TactusStepsType *type = tactus_steps_types; type->name != NULL; type++)
    {
      g_autofree char *text = g_strdup_printf ("#NOTEDATA:;#STEPSTYPE:%s;#NOTES:1;", type->name);
      g_autoptr (TactusSong) song = import ("a.ssc", text);

      for (const guint8 *x = type->lanes; *x != 0; x++)
        g_assert_true (tactus_mode_has_lane (tactus_song_get_mode (song, 0), *x));
    }
}

static void
test_import_opens_one_file (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = NULL;
  guint chart;

  g_free (tactus_test_write (folder, "a.sm", "#TITLE:old;" OLD_CHART (STAIRS), -1));
  g_free (tactus_test_write (folder, "b.ssc", "#TITLE:other;" CHART ("", STAIRS), -1));
  g_free (tactus_test_write (
      folder, "a.ssc",
      "#TITLE:new;#BPMS:0=60;#OFFSET:-1;#SAMPLESTART:10;" CHART (
          "", STAIRS) "#NOTEDATA:;#STEPSTYPE:kb13-single;#DIFFICULTY:Hard;#NOTES:0000000000001;",
      -1));
  song = tactus_format_load_song (folder, NULL, &chart, NULL);

  g_assert_cmpuint (song->charts->len, ==, 2);
  g_assert_cmpstr (tactus_song_get_chart (song, 1)->file_name, ==, "clubmix1p-new-shd.bmson");
  g_assert_true (tactus_song_get_chart (song, 0)->converted);
  g_assert_cmpfloat (tactus_song_file_get_number (song, "preview.startMs", 0), ==, 13000);
}

static void
test_import_refusals (void)
{
  static const char *const cases[][2] = {
    { "#TITLE:x;", "#NOTES" },
    { "#OFFSET:soon;" CHART ("", STAIRS), "#OFFSET" },
    { "#OFFSET:8640;" CHART ("", STAIRS), "two hours" },
    { "#NOTES:0000000000000000001;", "columns" },
    { "#BPMS:0=9000000;#OFFSET:-7000;" CHART ("", STAIRS), "measures" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_import ("a.ssc", cases[i][0], &error));
      assert_has (error->message, cases[i][1]);
    }
}

typedef struct
{
  TactusTestFolder *folder;
  TactusExport *export;
  char *text;
  TactusSong *song; /* imported again */
} Trip;

static Trip
make_trip (const TactusSong *song, const char *settings, gboolean has_audio)
{
  Trip trip = { .folder = tactus_test_folder_new () };
  g_autofree char *out = g_build_filename (trip.folder, "out", NULL);
  g_autofree char *path = NULL;

  if (has_audio)
    tactus_test_write_song_audio (trip.folder);
  trip.export = tactus_test_export ("ssc", song, trip.folder, out, settings);
  path = tactus_test_export_dup_path (trip.export, ".ssc");
  trip.text = tactus_test_read (path);
  trip.song = import ("a.ssc", trip.text);

  return trip;
}

static void
trip_clear (Trip *trip)
{
  tactus_song_unref (trip->song);
  g_free (trip->text);
  tactus_export_unref (trip->export);
  tactus_test_folder_free (trip->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trip, trip_clear)

static void
test_round_trip (gconstpointer family)
{
  gboolean is_keys = *(const TactusFamily *) family == TACTUS_FAMILY_KEYS;

  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song =
          tactus_test_random_song (rand, *(const TactusFamily *) family, NULL);
      g_auto (Trip) trip =
          make_trip (song, seed % 2 == 0 ? "game=stepmania" : "game=outfox", !is_keys);
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (trip.song, 0);

      g_assert_null (tactus_export_find_loss (trip.export, "note-moved"));
      tactus_test_assert_same_notes (song, trip.song,
                                     is_keys ? 0 : tactus_time_map_get_audio_start (map), 0.001,
                                     is_keys ? TACTUS_TEST_SAME_LANES : 0);
    }
}

static void
test_export_text (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (TactusSong) song =
      tactus_test_random_song (rand, TACTUS_FAMILY_KEYS, "#a; b: c, /// 曲\n#OFFSET:9;\\");
  g_auto (Trip) trip = make_trip (song, NULL, FALSE);

  g_assert_cmpstr (tactus_song_get_title (trip.song, 0), ==, "#a; b: c, /// 曲 #OFFSET:9;\\");
  assert_has (trip.text, "#TITLE:\\#a\\; b\\: c, \\/\\/\\/ 曲");
}

static void
test_export_grid (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      KEYS ("ez2-5k-only",
            "'bpm_events':[{'y':482,'bpm':30},{'y':484,'bpm':120}],'stop_events':[{'y':724,'"
            "duration':240}]," NOTES ("{'x':11,'y':0,'l':240},{'x':11,'y':240},{'x':11,'y':241},{'"
                                      "x':12,'y':240,'l':1},{'x':13,'y':724},{'x':14,'y':960}")));
  g_auto (Trip) trip = make_trip (song, NULL, FALSE);
  g_autoptr (TactusFlat) before = tactus_flat_new (song, 0, TACTUS_PATH_NORMAL, NULL, NULL);
  g_autoptr (TactusFlat) after = tactus_flat_new (trip.song, 0, TACTUS_PATH_NORMAL, NULL, NULL);
  static const char *const kinds[] = { "note-moved", "note-collision", "hold-shortened",
                                       "hold-to-tap", "timing-moved" };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_assert_true (tactus_export_find_loss (trip.export, kinds[i])->has_position);

  g_assert_cmpuint (after->notes->len, ==, 5);
  g_assert_cmpfloat_with_epsilon (tactus_flat_get_note (after, 0)->end_time, 47.0 / 48, 1e-4);
  g_assert_false (tactus_flat_get_note (after, 2)->is_long);
  g_assert_cmpfloat_with_epsilon (tactus_flat_get_note (after, 3)->time,
                                  tactus_flat_get_note (before, 4)->time, 0.5 / 48);
  g_assert_cmpfloat_with_epsilon (tactus_flat_get_note (after, 4)->time,
                                  tactus_flat_get_note (before, 5)->time, 1e-4);
}

static void
test_export_types (void)
{
  static const char *const cases[][4] = {
    { "ez2-5k", "1", "bm-single5", "000001" },
    { "ez2-5k", "10", "kb7-single", "0000001" },
    { "ez2-7k", "1", "bm-single7", "00000001" },
    { "ez2-10k", "2", "bm-double5", "000000000001" },
    { "ez2-10k", "10", "bm-double7", "0000010000000000" },
    { "ez2-14k", "33", "bm-double7", "0000000010000000" },
    { "popn-9k", "9", "pnm-nine", "000000001" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TactusSong) song =
          tactus_test_bmson_read (KEYS ("%s", NOTES ("{'x':%s,'y':0}")), cases[i][0], cases[i][1]);
      g_auto (Trip) trip = make_trip (song, NULL, FALSE);
      g_autofree char *row = g_strdup_printf ("#NOTES:\n%s\n", cases[i][3]);

      assert_has (trip.text, cases[i][2]);
      assert_has (trip.text, row);
    }
}

static void
test_export_keysounds (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (KEYS (
      "ez2-5k-only",
      "'sound_channels':[{'name':'music.wav','notes':[{'x':0,'y':0},{'x':11,'y':120,'c':true}]},"
      "{'name':'kick.wav','notes':[{'x':12,'y':240},{'x':13,'y':480}]}]"));
  g_auto (Trip) keyed = make_trip (song, NULL, TRUE);
  g_auto (Trip) mixed = make_trip (song, "keysounds=no", TRUE);

  assert_has (keyed.text, "#KEYSOUNDS:music_500_1000.wav,kick.wav;");
  assert_has (keyed.text, "1[0]0000\n01[1]000\n00000\n001[1]00\n");
  assert_has (keyed.text, "#MUSIC:music.ogg;");
  g_assert_cmpuint (keyed.export->files->len, ==, 4);
  g_assert_null (strstr (mixed.text, "KEYSOUNDS"));
  g_assert_cmpuint (mixed.export->files->len, ==, 2);
}

static void
test_export_courses (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read (
      "TITLE:t\nBPM:60\nOFFSET:-1.5\nDEMOSTART:3\nCOURSE:Oni\nLEVEL:8\n#START\n1,\n#END\n"
      "LEVEL:9\n#START\n#MEASURE 3/4\n#SCROLL 2\n7\n#DELAY "
      "1\n08,\n#END\nLEVEL:7\n#START\n2,\n#END\n",
      -1);
  g_auto (Trip) trip = make_trip (song, NULL, FALSE);

  assert_has (trip.text, "#SAMPLESTART:3;\n");
  assert_has (trip.text, "#DIFFICULTY:Hard;\n#METER:8;\n#NOTES:\n0100\n");
  assert_has (trip.text, "#DIFFICULTY:Challenge;\n#METER:9;\n#OFFSET:-1.5;\n#BPMS:0=60;\n#DELAYS:1="
                         "1;\n#TIMESIGNATURES:0=3=4;\n#SCROLLS:0=2;\n#NOTES:\n0040\n0000\n0030\n");
  assert_has (trip.text, "#DIFFICULTY:Edit;\n#METER:7;\n#NOTES:\n1000\n");
  g_assert_nonnull (tactus_export_find_loss (trip.export, "balloon"));
  g_assert_nonnull (tactus_export_find_loss (trip.export, "difficulty"));
}

int
main (int argc, char **argv)
{
  static const TactusFamily taiko = TACTUS_FAMILY_TAIKO, keys = TACTUS_FAMILY_KEYS;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stepmania/import/playable-notes-keep-their-times", test_import_timing);
  g_test_add_func ("/stepmania/import/says-what-it-changes", test_import_symbols);
  g_test_add_func ("/stepmania/import/every-type-fits-its-mode", test_import_modes);
  g_test_add_func ("/stepmania/import/one-file-is-the-song", test_import_opens_one_file);
  g_test_add_func ("/stepmania/import/refusals-name-the-cause", test_import_refusals);
  g_test_add_data_func ("/stepmania/round-trip/keeps-keys-notes", &keys, test_round_trip);
  g_test_add_data_func ("/stepmania/round-trip/keeps-taiko-notes", &taiko, test_round_trip);
  g_test_add_func ("/stepmania/export/text-stays-text", test_export_text);
  g_test_add_func ("/stepmania/export/the-grid-is-reported-and-never-drifts", test_export_grid);
  g_test_add_func ("/stepmania/export/chooses-a-type-for-the-lanes", test_export_types);
  g_test_add_func ("/stepmania/export/slices-become-keysounds", test_export_keysounds);
  g_test_add_func ("/stepmania/export/charts-get-own-timing-and-difficulty", test_export_courses);

  return g_test_run ();
}
