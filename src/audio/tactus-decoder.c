/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-decoder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sndfile.h>

#include "audio/tactus-ssf.h"
#include "model/tactus-error.h"

#define MAX_RANGES 8
#define MIN_RANGE_BLOCKS 32
#define OGG_PAGE_HEADER 27
#define OGG_LAST_PAGE 0x04

struct TactusDecoder
{
  char *path;
  SNDFILE *file;
  SF_INFO info;
  TactusSample *sample;
  gboolean lacks_end;
};

/* The blocks that one thread decodes. */
typedef struct
{
  const TactusDecoder *decoder;
  GCancellable *cancellable;
  SNDFILE *file;
  GThread *thread;
  guint first;
  guint end;
  gint64 reached; /* in frames */
} Range;

/* libsndfile keeps the reason in a global, which other threads overwrite, so we find our own. */
static void
explain_refusal (const char *path, GError **error)
{
  FILE *file = g_fopen (path, "rb");
  int code = errno;

  if (file == NULL)
    {
      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
      return;
    }

  if (fgetc (file) == EOF)
    tactus_fail (error, TACTUS_ERROR_INVALID, _ ("The file is empty"));
  else
    tactus_fail (error, TACTUS_ERROR_INVALID,
                 _ ("The file is damaged, or is not Ogg, Opus, FLAC, MP3 or WAV audio"));

  (void) fclose (file);
}

static SNDFILE *
open_file (const char *path, SF_INFO *info)
{
  SNDFILE *file;

  if (tactus_ssf_has_extension (path))
    return tactus_ssf_open (path, info);

  /* libsndfile takes any bytes for samples if their file is called .au, .gsm or the like. */
  file = sf_open (path, SFM_READ, info);
  if ((info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_RAW)
    g_clear_pointer (&file, sf_close);

  return file;
}

static SNDFILE *
open_at (const TactusDecoder *self, guint block)
{
  gint64 frame = (gint64) block * TACTUS_SAMPLE_BLOCK;
  SF_INFO info = { 0 };
  SNDFILE *file = open_file (self->path, &info);

  /* The file may have been replaced since we first opened it. */
  if (file != NULL
      && (info.channels != self->info.channels
          || (frame > 0 && sf_seek (file, frame, SEEK_SET) != frame)))
    g_clear_pointer (&file, sf_close);

  return file;
}

static gboolean
is_one_ogg_page (const guint8 *page, gsize size)
{
  gsize header = OGG_PAGE_HEADER + page[OGG_PAGE_HEADER - 1];
  gsize total = header;

  for (gsize i = OGG_PAGE_HEADER; i < MIN (header, size); i++)
    total += page[i];

  return total == size;
}

/* Some recorders do not mark the last page, but they do finish it. */
static gboolean
has_last_ogg_page (const char *path)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  gsize length = file != NULL ? g_mapped_file_get_length (file) : 0;
  const guint8 *bytes = file != NULL ? (const guint8 *) g_mapped_file_get_contents (file) : NULL;

  for (gsize size = OGG_PAGE_HEADER; size <= length; size++)
    {
      const guint8 *page = bytes + length - size;

      if (memcmp (page, "OggS", 4) == 0)
        return (page[5] & OGG_LAST_PAGE) != 0 || is_one_ogg_page (page, size);
    }

  return FALSE;
}

/* libsndfile may find no length in an Ogg that is cut short or has a tag stuck on its end, or in a
 * FLAC that was written to a pipe. */
static void
count_frames (TactusDecoder *self)
{
  g_autofree float *frames = g_new (float, (gsize) TACTUS_SAMPLE_BLOCK * self->info.channels);
  gint64 limit = (gint64) TACTUS_MAX_AUDIO_SECONDS * self->info.samplerate;
  gint64 n_read;

  self->info.frames = 0;
  while (self->info.frames <= limit
         && (n_read = sf_readf_float (self->file, frames, TACTUS_SAMPLE_BLOCK)) > 0)
    self->info.frames += n_read;

  sf_close (self->file);
  self->file = open_at (self, 0);
}

static gboolean
check_length (const SF_INFO *info, GError **error)
{
  if (info->frames <= 0)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("The file holds no sound"));

  if (info->frames > (gint64) TACTUS_MAX_AUDIO_SECONDS * info->samplerate)
    return tactus_fail (error, TACTUS_ERROR_LIMIT,
                        _ ("The audio is longer than the limit of 2 hours"));

  return TRUE;
}

TactusDecoder *
tactus_decoder_open (const char *path, GError **error)
{
  g_autoptr (TactusDecoder) self = g_new0 (TactusDecoder, 1);

  /* Opening a pipe or a device could wait for ever. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      tactus_fail (error, TACTUS_ERROR_INVALID, _ ("It is not a regular file"));
      return NULL;
    }

  self->path = g_strdup (path);
  self->file = open_file (self->path, &self->info);
  if (self->file != NULL && self->info.frames == SF_COUNT_MAX)
    count_frames (self);

  if (self->file == NULL)
    {
      explain_refusal (path, error);
      return NULL;
    }

  if (!check_length (&self->info, error))
    return NULL;

  self->lacks_end =
      (self->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG && !has_last_ogg_page (path);
  self->sample =
      tactus_sample_new (self->info.samplerate, MIN (self->info.channels, 2), self->info.frames);
  if (self->sample == NULL)
    {
      tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("There is not enough memory for the audio"));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
tactus_decoder_free (TactusDecoder *self)
{
  g_clear_pointer (&self->file, sf_close);
  g_clear_pointer (&self->sample, tactus_sample_unref);
  g_free (self->path);
  g_free (self);
}

TactusSample *
tactus_decoder_get_sample (TactusDecoder *self)
{
  return self->sample;
}

static char *
dup_tag (TactusDecoder *self, int kind)
{
  g_autofree char *tag = g_strdup (sf_get_string (self->file, kind));

  return tag != NULL && g_utf8_validate (tag, -1, NULL) && *g_strstrip (tag) != '\0'
             ? g_steal_pointer (&tag)
             : NULL;
}

char *
tactus_decoder_dup_title (TactusDecoder *self)
{
  return dup_tag (self, SF_STR_TITLE);
}

char *
tactus_decoder_dup_artist (TactusDecoder *self)
{
  return dup_tag (self, SF_STR_ARTIST);
}

/* The front pair keeps its sides, and every other channel goes to the middle. */
static gint64
read_mixed_down (SNDFILE *file, const SF_INFO *info, float *stereo, gint64 n_frames)
{
  g_autofree float *frames = g_new (float, n_frames * info->channels);
  gboolean centre_is_second =
      (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG && info->channels != 4;
  int right = centre_is_second ? 2 : 1;
  gint64 n_read = sf_readf_float (file, frames, n_frames);

  for (gint64 i = 0; i < n_read; i++)
    {
      const float *frame = frames + i * info->channels;
      float middle = 0;

      for (int channel = 1; channel < info->channels; channel++)
        middle += channel == right ? 0 : frame[channel] / 2;

      stereo[2 * i] = frame[0] + middle;
      stereo[2 * i + 1] = frame[right] + middle;
    }

  return n_read;
}

static gpointer
range_worker (gpointer data)
{
  Range *range = data;
  const SF_INFO *info = &range->decoder->info;
  TactusSample *sample = range->decoder->sample;

  range->reached = (gint64) range->first * TACTUS_SAMPLE_BLOCK;

  for (guint block = range->first;
       block < range->end && !g_cancellable_is_cancelled (range->cancellable); block++)
    {
      gint64 first = (gint64) block * TACTUS_SAMPLE_BLOCK;
      gint64 n_frames = MIN (TACTUS_SAMPLE_BLOCK, sample->n_frames - first);
      float *frames = sample->data + first * sample->n_channels;

      if (range->reached == first)
        range->reached += info->channels > 2 ? read_mixed_down (range->file, info, frames, n_frames)
                                             : sf_readf_float (range->file, frames, n_frames);

      tactus_sample_publish (sample, block);
    }

  return NULL;
}

/* Opus and MP3 decoders carry state that a seek does not restore exactly. */
static guint
count_ranges (const TactusDecoder *self)
{
  gboolean seeks_exactly = (self->info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_VORBIS
                           || (self->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC;
  guint most = tactus_sample_get_n_blocks (self->sample) / MIN_RANGE_BLOCKS;

  return seeks_exactly && most > 1 ? MIN (most, MIN (g_get_num_processors (), MAX_RANGES)) : 1;
}

/* Hands the later parts of @ranges[0] to threads. Returns how many ranges there are then. */
static guint
split_off_ranges (const TactusDecoder *self, Range *ranges)
{
  guint n_blocks = ranges[0].end;
  guint n_wanted = count_ranges (self);
  guint n_ranges = 1;

  for (guint part = n_wanted - 1; part > 0; part--)
    {
      Range *range = &ranges[n_ranges];

      *range = ranges[0];
      range->first = n_blocks / n_wanted * part;
      range->file = open_at (self, range->first);
      if (range->file == NULL)
        continue;

      ranges[0].end = range->first;
      range->thread = g_thread_new ("tactus-decode", range_worker, range);
      n_ranges++;
    }

  return n_ranges;
}

gboolean
tactus_decoder_run (TactusDecoder *self, GCancellable *cancellable, GError **error)
{
  Range ranges[MAX_RANGES] = { { self, cancellable, self->file,
                                 .end = tactus_sample_get_n_blocks (self->sample) } };
  guint n_ranges = split_off_ranges (self, ranges);
  gint64 intact = self->info.frames;
  gboolean length_is_a_guess = (self->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
  int seconds;

  range_worker (&ranges[0]);

  for (guint i = 0; i < n_ranges; i++)
    {
      if (i > 0)
        {
          g_thread_join (ranges[i].thread);
          sf_close (ranges[i].file);
        }

      if (ranges[i].reached < (gint64) ranges[i].end * TACTUS_SAMPLE_BLOCK)
        intact = MIN (intact, ranges[i].reached);
    }

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  if (!self->lacks_end && (intact == self->info.frames || (length_is_a_guess && intact > 0)))
    return TRUE;

  seconds = (int) (intact / self->info.samplerate);

  return tactus_fail (error, TACTUS_ERROR_INVALID,
                      _ ("The audio is cut short or damaged at %d:%02d"), seconds / 60,
                      seconds % 60);
}

TactusSample *
tactus_decode_file (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (TactusDecoder) decoder = tactus_decoder_open (path, error);

  if (decoder == NULL || !tactus_decoder_run (decoder, cancellable, error))
    return NULL;

  return tactus_sample_ref (decoder->sample);
}
