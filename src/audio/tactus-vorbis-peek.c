/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-vorbis-peek.h"

#include <gio/gio.h>
#include <string.h>

#include "formats/tactus-little-endian.h"

#define PAGE_HEADER 27
#define FLAGS_AT 5
#define GRANULE_AT 6
#define SERIAL_AT 14
#define LAST_PAGE_FLAG 4

/* The first page has one segment: the identification header. */
#define PACKET_AT (PAGE_HEADER + 1)
#define RATE_AT (PACKET_AT + 12)

/* Encoders keep their pages well within this. */
#define TAIL_BYTES 16384

static gboolean
is_last_page (const guint8 *page, gsize size, const guint8 *first)
{
  gsize n_segments = page[PAGE_HEADER - 1];
  gsize length = PAGE_HEADER + n_segments;

  if (memcmp (page, "OggS", 4) != 0 || !(page[FLAGS_AT] & LAST_PAGE_FLAG) || length > size
      || memcmp (page + SERIAL_AT, first + SERIAL_AT, 4) != 0)
    return FALSE;

  for (gsize i = 0; i < n_segments; i++)
    length += page[PAGE_HEADER + i];

  return length == size;
}

gboolean
tactus_vorbis_peek (const char *path, guint *rate, double *duration)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, NULL, NULL));
  guint8 first[RATE_AT + 4], tail[TAIL_BYTES];
  gsize size = 0;

  if (stream == NULL || !g_input_stream_read_all (stream, first, sizeof first, &size, NULL, NULL)
      || size < sizeof first || memcmp (first, "OggS", 4) != 0
      || memcmp (first + PACKET_AT, "\1vorbis", 7) != 0)
    return FALSE;

  /* This fails in a short file, which is then read to its end from here. */
  g_seekable_seek (G_SEEKABLE (stream), -TAIL_BYTES, G_SEEK_END, NULL, NULL);
  if (!g_input_stream_read_all (stream, tail, sizeof tail, &size, NULL, NULL))
    return FALSE;

  for (gsize length = PAGE_HEADER; length <= size; length++)
    if (is_last_page (tail + size - length, length, first))
      {
        const guint8 *granule = tail + size - length + GRANULE_AT;
        guint64 n_frames =
            (guint64) tactus_le_get (granule + 4, 4) << 32 | tactus_le_get (granule, 4);

        guint64 per_second = tactus_le_get (first + RATE_AT, 4);

        /* Odd figures are for a decoder to judge. */
        if (n_frames == 0 || n_frames >= per_second * 3600)
          return FALSE;

        *rate = (guint) per_second;
        *duration = (double) n_frames / (double) per_second;

        return TRUE;
      }

  return FALSE;
}
