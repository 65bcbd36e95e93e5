/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-decoder.h"
#include "audio/tactus-render.h"
#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-tja.h"

#define ONE_STEP (1.0 / 32768)

static TactusSong *
load_exported (const TactusExport *export, const char *extension)
{
  g_autofree char *path = tactus_test_export_dup_path (export, extension);
  g_autoptr (GError) error = NULL;
  TactusSong *song = tactus_format_load (path, NULL, &error);

  g_assert_no_error (error);

  return song;
}

static void
test_round_trips (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = tactus_test_random_song (rand, TACTUS_FAMILY_KEYS, "曲; a");
      g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
      g_autoptr (TactusExport) bms = tactus_test_export ("bms", song, NULL, out, NULL);
      g_autoptr (TactusExport) beat = tactus_test_export ("beat", song, NULL, out, "lanes=10=1");
      g_autoptr (TactusSong) from_bms = load_exported (bms, ".bme");
      g_autoptr (TactusSong) from_beat = load_exported (beat, ".bmson");

      tactus_test_assert_same_notes (song, from_bms, 0, 1e-6, TACTUS_TEST_SAME_LANES);
      tactus_test_assert_same_notes (song, from_beat, 0, 1e-6, TACTUS_TEST_SAME_BACKGROUND);
      g_assert_cmpstr (tactus_song_get_title (from_bms, 0), ==, "曲; a");
    }
}

static void
test_points_give_times (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song =
          seed > 0 ? tactus_test_random_song (rand, seed % 2, NULL)
                   : tactus_test_tja_read_chart (
                       "1111,\n#DELAY -3\n1111,\n#BPMCHANGE -60\n11,\n#BPMCHANGE 0\n1,\n");
      g_autoptr (TactusFlat) flat = tactus_flat_new (song, 0, TACTUS_PATH_NORMAL, NULL, NULL);

      g_assert_cmpint (flat->is_straightened, ==, seed == 0);
      for (guint i = 0; i < flat->notes->len; i++)
        {
          const TactusFlatNote *note = tactus_flat_get_note (flat, i);

          g_assert_cmpfloat (note->beat, >=, i > 0 ? note[-1].beat : 0);
          g_assert_cmpfloat_with_epsilon (tactus_flat_get_time (flat, note->beat), note->time,
                                          1e-6);
        }
    }
}

/* At 120 BPM, 48 pulses are a whole number of frames. */
static TactusSong *
make_sliced_song (void)
{
  return tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120},'sound_channels':["
      "{'name':'music.wav','notes':[{'x':0,'y':0},{'x':11,'y':48,'c':true},"
      "{'x':12,'y':144,'c':true,'x_vel':110,'x_pan':60},{'x':0,'y':240,'c':true}]},"
      "{'name':'snare.wav','notes':[{'x':11,'y':48},{'x':13,'y':96},{'x':0,'y':288}]}]}");
}

static void
subtract (TactusSample *mix, const char *folder, const char *name, double time)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (TactusSample) part = tactus_decode_file (path, NULL, NULL);
  gint64 start = llround (time * mix->rate);

  g_assert_cmpint (start + part->n_frames, <=, mix->n_frames);
  for (gint64 i = 0; i < 2 * part->n_frames; i++)
    mix->data[2 * start + i] -= part->data[part->n_channels == 2 ? i : i / 2];
}

static void
test_audio_adds_up (void)
{
  const TactusAudioStyle style = { .container = TACTUS_AUDIO_WAV, .bakes_voicing = TRUE };
  g_autoptr (TactusSong) song = make_sliced_song ();
  g_autoptr (TactusTestFolder) source = tactus_test_folder_new ();
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autoptr (TactusExport) export = tactus_export_new (
      &(TactusExportRequest){ tactus_exporter_find ("bms", song->family), song, source, out },
      NULL);
  g_autoptr (TactusFlat) flat = tactus_flat_new (song, 0, TACTUS_PATH_NORMAL, export, NULL);
  g_autoptr (TactusSample) mix = NULL;
  const char *names[6];

  tactus_test_write_song_audio (source);
  g_assert_cmpuint (flat->notes->len, ==, G_N_ELEMENTS (names));
  names[0] = tactus_export_add_premix (export, flat, "back", &(TactusPremix){ 0 }, &style);
  for (guint i = 1; i <= 3; i++)
    names[i] = tactus_export_add_note_sound (export, flat, tactus_flat_get_note (flat, i), &style);
  g_assert_true (tactus_export_run (export, FALSE, NULL, NULL, NULL, NULL));

  mix = tactus_render (flat->schedule, source, song->family, &(TactusRenderOptions){ 0 }, NULL,
                       NULL, NULL);
  for (guint i = 0; i <= 3; i++)
    subtract (mix, out, names[i], tactus_flat_get_note (flat, i)->time);
  for (gint64 i = 0; i < 2 * mix->n_frames; i++)
    g_assert_cmpfloat_with_epsilon (mix->data[i], 0, 2 * ONE_STEP);
}

static void
test_ogg_is_repeatable (void)
{
  g_autoptr (TactusSample) sample = tactus_hit_sound_synthesize (TACTUS_HIT_DON, 44100);
  g_autoptr (GBytes) first =
      tactus_audio_encode (sample, TACTUS_AUDIO_OGG, 0, NULL, NULL, NULL, NULL);
  g_autoptr (GBytes) second =
      tactus_audio_encode (sample, TACTUS_AUDIO_OGG, 0, NULL, NULL, NULL, NULL);
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "a.ogg", g_bytes_get_data (first, NULL),
                                             (gssize) g_bytes_get_size (first));
  g_autoptr (TactusSample) decoded = tactus_decode_file (path, NULL, NULL);

  g_assert_true (g_bytes_equal (first, second));
  g_assert_cmpint (decoded->n_frames, ==, sample->n_frames);
}

static void
test_nothing_is_harmed (void)
{
  g_autoptr (TactusSong) song = make_sliced_song ();
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *source = tactus_test_write (folder, "song.bmson", "own", -1);
  g_autofree char *other = tactus_test_write (folder, "other.bmson", "old", -1);
  const TactusExporter *beat = tactus_exporter_find ("beat", song->family);
  g_autoptr (TactusExport) onto_own =
      tactus_export_plan (&(TactusExportRequest){ beat, song, source, source }, NULL);
  g_autoptr (TactusExport) onto_other =
      tactus_export_plan (&(TactusExportRequest){ beat, song, source, other }, NULL);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GError) own_error = NULL;
  g_autoptr (GError) other_error = NULL;
  g_autoptr (GPtrArray) left = NULL;
  g_autofree char *text = NULL;

  g_cancellable_cancel (cancelled);
  tactus_export_run (onto_own, TRUE, NULL, NULL, NULL, &own_error);
  g_assert_error (own_error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);
  tactus_export_run (onto_other, FALSE, NULL, NULL, NULL, &other_error);
  g_assert_error (other_error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_assert_false (tactus_export_run (onto_other, TRUE, NULL, NULL, cancelled, NULL));

  text = tactus_test_read (other);
  left = tactus_test_list_tree (folder);
  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpuint (left->len, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/bms-and-bmson-read-back-the-same", test_round_trips);
  g_test_add_func ("/export/points-turn-beats-into-times", test_points_give_times);
  g_test_add_func ("/export/slices-and-premix-add-up-to-playback", test_audio_adds_up);
  g_test_add_func ("/export/ogg-is-repeatable", test_ogg_is_repeatable);
  g_test_add_func ("/export/refusals-and-cancels-harm-nothing", test_nothing_is_harmed);

  return g_test_run ();
}
