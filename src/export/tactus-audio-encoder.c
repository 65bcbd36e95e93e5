/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-audio-encoder.h"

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

typedef struct
{
  GString *data;
  sf_count_t position;
} Memory;

static sf_count_t
length_cb (void *user_data)
{
  return (sf_count_t) ((Memory *) user_data)->data->len;
}

static sf_count_t
tell_cb (void *user_data)
{
  return ((Memory *) user_data)->position;
}

static sf_count_t
seek_cb (sf_count_t offset, int whence, void *user_data)
{
  Memory *memory = user_data;

  if (whence != SEEK_SET)
    offset += whence == SEEK_CUR ? memory->position : length_cb (memory);
  memory->position = CLAMP (offset, 0, length_cb (memory));

  return memory->position;
}

static sf_count_t
write_cb (const void *data, sf_count_t count, void *user_data)
{
  Memory *memory = user_data;

  g_string_overwrite_len (memory->data, memory->position, data, count);
  memory->position += count;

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
fix_ogg_serial (GString *data)
{
  for (gsize at = 0; at + OGG_HEADER_SIZE <= data->len;)
    {
      guint8 *page = (guint8 *) data->str + at;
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

/* Rounded here, so that a 16-bit source comes out with the very same values. */
static void
write_block (SNDFILE *file, const TactusSample *sample, guint n_channels, gint64 first)
{
  gint64 n_frames = MIN (BLOCK_FRAMES, sample->n_frames - first);
  short values[2 * BLOCK_FRAMES];

  for (gint64 i = 0; i < n_frames * n_channels; i++)
    {
      float value = n_channels == sample->n_channels
                        ? sample->data[first * n_channels + i]
                        : (sample->data[2 * (first + i)] + sample->data[2 * (first + i) + 1]) / 2;

      values[i] = (short) lrintf (CLAMP (value * 32768, G_MININT16, G_MAXINT16));
    }

  sf_writef_short (file, values, n_frames);
}

static int
choose_format (TactusAudioKind kind)
{
  if (kind == TACTUS_AUDIO_OGG)
    return SF_FORMAT_OGG | SF_FORMAT_VORBIS;

  return SF_FORMAT_PCM_16
         | (kind == TACTUS_AUDIO_RAW ? SF_FORMAT_RAW | SF_ENDIAN_LITTLE : SF_FORMAT_WAV);
}

GBytes *
tactus_audio_encode (const TactusSample *sample,
                     TactusAudioKind kind,
                     guint n_channels,
                     void (*progress) (double fraction, gpointer user_data),
                     gpointer user_data,
                     GCancellable *cancellable,
                     GError **error)
{
  SF_VIRTUAL_IO io = {
    .get_filelen = length_cb, .seek = seek_cb, .write = write_cb, .tell = tell_cb
  };
  SF_INFO info = { .samplerate = (int) sample->rate,
                   .channels = n_channels == 1 ? 1 : (int) sample->n_channels,
                   .format = choose_format (kind) };
  g_autoptr (GString) data = g_string_new (NULL);
  Memory memory = { data };
  SNDFILE *file = sf_open_virtual (&io, SFM_WRITE, &info, &memory);

  if (file == NULL)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the audio cannot be encoded: %s"),
                   sf_strerror (NULL));
      return NULL;
    }

  if (kind == TACTUS_AUDIO_OGG)
    sf_command (file, SFC_SET_VBR_ENCODING_QUALITY, &(double){ QUALITY }, sizeof (double));
  for (gint64 done = 0; done < sample->n_frames && !g_cancellable_is_cancelled (cancellable);
       done += BLOCK_FRAMES)
    {
      write_block (file, sample, (guint) info.channels, done);
      if (progress != NULL)
        progress ((double) done / (double) sample->n_frames, user_data);
    }
  sf_close (file);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (kind == TACTUS_AUDIO_OGG)
    fix_ogg_serial (data);

  return g_string_free_to_bytes (g_steal_pointer (&data));
}
