/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <archive.h>
#include <archive_entry.h>

#include "formats/osu/tactus-osu.h"
#include "formats/tactus-archive.h"
#include "formats/tactus-import.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"
#include "model/tactus-port-names.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-tja.h"

#define TAIKO "osu file format v14\n[General]\nMode: 1\n"
#define MANIA "osu file format v14\n[General]\nMode: 3\n"
#define STEADY "[TimingPoints]\n0,500,4,1,0,100,1,0\n[HitObjects]\n"

static TactusSong *
import (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return tactus_osu_import (bytes, "a.osu", &(TactusReadOptions){ NULL },
                            &(TactusReadChoices){ NULL }, error);
}

/* @files is names and contents by turns. */
static char *
write_zip (const char *folder, const char *const *files)
{
  char *path = g_build_filename (folder, "set.osz", NULL);
  struct archive *zip = archive_write_new ();

  archive_write_set_format_zip (zip);
  archive_write_open_filename (zip, path);
  for (; *files != NULL; files += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, files[0]);
      archive_entry_set_mode (entry, AE_IFREG | 0644);
      archive_entry_set_size (entry, (gint64) strlen (files[1]));
      archive_write_header (zip, entry);
      archive_write_data (zip, files[1], strlen (files[1]));
      archive_entry_free (entry);
    }

  archive_write_free (zip);
  return path;
}

static void
test_round_trip (gconstpointer family)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song =
          tactus_test_random_song (rand, GPOINTER_TO_INT (family), "a; b: c, d // #曲");
      g_autoptr (TactusExport) export = tactus_export_plan (
          &(TactusExportRequest){ tactus_exporter_find ("osu", song->family), song }, NULL);
      const TactusExportFile *file = export->files->pdata[export->files->len - 1];
      g_autoptr (TactusSong) back =
          tactus_osu_import (file->bytes, file->name, &(TactusReadOptions){ NULL }, NULL, NULL);

      tactus_test_assert_same_notes (song, back, 0, 0.001,
                                     TACTUS_TEST_SAME_LANES | TACTUS_TEST_SAME_KINDS);
      g_assert_cmpstr (tactus_song_get_title (back, 0), ==, tactus_song_get_title (song, 0));
    }
}

static void
test_taiko_export (void)
{
  g_autoptr (TactusSong) song = tactus_tja_parse (
      "BPM:120\n#START\n12,\n#GOGOSTART\n3\n#SCROLL 2\n4,\n#MEASURE 3/8\n#BARLINEOFF\n508,\n"
      "#MEASURE 4/4\n#BARLINEON\n1\n#BPMCHANGE 240\nC,\n1,\n#END\n",
      NULL, NULL);
  g_autoptr (TactusExport) export = tactus_export_plan (
      &(TactusExportRequest){ tactus_exporter_find ("osu", song->family), song,
                              .settings = (const char *[]){ "shift=yes", NULL } },
      NULL);
  const TactusExportFile *file = export->files->pdata[export->files->len - 1];
  g_autofree char *text =
      g_strndup (g_bytes_get_data (file->bytes, NULL), g_bytes_get_size (file->bytes));

  g_assert_cmpstr (strstr (text, "[TimingPoints]"), ==,
                   "[TimingPoints]\r\n15,500,4,1,0,100,1,0\r\n2015,-100,4,1,0,100,0,1\r\n"
                   "3015,-50,4,1,0,100,0,1\r\n4015,500,2,1,0,100,1,9\r\n4015,-50,2,1,0,100,0,1\r\n"
                   "4765,500,3,1,0,100,1,1\r\n4765,-50,3,1,0,100,0,1\r\n5765,250,2,1,0,100,1,9\r\n"
                   "5765,-50,2,1,0,100,0,1\r\n6265,250,4,1,0,100,1,1\r\n6265,-50,4,1,0,100,0,1\r\n"
                   "\r\n[HitObjects]\r\n256,192,15,1,0,0:0:0:0:\r\n256,192,1015,1,8,0:0:0:0:\r\n"
                   "256,192,2015,1,4,0:0:0:0:\r\n256,192,3015,1,12,0:0:0:0:\r\n"
                   "256,192,4015,2,0,L|400:192,1,280\r\n256,192,4765,1,0,0:0:0:0:\r\n"
                   "256,192,6265,1,0,0:0:0:0:\r\n");
  g_assert_nonnull (tactus_export_find_loss (export, "note-left-out"));
}

static void
test_taiko_import (void)
{
  g_autoptr (TactusSong) song =
      import (TAIKO "[Metadata]\nTitle:a\nVersion:Kantan ★4\n[TimingPoints]\n100,500,4\n"
                    "1100,250,4,1,0,100,1,1\n[HitObjects]\n0,0,100,5,0\n0,0,599,1,2\n"
                    "0,0,1100,2,4,L|1:1,2,140\n0,0,2100,8,0,2600\nnonsense\n",
              NULL);
  g_autofree char *text = tactus_tja_to_text (song);

  g_assert_cmpstr (text, ==,
                   "TITLE:a\nBPM:120\nOFFSET:-0.1\n\nCOURSE:Easy\nLEVEL:4\nBALLOON:4\n\n#START\n"
                   "#MEASURE 2/4\n12,\n#MEASURE 4/4\n#BPMCHANGE 240\n#GOGOSTART\n6080,\n7080,\n"
                   "#END\n");
  g_assert_nonnull (
      tactus_fields_lookup (tactus_song_get_chart (song, 0)->remarks, "import-left-out"));
}

static void
test_off_beat_notes (void)
{
  static const char *const modes[] = { TAIKO, MANIA };

  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GString) text = g_string_new (modes[seed % 2]);
      g_autoptr (TactusSong) song = NULL;
      g_autoptr (TactusFlat) flat = NULL;
      int times[40];

      for (guint i = 0; i < G_N_ELEMENTS (times); i++)
        {
          times[i] = (i > 0 ? times[i - 1] : 0) + g_rand_int_range (rand, 3, 400);
          if (i % 8 == 0)
            g_string_append_printf (text, "[TimingPoints]\n%d,%d.37,4\n[HitObjects]\n",
                                    times[i] + g_rand_int_range (rand, -2, 3),
                                    g_rand_int_range (rand, 200, 900));
          g_string_append_printf (text, "0,0,%d,1,0\n", times[i]);
        }

      song = import (text->str, NULL);
      flat = tactus_flat_new (song, 0, TACTUS_PATH_NORMAL, NULL, NULL);
      g_assert_cmpuint (flat->notes->len, ==, G_N_ELEMENTS (times));
      for (guint i = 0; i < G_N_ELEMENTS (times); i++)
        g_assert_cmpfloat_with_epsilon (1000 * tactus_flat_get_note (flat, i)->time, times[i],
                                        1.001);
    }
}

static void
test_mania_sounds (void)
{
  g_autoptr (TactusSong) song =
      import (MANIA "AudioFilename: song.ogg\n[Difficulty]\nCircleSize:18\n[Events]\n"
                    "Sample,610,0,\"a b.wav\",100\n[TimingPoints]\n110,500,4\n[HitObjects]\n"
                    "511,0,1110,128,0,1610:0:0:0:50:key.wav\n",
              NULL);
  g_autoptr (TactusFlat) flat = tactus_flat_new (song, 0, TACTUS_PATH_NORMAL, NULL, NULL);
  static const char *const names[] = { "song.ogg", "a b.wav", "key.wav" };
  static const double times[] = { 0, 0.61, 1.11 };

  g_assert_cmpuint (flat->notes->len, ==, 3);
  for (guint i = 0; i < 3; i++)
    {
      const TactusFlatNote *note = tactus_flat_get_note (flat, i);

      g_assert_cmpstr (flat->schedule->names[note->sounds->cue->sound], ==, names[i]);
      g_assert_cmpfloat_with_epsilon (note->time, times[i], 1e-9);
      g_assert_cmpfloat_with_epsilon (note->sounds->cue->gain, i < 2 ? 1 : 0.5, 0.02);
      g_assert_cmpint (note->lane, ==, i < 2 ? 0 : 2);
    }
}

static void
test_mania_spinner (void)
{
  g_autoptr (TactusSong) song = import (
      MANIA "[Difficulty]\nCircleSize:2\n" STEADY "511,0,0,1,0\n256,0,500,12,0,1000\n", NULL);
  const TactusMeasure *measure = tactus_chart_get_measure (tactus_song_get_chart (song, 0), 0);

  g_assert_cmpint (measure->notes[0].lane, ==, 12);
  g_assert_cmpint (measure->notes[1].lane, ==, 11);
  g_assert_cmpfloat (tactus_fraction_to_double (measure->notes[1].length), ==, 0.25);
}

static void
test_refusals (void)
{
  static const char *const texts[] = {
    "",
    "[General]\nMode: 1\n",
    "osu file format v14\n",
    MANIA "[Difficulty]\nCircleSize:19\n",
    TAIKO "[TimingPoints]\n0,6,1\n[HitObjects]\n0,0,80000000,1,0\n",
    MANIA "[TimingPoints]\n0,6,1\n[HitObjects]\n0,0,80000000,1,0\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import (texts[i], &error));
      g_assert_true (error->domain == TACTUS_ERROR);
    }
}

static void
test_archive (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path =
      write_zip (folder, (const char *[]){ "b.osu", (TAIKO STEADY "0,0,0,1,0\n0,0,500,1,0\n"),
                                           "a.osu", (TAIKO STEADY "0,0,0,1,0\n"), "keys.osu",
                                           (MANIA STEADY), "sub/a.ogg", "music", "../out.ogg", "x",
                                           "sub\\..\\..\\out.png", "x", "run.exe", "x", NULL });
  g_autofree char *music = g_build_filename (folder, "set", "sub", "a.ogg", NULL);
  g_autoptr (TactusImport) set = tactus_import_new (path, NULL, NULL);
  g_autoptr (GPtrArray) before = tactus_test_list_tree (folder);
  g_autoptr (GPtrArray) after = NULL;
  g_autoptr (TactusSong) song = NULL;
  g_autofree char *again = NULL, *another = NULL;
  guint chart;

  g_assert_true (tactus_import_unpack (set, NULL));
  song = tactus_import_finish (set, &chart, NULL);
  g_assert_cmpuint (song->charts->len, ==, 2);
  g_assert_cmpint (tactus_song_get_course (song, 1), ==, TACTUS_COURSE_NORMAL);
  g_assert_cmpuint (tactus_chart_count_notes (tactus_song_get_chart (song, 1)), ==, 2);

  /* Only the music and its two folders are new. */
  after = tactus_test_list_tree (folder);
  g_assert_cmpuint (after->len, ==, before->len + 3);
  g_assert_true (g_file_test (music, G_FILE_TEST_IS_REGULAR));

  again = tactus_archive_unpack_beside (path, NULL);
  g_assert_cmpstr (again, ==, set->folder);
  g_file_set_contents (music, "mine!", -1, NULL);
  another = tactus_archive_unpack_beside (path, NULL);
  g_assert_true (g_str_has_suffix (another, "set-2"));
}

static void
test_archive_media (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path =
      write_zip (folder, (const char *[]){ "a.webp", "x", "b.OGV", "x", "c.mpeg", "x", "d.m4a", "x",
                                           "e.txt", "x", NULL });
  g_autofree char *unpacked = tactus_archive_unpack_beside (path, NULL);
  g_autoptr (GPtrArray) files = tactus_test_list_tree (unpacked);

  g_assert_cmpuint (files->len, ==, 4);
}

static void
test_tiers (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path =
      write_zip (folder, (const char *[]){ "a.osu", MANIA STEADY "0,0,0,1,0\n0,0,500,1,0\n",
                                           "b.osu", MANIA STEADY "0,0,0,1,0\n", NULL });
  g_autoptr (TactusSong) song = tactus_format_load (path, NULL, NULL);

  g_assert_cmpint (tactus_song_get_tier (song, 0), ==, TACTUS_TIER_HD);
  g_assert_cmpint (tactus_song_get_tier (song, 1), ==, TACTUS_TIER_NM);
}

/* Each header of the three files claims 2 GB. */
static void
test_archive_limit (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path =
      write_zip (folder, (const char *[]){ "a.ogg", "x", "b.ogg", "x", "c.ogg", "x", NULL });
  g_autoptr (GError) error = NULL;
  g_autofree char *data = NULL;
  gsize size;

  g_file_get_contents (path, &data, &size, NULL);
  for (gsize i = 0; i + 28 < size; i++)
    if (memcmp (data + i, "PK\3\4", 4) == 0)
      data[i + 25] = 0x7f;
    else if (memcmp (data + i, "PK\1\2", 4) == 0)
      data[i + 27] = 0x7f;
  g_file_set_contents (path, data, (gssize) size, NULL);

  g_assert_null (tactus_format_load (path, NULL, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_LIMIT);
}

static void
test_endless_pause (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1\n#DELAY 300000000\n0,\n");
  TactusExportRequest request = { .exporter = tactus_exporter_find ("osu", song->family),
                                  .song = song };
  g_autoptr (TactusExport) export = tactus_export_plan (&request, NULL);
  const TactusExportFile *map = export->files->pdata[export->files->len - 1];
  g_autofree char *text =
      g_strndup (g_bytes_get_data (map->bytes, NULL), g_bytes_get_size (map->bytes));
  g_autoptr (TactusSong) imported = import (text, NULL);

  tactus_test_assert_same_notes (song, imported, 0, 0.1, TACTUS_TEST_SAME_KINDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/osu/taiko/round-trip-keeps-notes", GINT_TO_POINTER (TACTUS_FAMILY_TAIKO),
                        test_round_trip);
  g_test_add_data_func ("/osu/mania/round-trip-keeps-notes", GINT_TO_POINTER (TACTUS_FAMILY_KEYS),
                        test_round_trip);
  g_test_add_func ("/osu/taiko/export-keeps-bars-scroll-and-gogo", test_taiko_export);
  g_test_add_func ("/osu/taiko/import-cuts-a-bar-short", test_taiko_import);
  g_test_add_func ("/osu/mania/import-places-music-and-sounds", test_mania_sounds);
  g_test_add_func ("/osu/mania/a-spinner-is-a-hold-in-a-drawn-column", test_mania_spinner);
  g_test_add_func ("/osu/mania/tiers-go-by-notes", test_tiers);
  g_test_add_func ("/osu/import-moves-no-note-more-than-a-millisecond", test_off_beat_notes);
  g_test_add_func ("/osu/refuses-an-archive-past-the-limit", test_archive_limit);
  g_test_add_func ("/osu/export-ends-before-a-pause-of-years", test_endless_pause);
  g_test_add_func ("/osu/refuses-bad-maps", test_refusals);
  g_test_add_func ("/osu/archive-unpacks-only-media-inside-its-folder", test_archive);
  g_test_add_func ("/osu/archive-unpacks-every-kind-of-media", test_archive_media);

  return g_test_run ();
}
