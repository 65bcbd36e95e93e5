/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gst/gst.h>
#include <math.h>

#include "audio/tactus-converter.h"
#include "audio/tactus-decoder.h"
#include "model/tactus-error.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"

#define CLICK_SECONDS 0.2

/* A smooth pulse, whose peak lossy codecs keep. */
static char *
write_click (const char *folder, const char *name, int format, int rate, int n_channels)
{
  gint64 n_frames = rate / 2;
  g_autofree float *frames = g_new (float, n_frames *n_channels);

  for (gint64 i = 0; i < n_frames; i++)
    for (int channel = 0; channel < n_channels; channel++)
      frames[i * n_channels + channel] =
          (float) (0.8 * exp (-pow (((double) i / rate - CLICK_SECONDS) / 7e-5, 2)));

  return tactus_test_write_audio (folder, name, format, rate, n_channels, frames, n_frames);
}

static void
assert_click (const char *path, int rate, int n_channels, double slack)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusSample) sample = tactus_decode_file (path, NULL, &error);
  gint64 peak = 0;

  g_assert_no_error (error);
  g_assert_cmpint (sample->rate, ==, rate);
  g_assert_cmpint (sample->n_channels, ==, n_channels);

  for (gint64 i = 0; i < sample->n_frames; i++)
    if (tactus_sample_get_value (sample, i) > tactus_sample_get_value (sample, peak))
      peak = i;

  g_assert_cmpfloat_with_epsilon ((double) peak, CLICK_SECONDS * rate, slack * rate + 0.5);
}

static char *
convert (const char *path, const char *folder)
{
  g_autoptr (GError) error = NULL;
  int percent = 0;
  char *ogg = tactus_convert_to_ogg (path, folder, &percent, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (percent, ==, 100);

  return ogg;
}

static void
test_format (gconstpointer data)
{
  const int format = GPOINTER_TO_INT (data);
  const gboolean is_opus = (format & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS;
  const int usual_rates[] = { 22050, 32000, 44100, 48000, 0 };
  const int opus_rates[] = { 16000, 24000, 48000, 0 };
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

  for (const int *rate = is_opus ? opus_rates : usual_rates; *rate != 0; rate++)
    for (int n_channels = 1; n_channels <= 2; n_channels++)
      {
        g_autofree char *path = write_click (folder, "click", format, *rate, n_channels);
        g_autofree char *ogg = convert (path, folder);

        /* Below its own rate, Opus changes a click's shape enough to move the peak. */
        double slack = is_opus && *rate < 48000 ? 1.0 / *rate : 0;

        g_test_message ("%d Hz, %d channels", *rate, n_channels);
        assert_click (path, *rate, n_channels, slack);
        assert_click (ogg, TACTUS_OGG_RATE, n_channels, slack);
      }
}

static void
test_matroska (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *wav = write_click (folder, "click.wav", TACTUS_TEST_WAV, 96000, 2);
  g_autofree char *mka = g_build_filename (folder, "click.mka", NULL);
  g_autofree char *from = g_strconcat ("location=", wav, NULL);
  g_autofree char *to = g_strconcat ("location=", mka, NULL);
  g_autoptr (GstElement) pipeline = gst_object_ref_sink (
      gst_parse_launchv ((const char *[]){ "filesrc", from, "!", "wavparse", "!", "matroskamux",
                                           "!", "filesink", to, NULL },
                         NULL));
  g_autoptr (GstBus) bus = gst_element_get_bus (pipeline);
  g_autofree char *ogg = NULL;

  gst_element_set_state (pipeline, GST_STATE_PLAYING);
  gst_message_unref (
      gst_bus_timed_pop_filtered (bus, GST_CLOCK_TIME_NONE, GST_MESSAGE_EOS | GST_MESSAGE_ERROR));
  gst_element_set_state (pipeline, GST_STATE_NULL);

  g_assert_null (tactus_decode_file (mka, NULL, NULL));
  ogg = convert (mka, folder);
  assert_click (ogg, TACTUS_OGG_RATE, 2, 0);
}

static void
test_taken_name (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *wav = write_click (folder, "song.wav", TACTUS_TEST_WAV, 48000, 1);
  g_autofree char *taken = tactus_test_write (folder, "song.ogg", "mine", -1);
  g_autofree char *ogg = convert (wav, folder);
  g_autofree char *kept = tactus_test_read (taken);

  g_assert_true (g_str_has_suffix (ogg, "song-2.ogg"));
  g_assert_cmpstr (kept, ==, "mine");
}

static void
test_failure (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *wav = write_click (folder, "song.wav", TACTUS_TEST_WAV, 48000, 1);
  g_autofree char *text =
      tactus_test_write (folder, "notes.m4a", "These are no sounds at all.", -1);
  g_autofree char *empty = tactus_test_write (folder, "empty.m4a", "", 0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (GError) error = NULL;
  int percent = 0;

  g_assert_null (tactus_convert_to_ogg (text, folder, &percent, NULL, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_INVALID);
  g_clear_error (&error);

  g_assert_null (tactus_convert_to_ogg (empty, folder, &percent, NULL, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_INVALID);
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  g_assert_null (tactus_convert_to_ogg (wav, folder, &percent, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  files = tactus_test_list_tree (folder);
  g_assert_cmpuint (files->len, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gst_init (NULL, NULL);
  g_test_add_data_func ("/converter/a-click-keeps-its-sample/wav",
                        GINT_TO_POINTER (TACTUS_TEST_WAV), test_format);
  g_test_add_data_func ("/converter/a-click-keeps-its-sample/flac",
                        GINT_TO_POINTER (TACTUS_TEST_FLAC), test_format);
  g_test_add_data_func ("/converter/a-click-keeps-its-sample/vorbis",
                        GINT_TO_POINTER (TACTUS_TEST_OGG), test_format);
  g_test_add_data_func ("/converter/a-click-keeps-its-sample/mp3",
                        GINT_TO_POINTER (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III), test_format);
  g_test_add_data_func ("/converter/a-click-keeps-its-sample/opus",
                        GINT_TO_POINTER (SF_FORMAT_OGG | SF_FORMAT_OPUS), test_format);
  g_test_add_func ("/converter/reads-what-only-gstreamer-can", test_matroska);
  g_test_add_func ("/converter/never-overwrites-a-file", test_taken_name);
  g_test_add_func ("/converter/leaves-nothing-when-refused-or-cancelled", test_failure);

  return g_test_run ();
}
