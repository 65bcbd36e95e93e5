/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <math.h>

#include "audio/tactus-decoder.h"
#include "audio/tactus-sound-bank.h"
#include "audio/tactus-vorbis-peek.h"
#include "model/tactus-error.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"

#define RATE 48000

/* Long enough to be decoded in several ranges. */
#define LONG_FRAMES (66 * TACTUS_SAMPLE_BLOCK + 123)

static char *
write_noise (const char *folder, const char *name, int format, int n_channels, gint64 n_frames)
{
  g_autofree float *noise = tactus_test_make_noise (n_frames * n_channels);

  return tactus_test_write_audio (folder, name, format, RATE, n_channels, noise, n_frames);
}

static void
assert_decodes_as_one_read (int format, int n_channels, gint64 n_frames)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = write_noise (folder, "sound", format, n_channels, n_frames);
  g_autofree float *expected = g_new (float, n_frames *n_channels);
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusSample) sample = tactus_decode_file (path, NULL, &error);
  SF_INFO info = { 0 };
  SNDFILE *file = sf_open (path, SFM_READ, &info);

  g_assert_cmpint (sf_readf_float (file, expected, n_frames), ==, n_frames);
  sf_close (file);

  g_assert_no_error (error);
  g_assert_cmpuint (sample->rate, ==, RATE);
  g_assert_cmpint (sample->n_frames, ==, n_frames);
  g_assert_true (tactus_sample_is_ready (sample, 0, n_frames));
  g_assert_cmpmem (sample->data, sample->n_frames * sample->n_channels * sizeof (float), expected,
                   n_frames * n_channels * sizeof (float));
}

static void
test_formats (void)
{
  assert_decodes_as_one_read (TACTUS_TEST_WAV, 1, 1);
  assert_decodes_as_one_read (TACTUS_TEST_WAV, 2, TACTUS_SAMPLE_BLOCK);
  assert_decodes_as_one_read (SF_FORMAT_OGG | SF_FORMAT_OPUS, 2, 20000);
  assert_decodes_as_one_read (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 2, 20000);
}

static void
test_ranges (void)
{
  assert_decodes_as_one_read (TACTUS_TEST_OGG, 1, LONG_FRAMES);
  assert_decodes_as_one_read (TACTUS_TEST_FLAC, 2, LONG_FRAMES);
}

static void
test_surround (void)
{
  const float frames[] = { 0.25F, 0, 0, 0, 0, 0, 0, 0, 0.5F, 0, 0, 0 };
  const float expected[] = { 0.25F, 0, 0.25F, 0.25F };
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path =
      tactus_test_write_audio (folder, "six.wav", TACTUS_TEST_WAV, RATE, 6, frames, 2);
  g_autoptr (TactusSample) sample = tactus_decode_file (path, NULL, NULL);

  g_assert_cmpuint (sample->n_channels, ==, 2);
  g_assert_cmpmem (sample->data, sizeof expected, expected, sizeof expected);
}

/* Frees @path. */
static void
assert_refused (char *path, TactusError code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tactus_decode_file (path, NULL, &error));
  g_assert_error (error, TACTUS_ERROR, (int) code);
  if (strstr (error->message, cause) == NULL)
    g_test_fail_printf ("%s: %s", path, error->message);

  g_free (path);
}

static char *
write_truncated (const char *folder, int format)
{
  g_autofree char *path = write_noise (folder, "whole", format, 2, 100000);
  g_autofree char *bytes = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));

  return tactus_test_write (folder, "half", bytes, (gssize) length / 2);
}

static void
test_unmarked_end (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *whole = write_noise (folder, "whole.ogg", TACTUS_TEST_OGG, 2, 100000);
  g_autofree char *path = NULL;
  g_autofree char *bytes = NULL;
  g_autoptr (TactusSample) sample = NULL;
  g_autoptr (GError) error = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (whole, &bytes, &length, NULL));
  for (length -= 4; memcmp (bytes + length, "OggS", 4) != 0;)
    length--;

  path = tactus_test_write (folder, "recording.ogg", bytes, (gssize) length);
  sample = tactus_decode_file (path, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpint (sample->n_frames, >, 50000);
}

static void
test_bad_files (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree float *noise = tactus_test_make_noise (TACTUS_MAX_AUDIO_SECONDS + 1);

  assert_refused (g_strdup (folder), TACTUS_ERROR_INVALID, "regular file");
  assert_refused (tactus_test_write (folder, "a.ogg", "", 0), TACTUS_ERROR_INVALID, "empty");
  assert_refused (tactus_test_write (folder, "b.ogg", "<html></html>", -1), TACTUS_ERROR_INVALID,
                  "not Ogg");
  assert_refused (write_noise (folder, "c.wav", TACTUS_TEST_WAV, 1, 0), TACTUS_ERROR_INVALID,
                  "no sound");
  assert_refused (write_truncated (folder, TACTUS_TEST_OGG), TACTUS_ERROR_INVALID, "cut short");
  assert_refused (write_truncated (folder, TACTUS_TEST_FLAC), TACTUS_ERROR_INVALID, "cut short");
  assert_refused (tactus_test_write_audio (folder, "d.wav", TACTUS_TEST_WAV, 1, 1, noise,
                                           TACTUS_MAX_AUDIO_SECONDS + 1),
                  TACTUS_ERROR_LIMIT, "2 hours");
}

static void
test_tagged_ogg (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = write_noise (folder, "a.ogg", TACTUS_TEST_OGG, 1, 100000);
  g_autoptr (TactusSample) plain = tactus_decode_file (path, NULL, NULL);
  g_autoptr (TactusSample) tagged = NULL;
  g_autoptr (GError) error = NULL;
  const char tag[128] = "TAG";
  FILE *file = g_fopen (path, "ab");

  g_assert_cmpuint (fwrite (tag, sizeof tag, 1, file), ==, 1);
  g_assert_cmpint (fclose (file), ==, 0);
  tagged = tactus_decode_file (path, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpmem (tagged->data, tagged->n_frames * sizeof (float), plain->data,
                   plain->n_frames * sizeof (float));
}

/* One frame a second, and no block published. */
static TactusSample *
new_noise_sample (gint64 n_frames)
{
  TactusSample *sample = tactus_sample_new (1, 2, n_frames);
  g_autofree float *noise = tactus_test_make_noise (2 * n_frames);

  memcpy (sample->data, noise, 2 * n_frames * sizeof *noise);

  return sample;
}

static void
assert_peak (const TactusSample *sample, gint64 first, gint64 end, TactusPeak peak)
{
  float min = INFINITY;
  float max = -INFINITY;
  double squares = 0;

  first = MAX (first, 0);
  end = MIN (end, sample->n_frames);
  for (gint64 i = 2 * first; i < 2 * end; i++)
    {
      min = MIN (min, sample->data[i]);
      max = MAX (max, sample->data[i]);
      squares += sample->data[i] * sample->data[i];
    }

  g_assert_cmpfloat (peak.min, ==, first < end ? min : 0);
  g_assert_cmpfloat (peak.max, ==, first < end ? max : 0);
  g_assert_cmpfloat_with_epsilon (peak.rms, sqrt (squares / (double) MAX (2 * (end - first), 1)),
                                  1e-4);
}

static void
test_peaks (void)
{
  g_autoptr (TactusSample) sample = new_noise_sample (70001);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  TactusPeak peaks[4];

  tactus_sample_publish_all (sample);

  for (int round = 0; round < 300; round++)
    {
      int first = g_rand_int_range (random, -5000, 71000);
      int width = g_rand_int_range (random, 1, 2 << (round % 17));

      tactus_sample_get_peaks (sample, first, first + 4 * width, peaks, 4);
      for (int i = 0; i < 4; i++)
        assert_peak (sample, first + i * width, first + (i + 1) * width, peaks[i]);
    }

  tactus_sample_get_peaks (sample, 10, 12, peaks, 4);
  for (int i = 0; i < 4; i++)
    assert_peak (sample, 10 + i / 2, 11 + i / 2, peaks[i]);
}

static void
test_filling_in (void)
{
  const int block = TACTUS_SAMPLE_BLOCK;
  g_autoptr (TactusSample) sample = new_noise_sample (2L * block);
  const float *frame = sample->data + 2L * block;
  TactusPeak peaks[2];

  sample->data[3L * block] = NAN;
  tactus_sample_publish (sample, 1);
  tactus_sample_get_peaks (sample, 0, 2 * block, peaks, 2);

  assert_peak (sample, 0, 0, peaks[0]);
  assert_peak (sample, block, 2L * block, peaks[1]);
  g_assert_false (tactus_sample_is_ready (sample, block - 1, block + 1));
  g_assert_cmpfloat (tactus_sample_get_value (sample, block - 1), ==, 0);
  g_assert_cmpfloat (tactus_sample_get_value (sample, block), ==, (frame[0] + frame[1]) / 2);
}

static void
note_progress_cb (TactusSoundBank *bank, double *progress)
{
  *progress = tactus_sound_bank_get_progress (bank);
}

static void
test_bank_states (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (folder, TACTUS_FAMILY_KEYS);
  const char *message;
  double progress = 0;

  g_free (write_noise (folder, "good.ogg", TACTUS_TEST_OGG, 1, 1000));
  g_free (tactus_test_write (folder, "bad.wav", "", 0));
  g_signal_connect (bank, "changed", G_CALLBACK (note_progress_cb), &progress);
  tactus_sound_bank_request (bank, (const char *[]){ "Good.wav", "bad.wav", "gone.wav", NULL });
  while (progress < 1)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (tactus_sound_bank_get_state (bank, "Good.wav", NULL), ==, TACTUS_SOUND_READY);
  g_assert_cmpint (tactus_sound_bank_get_sample (bank, "Good.wav")->n_frames, ==, 1000);
  g_assert_cmpint (tactus_sound_bank_get_state (bank, "gone.wav", NULL), ==, TACTUS_SOUND_MISSING);
  g_assert_cmpint (tactus_sound_bank_get_state (bank, "other", NULL), ==, TACTUS_SOUND_UNKNOWN);
  g_assert_cmpint (tactus_sound_bank_get_state (bank, "bad.wav", &message), ==,
                   TACTUS_SOUND_FAILED);
  g_assert_cmpstr (message, ==, "Cannot read “bad.wav”: The file is empty");
}

static void
test_bank_cancel (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (folder, TACTUS_FAMILY_KEYS);
  const char *names[] = { "a.wav", "A.wav", "a.ogg", "A.ogg", "a", "A", NULL };

  g_free (write_noise (folder, "a.wav", TACTUS_TEST_WAV, 1, LONG_FRAMES));
  tactus_sound_bank_request (bank, names);
  tactus_sound_bank_cancel (bank);
  g_assert_cmpfloat (tactus_sound_bank_get_progress (bank), ==, 1);

  tactus_sound_bank_request (bank, names);
  tactus_sound_bank_wait (bank);
  for (const char **name = names; *name != NULL; name++)
    g_assert_true (
        tactus_sample_is_ready (tactus_sound_bank_get_sample (bank, *name), 0, LONG_FRAMES));
}

static void
test_peeks_at_whole_vorbis_only (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree float *noise = tactus_test_make_noise (240000);
  g_autofree char *ogg =
      tactus_test_write_audio (folder, "a.ogg", TACTUS_TEST_OGG, 48000, 1, noise, 240000);
  g_autofree char *wav =
      tactus_test_write_audio (folder, "a.wav", TACTUS_TEST_WAV, 48000, 1, noise, 240000);
  g_autofree char *bytes = NULL;
  g_autofree char *cut = NULL;
  double duration = 0;
  guint rate = 0;
  gsize size;

  g_assert_true (tactus_vorbis_peek (ogg, &rate, &duration));
  g_assert_cmpuint (rate, ==, 48000);
  g_assert_cmpfloat (duration, ==, 5);

  g_assert_true (g_file_get_contents (ogg, &bytes, &size, NULL));
  cut = tactus_test_write (folder, "cut.ogg", bytes, (gssize) size - 1);
  g_assert_false (tactus_vorbis_peek (cut, &rate, &duration));
  g_assert_false (tactus_vorbis_peek (wav, &rate, &duration));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decoder/reads-wav-opus-and-mp3", test_formats);
  g_test_add_func ("/decoder/parallel-ranges-join-exactly", test_ranges);
  g_test_add_func ("/decoder/reads-an-ogg-with-a-tag-on-its-end", test_tagged_ogg);
  g_test_add_func ("/decoder/reads-an-ogg-whose-last-page-is-unmarked", test_unmarked_end);
  g_test_add_func ("/decoder/mixes-surround-down", test_surround);
  g_test_add_func ("/decoder/says-why-a-file-is-refused", test_bad_files);
  g_test_add_func ("/sample/peaks-are-exact-at-any-zoom", test_peaks);
  g_test_add_func ("/sample/unfinished-blocks-are-silent", test_filling_in);
  g_test_add_func ("/sound-bank/reports-each-sound", test_bank_states);
  g_test_add_func ("/sound-bank/loads-again-after-cancelling", test_bank_cancel);

  g_test_add_func ("/decoder/peeks-at-whole-vorbis-only", test_peeks_at_whole_vorbis_only);

  return g_test_run ();
}
