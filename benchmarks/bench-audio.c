/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-decoder.h"
#include "audio/tactus-mixer.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "tactus-bench.h"

#define RATE 44100L
#define SONG_FRAMES (240 * RATE)
#define N_KEYSOUNDS 1000
#define N_MEASURES 6250
#define NOTES_PER_MEASURE 16
#define N_COLUMNS 1600
#define N_RUNS 5

typedef struct
{
  const char *folder;
  GStrv names;
} Sounds;

static void
read_with_libsndfile (gpointer data)
{
  const Sounds *sounds = data;
  g_autoptr (GPtrArray) decoded = g_ptr_array_new_with_free_func (g_free);

  for (GStrv name = sounds->names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (sounds->folder, *name, NULL);
      SF_INFO info = { 0 };
      SNDFILE *file = sf_open (path, SFM_READ, &info);
      float *frames = g_new (float, info.frames *info.channels);

      sf_readf_float (file, frames, info.frames);
      sf_close (file);
      g_ptr_array_add (decoded, frames);
    }
}

static TactusSoundBank *
load_bank (const Sounds *sounds)
{
  TactusSoundBank *bank = tactus_sound_bank_new (sounds->folder, TACTUS_FAMILY_KEYS);

  tactus_sound_bank_request (bank, (const char *const *) sounds->names);
  tactus_sound_bank_wait (bank);
  g_assert_cmpint (tactus_sound_bank_get_state (bank, sounds->names[0], NULL), ==,
                   TACTUS_SOUND_READY);

  return bank;
}

static void
read_with_bank (gpointer sounds)
{
  g_object_unref (load_bank (sounds));
}

static void
compare_loading (const char *work, Sounds *sounds, double budget)
{
  g_autofree char *floor_work = g_strconcat (work, ", libsndfile alone", NULL);
  TactusBenchTimes floor = tactus_bench_time (floor_work, 0, read_with_libsndfile, sounds, N_RUNS);

  tactus_bench_time (work, budget * floor.wall_median, read_with_bank, sounds, N_RUNS);
}

static void
bench_keysounds (const char *folder, const float *noise)
{
  g_autofree char *path =
      tactus_test_write_audio (folder, "key.ogg", TACTUS_TEST_OGG, RATE, 2, noise, RATE / 2);
  g_auto (GStrv) names = g_new0 (char *, N_KEYSOUNDS + 1);
  g_autofree char *bytes = NULL;
  gsize length = 0;

  g_file_get_contents (path, &bytes, &length, NULL);
  for (int i = 0; i < N_KEYSOUNDS; i++)
    {
      names[i] = g_strdup_printf ("key%d.ogg", i);
      g_free (tactus_test_write (folder, names[i], bytes, (gssize) length));
    }

  compare_loading ("1,000 keysounds", &(Sounds){ folder, names }, 0.6);
}

/* 100,000 notes that slice one sound. */
static TactusTimeMap *
make_long_chart (const char *sound)
{
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);
  g_autoptr (TactusMeasure) measure = NULL;
  TactusChart *chart = tactus_chart_new ();
  TactusMeasure *measures[N_MEASURES];
  TactusNote notes[NOTES_PER_MEASURE];

  for (int i = 0; i < NOTES_PER_MEASURE; i++)
    notes[i] = (TactusNote){ { i, NOTES_PER_MEASURE }, .kind = TACTUS_NOTE_KEY, .continues = TRUE };

  measure = tactus_measure_new (notes, NOTES_PER_MEASURE, NULL, 0);
  for (int i = 0; i < N_MEASURES; i++)
    measures[i] = measure;

  tactus_chart_splice (chart, 0, 0, measures, N_MEASURES);
  g_ptr_array_add (chart->sounds, tactus_field_new (sound, NULL, NULL));
  g_ptr_array_add (song->charts, chart);

  return tactus_time_map_new (song, 0);
}

static void
make_schedule (gpointer map)
{
  tactus_schedule_unref (tactus_schedule_new (map, TACTUS_PATH_NORMAL));
}

static void
draw_whole_song (gpointer sample)
{
  TactusPeak columns[N_COLUMNS];

  tactus_sample_get_peaks (sample, 0, tactus_sample_get_duration (sample), columns, N_COLUMNS);
}

static void
mix_one_second (gpointer mixer)
{
  static float frames[2 * 48000];

  tactus_mixer_render (mixer, frames, G_N_ELEMENTS (frames) / 2);
}

static void
bench_song (const char *folder, const float *noise)
{
  Sounds sounds = { folder, (char *[]){ "song.ogg", NULL } };
  g_autoptr (TactusTimeMap) map = make_long_chart ("song.ogg");
  g_autoptr (TactusSchedule) schedule = tactus_schedule_new (map, TACTUS_PATH_NORMAL);
  g_autoptr (TactusMixer) mixer = tactus_mixer_new (48000);
  g_autoptr (TactusSoundBank) bank = NULL;

  g_free (
      tactus_test_write_audio (folder, "song.ogg", TACTUS_TEST_OGG, RATE, 2, noise, SONG_FRAMES));
  compare_loading ("Whole waveform of a 4-minute Ogg", &sounds, 1);

  bank = load_bank (&sounds);
  tactus_mixer_set_schedule (mixer, schedule, bank);
  tactus_bench_time ("1,600 waveform columns", 0, draw_whole_song,
                     (gpointer) tactus_sound_bank_get_sample (bank, "song.ogg"), 101);
  tactus_bench_time ("Schedule of 100,000 notes", 0, make_schedule, map, 21);
  tactus_bench_time ("Mix a second of a resampled stem", 0, mix_one_second, mixer, 21);
}

int
main (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree float *noise = tactus_test_make_noise (2 * SONG_FRAMES);

  bench_song (folder, noise);
  bench_keysounds (folder, noise);

  return 0;
}
