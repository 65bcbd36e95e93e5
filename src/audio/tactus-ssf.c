/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-ssf.h"

#include <glib/gstdio.h>

#include "formats/tactus-little-endian.h"
#include "model/tactus-file-name.h"

#define MOST_RATE 384000

enum
{
  AT_CHANNELS = 0,
  AT_RATE = 2,
  AT_BYTE_RATE = 6,
  AT_FRAME_SIZE = 10,
  AT_BITS = 12,
  AT_DATA_SIZE = 14,
  HEADER_SIZE = 18,
};

gboolean
tactus_ssf_has_extension (const char *name)
{
  return tactus_name_has_extension (name, ".ssf") || tactus_name_has_extension (name, ".ezw");
}

static gboolean
read_header (const char *path, SF_INFO *info, sf_count_t *n_frames)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;
  const guint8 *head;
  guint32 n_channels, rate, bits;

  if (size < HEADER_SIZE)
    return FALSE;

  head = (const guint8 *) g_mapped_file_get_contents (file);
  n_channels = tactus_le_get (head + AT_CHANNELS, 2);
  rate = tactus_le_get (head + AT_RATE, 4);
  bits = tactus_le_get (head + AT_BITS, 2);
  if (n_channels < 1 || n_channels > 2 || rate == 0 || rate > MOST_RATE
      || (bits != 8 && bits != 16))
    return FALSE;

  *n_frames = (sf_count_t) (MIN (tactus_le_get (head + AT_DATA_SIZE, 4), size - HEADER_SIZE)
                            / (n_channels * bits / 8));
  *info = (SF_INFO){ .samplerate = (int) rate,
                     .channels = (int) n_channels,
                     .format = SF_FORMAT_RAW | SF_ENDIAN_LITTLE
                               | (bits == 8 ? SF_FORMAT_PCM_U8 : SF_FORMAT_PCM_16) };

  return TRUE;
}

SNDFILE *
tactus_ssf_open (const char *path, SF_INFO *info)
{
  sf_count_t offset = HEADER_SIZE;
  sf_count_t n_frames = 0;
  SNDFILE *file = read_header (path, info, &n_frames) ? sf_open (path, SFM_READ, info) : NULL;

  if (file == NULL)
    return NULL;

  sf_command (file, SFC_SET_RAW_START_OFFSET, &offset, sizeof offset);
  sf_seek (file, 0, SEEK_SET);
  info->frames = n_frames;

  return file;
}

GBytes *
tactus_ssf_wrap (GBytes *pcm, guint rate, guint n_channels)
{
  guint size = (guint) g_bytes_get_size (pcm);
  GByteArray *file = g_byte_array_sized_new (HEADER_SIZE + size);
  guint8 head[HEADER_SIZE];

  tactus_le_set (head + AT_CHANNELS, 2, n_channels);
  tactus_le_set (head + AT_RATE, 4, rate);
  tactus_le_set (head + AT_BYTE_RATE, 4, rate * n_channels * 2);
  tactus_le_set (head + AT_FRAME_SIZE, 2, n_channels * 2);
  tactus_le_set (head + AT_BITS, 2, 16);
  tactus_le_set (head + AT_DATA_SIZE, 4, size);
  g_byte_array_append (file, head, sizeof head);
  g_byte_array_append (file, g_bytes_get_data (pcm, NULL), size);

  return g_byte_array_free_to_bytes (file);
}
