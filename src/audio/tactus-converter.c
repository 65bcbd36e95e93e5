/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-converter.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sndfile.h>

#include "audio/tactus-decoder.h"
#include "audio/tactus-gst-decoder.h"
#include "audio/tactus-resampler.h"
#include "model/tactus-error.h"

#define VORBIS (SF_FORMAT_OGG | SF_FORMAT_VORBIS)
#define QUALITY 0.7
#define BLOCK_FRAMES 4096

/* The file decoded just as it is for playing, if it can be played, so that the sync is kept. */
static TactusSample *
decode (const char *path, GCancellable *cancellable, GError **error)
{
  SF_INFO info = { 0 };
  SNDFILE *file;

  /* The decoder refuses a pipe, which sf_open() would wait on. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return tactus_decode_file (path, cancellable, error);

  file = sf_open (path, SFM_READ, &info);
  if (file == NULL)
    return tactus_gst_decode_file (path, cancellable, error);

  sf_close (file);

  return tactus_decode_file (path, cancellable, error);
}

static gboolean
write_block (SNDFILE *file,
             const TactusResampler *resampler,
             const TactusSample *sample,
             gint64 first,
             gint64 n_frames)
{
  float frames[2 * BLOCK_FRAMES] = { 0 };

  tactus_resampler_add (resampler, sample, first, first + n_frames, (const float[]){ 1, 1 },
                        frames);
  for (gint64 i = 0; sample->n_channels == 1 && i < n_frames; i++)
    frames[i] = frames[2 * i];

  return sf_writef_float (file, frames, n_frames) == n_frames;
}

static gboolean
encode (const TactusSample *sample,
        const char *path,
        int *percent, /* NOLINT(readability-non-const-parameter): set atomically */
        GCancellable *cancellable,
        GError **error)
{
  SF_INFO info = { .samplerate = TACTUS_OGG_RATE,
                   .channels = (int) sample->n_channels,
                   .format = VORBIS };
  SNDFILE *file = sf_open (path, SFM_WRITE, &info);
  TactusResampler *resampler = tactus_resampler_new ((double) sample->rate / TACTUS_OGG_RATE);
  gint64 length = tactus_resampler_get_length (resampler, sample);
  gboolean written = file != NULL;

  if (written)
    sf_command (file, SFC_SET_VBR_ENCODING_QUALITY, &(double){ QUALITY }, sizeof (double));

  for (gint64 done = 0; written && done < length && !g_cancellable_is_cancelled (cancellable);
       done += BLOCK_FRAMES)
    {
      written = write_block (file, resampler, sample, done, MIN (BLOCK_FRAMES, length - done));
      g_atomic_int_set (percent, (int) (100 * done / length));
    }

  tactus_resampler_free (resampler);
  g_clear_pointer (&file, sf_close);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  /* libsndfile does not report an Ogg page that it failed to write, so we read the length back. */
  info = (SF_INFO){ 0 };
  file = written ? sf_open (path, SFM_READ, &info) : NULL;
  g_clear_pointer (&file, sf_close);

  return info.frames == length
         || tactus_fail (error, TACTUS_ERROR_INVALID,
                         _ ("The Ogg file could not be written in full. The disk may be full."));
}

/* Creates "song.ogg", or else "song-2.ogg" and so on, as an empty file. */
static char *
claim_name (const char *source, const char *folder, GError **error)
{
  g_autofree char *stem = g_path_get_basename (source);
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem)
    *dot = '\0';

  for (guint number = 1;; number++)
    {
      g_autofree char *name = number == 1 ? g_strconcat (stem, ".ogg", NULL)
                                          : g_strdup_printf ("%s-%u.ogg", stem, number);
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GError) cause = NULL;
      g_autoptr (GFileOutputStream) stream = g_file_create (file, G_FILE_CREATE_NONE, NULL, &cause);

      if (stream != NULL)
        return g_file_get_path (file);

      if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return NULL;
        }
    }
}

char *
tactus_convert_to_ogg (const char *path,
                       const char *folder,
                       int *percent,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (TactusSample) sample = decode (path, cancellable, error);
  g_autofree char *ogg = sample != NULL ? claim_name (path, folder, error) : NULL;

  if (ogg == NULL)
    return NULL;

  if (!encode (sample, ogg, percent, cancellable, error))
    {
      (void) g_remove (ogg);
      return NULL;
    }

  g_atomic_int_set (percent, 100);

  return g_steal_pointer (&ogg);
}
