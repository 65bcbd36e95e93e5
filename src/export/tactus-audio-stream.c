/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-audio-stream.h"

#include <glib/gi18n.h>
#include <math.h>
#include <sndfile.h>

#include "model/tactus-error.h"

#define QUALITY 0.6
#define BLOCK_FRAMES 4096

#define OGG_SERIAL_AT 14
#define OGG_CHECKSUM_AT 22
#define OGG_HEADER_SIZE 27
#define OGG_POLYNOMIAL 0x04c11db7U

struct TactusAudioStream
{
  TactusAudioKind kind;
  guint n_channels;
  SNDFILE *file;
  guint8 *data;
  sf_count_t length;
  sf_count_t capacity;
  sf_count_t position;
  gboolean lacks_memory;
};

static sf_count_t
length_cb (void *user_data)
{
  return ((TactusAudioStream *) user_data)->length;
}

static sf_count_t
tell_cb (void *user_data)
{
  return ((TactusAudioStream *) user_data)->position;
}

static sf_count_t
seek_cb (sf_count_t offset, int whence, void *user_data)
{
  TactusAudioStream *self = user_data;

  if (whence != SEEK_SET)
    offset += whence == SEEK_CUR ? self->position : self->length;
  self->position = CLAMP (offset, 0, self->length);

  return self->position;
}

/* By small steps, since two hours of WAV are more than a gigabyte. */
static gboolean
reserve (TactusAudioStream *self, sf_count_t size)
{
  guint8 *data;

  if (size <= self->capacity)
    return TRUE;

  size += size / 8;
  data = g_try_realloc (self->data, size);
  if (data == NULL)
    {
      self->lacks_memory = TRUE;
      return FALSE;
    }

  self->data = data;
  self->capacity = size;
  return TRUE;
}

static sf_count_t
write_cb (const void *data, sf_count_t count, void *user_data)
{
  TactusAudioStream *self = user_data;

  if (count == 0 || !reserve (self, self->position + count))
    return 0;

  memcpy (self->data + self->position, data, count);
  self->position += count;
  self->length = MAX (self->length, self->position);

  return count;
}

static guint32
sum_page (const guint8 *page, gsize size)
{
  guint32 sum = 0;

  for (gsize i = 0; i < size; i++)
    {
      sum ^= (guint32) page[i] << 24;
      for (int bit = 0; bit < 8; bit++)
        sum = (sum << 1) ^ ((sum >> 31) * OGG_POLYNOMIAL);
    }

  return sum;
}

/* libsndfile gives each stream a random serial number, and has no way to name one. */
static void
fix_ogg_serial (guint8 *data, gsize length)
{
  for (gsize at = 0; at + OGG_HEADER_SIZE <= length;)
    {
      guint8 *page = data + at;
      guint n_segments = page[OGG_HEADER_SIZE - 1];
      gsize size = OGG_HEADER_SIZE + n_segments;
      guint32 sum;

      for (guint i = 0; i < n_segments; i++)
        size += page[OGG_HEADER_SIZE + i];

      memset (page + OGG_SERIAL_AT, 1, sizeof (guint32));
      memset (page + OGG_CHECKSUM_AT, 0, sizeof sum);
      sum = GUINT32_TO_LE (sum_page (page, size));
      memcpy (page + OGG_CHECKSUM_AT, &sum, sizeof sum);
      at += size;
    }
}

static int
choose_format (TactusAudioKind kind)
{
  if (kind == TACTUS_AUDIO_OGG)
    return SF_FORMAT_OGG | SF_FORMAT_VORBIS;

  return SF_FORMAT_PCM_16
         | (kind == TACTUS_AUDIO_RAW ? SF_FORMAT_RAW | SF_ENDIAN_LITTLE : SF_FORMAT_WAV);
}

TactusAudioStream *
tactus_audio_stream_new (TactusAudioKind kind, guint rate, guint n_channels, GError **error)
{
  SF_VIRTUAL_IO io = {
    .get_filelen = length_cb, .seek = seek_cb, .write = write_cb, .tell = tell_cb
  };
  SF_INFO info = { .samplerate = (int) rate,
                   .channels = (int) n_channels,
                   .format = choose_format (kind) };
  g_autoptr (TactusAudioStream) self = g_new0 (TactusAudioStream, 1);

  self->kind = kind;
  self->n_channels = n_channels;
  self->file = sf_open_virtual (&io, SFM_WRITE, &info, self);
  if (self->file == NULL)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the audio cannot be encoded: %s"),
                   sf_strerror (NULL));
      return NULL;
    }

  if (kind == TACTUS_AUDIO_OGG)
    sf_command (self->file, SFC_SET_VBR_ENCODING_QUALITY, &(double){ QUALITY }, sizeof (double));

  return g_steal_pointer (&self);
}

void
tactus_audio_stream_free (TactusAudioStream *self)
{
  g_clear_pointer (&self->file, sf_close);
  g_free (self->data);
  g_free (self);
}

/* Rounded here, so that a 16-bit source comes out with the very same values. */
static void
write_block (TactusAudioStream *self, const float *frames, guint n_channels, gint64 n_frames)
{
  short values[2 * BLOCK_FRAMES];

  for (gint64 i = 0; i < n_frames * self->n_channels; i++)
    {
      float value =
          n_channels == self->n_channels ? frames[i] : (frames[2 * i] + frames[2 * i + 1]) / 2;

      values[i] = (short) lrintf (CLAMP (value * 32768, G_MININT16, G_MAXINT16));
    }

  sf_writef_short (self->file, values, n_frames);
}

static gboolean
check_memory (const TactusAudioStream *self, GError **error)
{
  return !self->lacks_memory
         || tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("there is not enough memory for the mix"));
}

gboolean
tactus_audio_stream_write (TactusAudioStream *self,
                           const float *frames,
                           guint n_channels,
                           gint64 n_frames,
                           GError **error)
{
  for (gint64 done = 0; done < n_frames; done += BLOCK_FRAMES)
    write_block (self, frames + done * n_channels, n_channels, MIN (BLOCK_FRAMES, n_frames - done));

  return check_memory (self, error);
}

GBytes *
tactus_audio_stream_finish (TactusAudioStream *self, GError **error)
{
  g_clear_pointer (&self->file, sf_close);
  if (!check_memory (self, error))
    return NULL;

  if (self->kind == TACTUS_AUDIO_OGG)
    fix_ogg_serial (self->data, self->length);

  return g_bytes_new_take (g_steal_pointer (&self->data), self->length);
}
