/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <sndfile.h>

#define TACTUS_TEST_WAV (SF_FORMAT_WAV | SF_FORMAT_FLOAT)
#define TACTUS_TEST_OGG (SF_FORMAT_OGG | SF_FORMAT_VORBIS)
#define TACTUS_TEST_FLAC (SF_FORMAT_FLAC | SF_FORMAT_PCM_16)

/* A tone with seeded noise on it, within half of full scale. */
float *tactus_test_make_noise (gsize n_values);

/* Writes interleaved @frames in a libsndfile @format, and returns the path. */
char *tactus_test_write_audio (const char *folder,
                               const char *name,
                               int format,
                               int rate,
                               int n_channels,
                               const float *frames,
                               gint64 n_frames);

/* A silent FLAC of a few seconds. */
char *tactus_test_write_tagged_audio (const char *folder,
                                      const char *name,
                                      const char *title,
                                      const char *artist);
