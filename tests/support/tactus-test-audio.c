/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-audio.h"

#include <math.h>

/* The Vorbis encoder keeps a whole write on the stack. */
#define FRAMES_PER_WRITE 4096

float *
tactus_test_make_noise (gsize n_values)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  float *values = g_new (float, n_values);

  for (gsize i = 0; i < n_values; i++)
    values[i] = (float) (0.4 * sin ((double) i / 37) + g_rand_double_range (random, -0.1, 0.1));

  return values;
}

char *
tactus_test_write_audio (const char *folder,
                         const char *name,
                         int format,
                         int rate,
                         int n_channels,
                         const float *frames,
                         gint64 n_frames)
{
  char *path = g_build_filename (folder, name, NULL);
  SF_INFO info = { .samplerate = rate, .channels = n_channels, .format = format };
  SNDFILE *file = sf_open (path, SFM_WRITE, &info);

  g_assert_nonnull (file);

  for (gint64 done = 0; done < n_frames;)
    {
      gint64 n_written = sf_writef_float (file, frames + done * n_channels,
                                          MIN (n_frames - done, FRAMES_PER_WRITE));

      g_assert_cmpint (n_written, >, 0);
      done += n_written;
    }

  sf_close (file);

  return path;
}

char *
tactus_test_write_tagged_audio (const char *folder,
                                const char *name,
                                const char *title,
                                const char *artist)
{
  static const float silence[32000];
  char *path = g_build_filename (folder, name, NULL);
  SF_INFO info = { .samplerate = 8000, .channels = 1, .format = TACTUS_TEST_FLAC };
  SNDFILE *file = sf_open (path, SFM_WRITE, &info);

  g_assert_nonnull (file);
  sf_set_string (file, SF_STR_TITLE, title);
  sf_set_string (file, SF_STR_ARTIST, artist);
  g_assert_cmpint (sf_writef_float (file, silence, G_N_ELEMENTS (silence)), >, 0);
  sf_close (file);

  return path;
}
