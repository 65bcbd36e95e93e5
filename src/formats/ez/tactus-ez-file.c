/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/ez/tactus-ez-private.h"
#include "model/tactus-error.h"

#define MAGIC_SIZE 4
#define AT_TYPE 4
#define AT_DATA 5
#define FIRST_WIDE_VERSION 7
#define FALLBACK_BPM 120

static guint
get_record_size (guint version)
{
  return version >= FIRST_WIDE_VERSION ? 13 : version > TACTUS_EZ_OLDEST ? 11 : 10;
}

/* In old versions a slot has one byte, so the rest of a note comes a byte sooner. */
static guint
get_note_shift (guint version, guint type)
{
  return type == TACTUS_EZ_NOTE && version < FIRST_WIDE_VERSION;
}

TactusEzFile *
tactus_ez_file_new (void)
{
  TactusEzFile *self = g_new0 (TactusEzFile, 1);

  g_strlcpy ((char *) self->head, "EZFF", sizeof self->head);
  self->head[TACTUS_EZ_AT_VERSION] = TACTUS_EZ_NEWEST;
  tactus_le_set (self->head + TACTUS_EZ_AT_MEASURE, 2, TACTUS_EZ_TICKS_PER_MEASURE);
  self->n_tracks = TACTUS_EZ_USUAL_TRACKS;

  for (guint i = 0; i < TACTUS_EZ_MOST_TRACKS; i++)
    {
      TactusEzTrack *track = &self->tracks[i];

      g_strlcpy ((char *) track->head, "EZTR", sizeof track->head);
      g_snprintf ((char *) track->head + TACTUS_EZ_AT_NAME, TACTUS_EZ_NAME_SIZE, "track%02u", i);
      track->records = g_array_new (FALSE, FALSE, sizeof (TactusEzRecord));
    }

  return self;
}

void
tactus_ez_file_free (TactusEzFile *self)
{
  for (guint i = 0; i < TACTUS_EZ_MOST_TRACKS; i++)
    {
      g_array_unref (self->tracks[i].records);
      g_clear_pointer (&self->tracks[i].rest, g_bytes_unref);
    }

  g_clear_pointer (&self->rest, g_bytes_unref);
  g_free (self);
}

void
tactus_ez_file_add (TactusEzFile *self, guint track, const TactusEzRecord *record)
{
  g_array_append_vals (self->tracks[track].records, record, 1);
  self->n_tracks = MAX (self->n_tracks, track + 1);
}

static void
parse_records (TactusEzTrack *track, guint version, const guint8 *data, gsize size)
{
  guint step = get_record_size (version);

  for (; size >= step; data += step, size -= step)
    {
      TactusEzRecord record = { tactus_le_get (data, 4), data[AT_TYPE], { data[AT_DATA] } };

      memcpy (record.data + 1 + get_note_shift (version, record.type), data + AT_DATA + 1,
              step - AT_DATA - 1);
      g_array_append_val (track->records, record);
    }

  track->rest = g_bytes_new (data, size);
}

static gboolean
parse_head (TactusEzFile *self, const guint8 *data, gsize size, GError **error)
{
  if (size == 0)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the file is empty"));
  if (size < MAGIC_SIZE || memcmp (data, "EZFF", MAGIC_SIZE) != 0)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("the file is encrypted, or is no EZ2 chart: Tactus opens only plain .ez "
                           "files, which begin with “EZFF”"));
  if (size < sizeof self->head)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the file is cut short in its header"));

  memcpy (self->head, data, sizeof self->head);
  self->n_tracks = tactus_le_get (data + TACTUS_EZ_AT_N_TRACKS, 2);

  if (data[TACTUS_EZ_AT_VERSION] < TACTUS_EZ_OLDEST
      || data[TACTUS_EZ_AT_VERSION] > TACTUS_EZ_NEWEST)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("the file is of version %d, and only %d to %d are known"),
                        data[TACTUS_EZ_AT_VERSION], TACTUS_EZ_OLDEST, TACTUS_EZ_NEWEST);

  return self->n_tracks <= TACTUS_EZ_MOST_TRACKS
         || tactus_fail (error, TACTUS_ERROR_INVALID,
                         _ ("the file claims %u tracks, and a chart has at most %d"),
                         self->n_tracks, TACTUS_EZ_MOST_TRACKS);
}

TactusEzFile *
tactus_ez_file_parse (GBytes *bytes, GError **error)
{
  g_autoptr (TactusEzFile) self = tactus_ez_file_new ();
  gsize size, at = TACTUS_EZ_HEAD_SIZE;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (!parse_head (self, data, size, error))
    return NULL;

  for (guint i = 0; i < self->n_tracks; i++)
    {
      TactusEzTrack *track = &self->tracks[i];
      gboolean has_head =
          size - at >= sizeof track->head && memcmp (data + at, "EZTR", MAGIC_SIZE) == 0;
      gsize length = has_head ? tactus_le_get (data + at + TACTUS_EZ_AT_TRACK_SIZE, 4) : 0;

      if (!has_head || length > size - at - sizeof track->head)
        {
          tactus_fail (error, TACTUS_ERROR_INVALID,
                       _ ("the file is cut short or damaged in track %u"), i);
          return NULL;
        }

      memcpy (track->head, data + at, sizeof track->head);
      parse_records (track, data[TACTUS_EZ_AT_VERSION], data + at + sizeof track->head, length);
      at += sizeof track->head + length;
    }

  self->rest = g_bytes_new (data + at, size - at);

  return g_steal_pointer (&self);
}

static void
append_rest (GByteArray *out, GBytes *rest)
{
  if (rest != NULL && g_bytes_get_size (rest) > 0)
    g_byte_array_append (out, g_bytes_get_data (rest, NULL), (guint) g_bytes_get_size (rest));
}

static void
write_track (const TactusEzTrack *track, guint version, GByteArray *out)
{
  guint step = get_record_size (version);
  guint start = out->len;

  g_byte_array_append (out, track->head, sizeof track->head);
  for (guint i = 0; i < track->records->len; i++)
    {
      const TactusEzRecord *record = tactus_ez_track_get (track, i);
      guint8 bytes[AT_DATA + sizeof record->data] = { [AT_TYPE] = record->type, record->data[0] };

      tactus_le_set (bytes, 4, record->tick);
      memcpy (bytes + AT_DATA + 1, record->data + 1 + get_note_shift (version, record->type),
              step - AT_DATA - 1);
      g_byte_array_append (out, bytes, step);
    }

  append_rest (out, track->rest);
  tactus_le_set (out->data + start + TACTUS_EZ_AT_TRACK_SIZE, 4,
                 out->len - start - TACTUS_EZ_TRACK_HEAD_SIZE);
}

GBytes *
tactus_ez_file_write (const TactusEzFile *self)
{
  GByteArray *out = g_byte_array_append (g_byte_array_new (), self->head, sizeof self->head);

  tactus_le_set (out->data + TACTUS_EZ_AT_N_TRACKS, 2, self->n_tracks);
  for (guint i = 0; i < self->n_tracks; i++)
    write_track (&self->tracks[i], self->head[TACTUS_EZ_AT_VERSION], out);
  append_rest (out, self->rest);

  return g_byte_array_free_to_bytes (out);
}

gboolean
tactus_ez_file_fits_version (const TactusEzFile *self)
{
  guint version = self->head[TACTUS_EZ_AT_VERSION];

  for (guint t = 0; t < self->n_tracks && version < FIRST_WIDE_VERSION; t++)
    for (guint i = 0; i < self->tracks[t].records->len; i++)
      {
        const TactusEzRecord *record = tactus_ez_track_get (&self->tracks[t], i);

        if (record->type == TACTUS_EZ_NOTE
            && (record->data[TACTUS_EZ_AT_SLOT + 1] != 0
                || (version == TACTUS_EZ_OLDEST && record->data[TACTUS_EZ_AT_LENGTH + 1] != 0)))
          return FALSE;
      }

  return TRUE;
}

guint32
tactus_ez_track_get_last_tick (const TactusEzTrack *self)
{
  guint32 last = 0;

  for (guint i = 0; i < self->records->len; i++)
    last = MAX (last, tactus_ez_track_get (self, i)->tick);

  return last;
}

guint32
tactus_ez_file_get_last_tick (const TactusEzFile *self)
{
  guint32 last = 0;

  for (guint i = 0; i < self->n_tracks; i++)
    {
      guint32 own = tactus_ez_track_get_last_tick (&self->tracks[i]);

      last = MAX (last, own);
    }

  return last;
}

guint
tactus_ez_file_get_measure (const TactusEzFile *self)
{
  guint ticks = tactus_le_get (self->head + TACTUS_EZ_AT_MEASURE, 2);

  return ticks > 0 ? ticks : TACTUS_EZ_TICKS_PER_MEASURE;
}

float
tactus_ez_file_get_bpm (const TactusEzFile *self)
{
  float bpm = tactus_le_get_float (self->head + TACTUS_EZ_AT_BPM);

  return bpm > 0 && bpm <= G_MAXFLOAT ? bpm : FALLBACK_BPM;
}

int
tactus_ez_record_compare_ticks (gconstpointer a, gconstpointer b)
{
  const TactusEzRecord *first = a;
  const TactusEzRecord *second = b;

  return (first->tick > second->tick) - (first->tick < second->tick);
}

gboolean
tactus_ez_record_is_tempo (const TactusEzRecord *self)
{
  float bpm = tactus_le_get_float (self->data);

  return self->type == TACTUS_EZ_TEMPO && bpm > 0 && bpm <= TACTUS_EZ_MOST_BPM;
}

int
tactus_ez_get_track (const TactusMode *mode, int x)
{
  static const guint8 tracks[] = { [1] = 10, 19, [10] = 11, 3,  4,  5,        6, 7,  [20] = 20,
                                   12,       13, 14,        15, 16, [31] = 8, 9, 12, 13 };

  if (x == TACTUS_LANE_BACKGROUND || !tactus_mode_has_lane (mode, x))
    return -1;

  /* The last two effectors push the second bank of keys along. */
  return tracks[x] + (x >= 21 && x <= 25 && tactus_mode_has_lane (mode, 33) ? 2 : 0);
}

int
tactus_ez_get_lane (const TactusMode *mode, guint track)
{
  for (const guint8 *x = mode->lanes; *x != 0; x++)
    if (tactus_ez_get_track (mode, *x) == (int) track)
      return *x;

  return TACTUS_LANE_BACKGROUND;
}
