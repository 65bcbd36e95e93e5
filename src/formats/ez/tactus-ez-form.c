/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/ez/tactus-ez-private.h"

typedef struct
{
  TactusEzRecord record;
  guint track;
} TrackRecord;

/* Of those on one tick, the last holds. */
static GArray *
list_tempi (const TactusEzFile *form)
{
  GArray *tempi = g_array_new (FALSE, FALSE, sizeof (TrackRecord));

  for (guint t = 0; form != NULL && t < form->n_tracks; t++)
    for (guint i = 0; i < form->tracks[t].records->len; i++)
      if (tactus_ez_record_is_tempo (tactus_ez_track_get (&form->tracks[t], i)))
        g_array_append_vals (tempi, &(TrackRecord){ *tactus_ez_track_get (&form->tracks[t], i), t },
                             1);

  g_array_sort (tempi, tactus_ez_record_compare_ticks);

  return tempi;
}

/* Adds the records of @tempi on the tick of @wanted, if they come to its tempo. */
static gboolean
restore_tempo (const GArray *tempi, guint *next, const TactusEzRecord *wanted, TactusEzFile *file)
{
  const TrackRecord *old = (const TrackRecord *) tempi->data;
  guint first;

  while (*next < tempi->len && old[*next].record.tick < wanted->tick)
    ++*next;
  for (first = *next; *next < tempi->len && old[*next].record.tick == wanted->tick;)
    ++*next;

  if (first == *next || memcmp (old[*next - 1].record.data, wanted->data, sizeof (float)) != 0)
    return FALSE;

  for (guint i = first; i < *next; i++)
    tactus_ez_file_add (file, old[i].track, &old[i].record);

  return TRUE;
}

void
tactus_ez_form_add_tempi (const TactusEzFile *form,
                          TactusEzFile *file,
                          const TactusEzTiming *timing)
{
  g_autoptr (GArray) tempi = list_tempi (form);
  const TactusEzTempo *all = (const TactusEzTempo *) timing->tempi->data;
  guint next = 0;

  for (guint i = 0; i < timing->tempi->len; i++)
    {
      TactusEzRecord record = tactus_ez_timing_make_tempo (timing, (guint32) all[i].tick);
      gboolean is_in_head = all[i].bpm == tactus_ez_file_get_bpm (file);

      if ((i + 1 < timing->tempi->len && all[i + 1].tick == all[i].tick)
          || restore_tempo (tempi, &next, &record, file))
        continue;

      if (record.tick == 0 && !(is_in_head && timing->job->restores))
        {
          tactus_le_set_float (file->head + TACTUS_EZ_AT_BPM, all[i].bpm);
          tactus_le_set_float (file->head + TACTUS_EZ_AT_BPM2, all[i].bpm);
        }
      if (record.tick > 0 || (form == NULL && tactus_ez_record_is_tempo (&record)))
        tactus_ez_file_add (file, 0, &record);
    }
}

static guint
count_meant_bytes (guint type)
{
  static const guint8 counts[] = { 8,
                                   [TACTUS_EZ_NOTE] = 7,
                                   [TACTUS_EZ_VOLUME] = 1,
                                   [TACTUS_EZ_TEMPO] = 4,
                                   [TACTUS_EZ_BEATS] = 1,
                                   [TACTUS_EZ_MARK] = 0 };

  return counts[type < G_N_ELEMENTS (counts) ? type : 0];
}

/* Padding does not count. */
static int
compare_meanings (gconstpointer a, gconstpointer b)
{
  const TactusEzRecord *first = *(TactusEzRecord *const *) a;
  const TactusEzRecord *second = *(TactusEzRecord *const *) b;
  int order = tactus_ez_record_compare_ticks (first, second);

  if (order == 0)
    order = first->type - second->type;

  return order != 0 ? order : memcmp (first->data, second->data, count_meant_bytes (first->type));
}

static GPtrArray *
sort_by_meaning (const TactusEzTrack *track)
{
  GPtrArray *sorted = g_ptr_array_sized_new (track->records->len);

  for (guint i = 0; i < track->records->len; i++)
    g_ptr_array_add (sorted, tactus_ez_track_get (track, i));
  g_ptr_array_sort (sorted, compare_meanings);

  return sorted;
}

/* The set of the records of both tracks that have a twin in the other. */
static GHashTable *
pair_records (const TactusEzTrack *old, const TactusEzTrack *track)
{
  g_autoptr (GPtrArray) left = sort_by_meaning (old);
  g_autoptr (GPtrArray) right = sort_by_meaning (track);
  GHashTable *paired = g_hash_table_new (NULL, NULL);

  for (guint l = 0, r = 0; l < left->len && r < right->len;)
    {
      int order = compare_meanings (&left->pdata[l], &right->pdata[r]);

      if (order == 0)
        {
          g_hash_table_add (paired, left->pdata[l]);
          g_hash_table_add (paired, right->pdata[r]);
        }
      l += order <= 0;
      r += order >= 0;
    }

  return paired;
}

/* The records that @old has too take its order and padding. Returns whether the two are alike. */
static gboolean
follow_track (const TactusEzTrack *old, TactusEzTrack *track)
{
  g_autoptr (GHashTable) paired = pair_records (old, track);
  GArray *records = g_array_new (FALSE, FALSE, sizeof (TactusEzRecord));

  for (guint i = 0; i < old->records->len; i++)
    if (g_hash_table_contains (paired, tactus_ez_track_get (old, i)))
      g_array_append_vals (records, tactus_ez_track_get (old, i), 1);
  for (guint i = 0; i < track->records->len; i++)
    if (!g_hash_table_contains (paired, tactus_ez_track_get (track, i)))
      g_array_append_vals (records, tactus_ez_track_get (track, i), 1);

  g_array_unref (track->records);
  track->records = records;
  memcpy (track->head, old->head, sizeof track->head);

  return g_hash_table_size (paired) == old->records->len + records->len;
}

/* Notes on one tick come last, in an order that saving as bmson cannot change. */
static int
compare_usual_places (gconstpointer a, gconstpointer b)
{
  const TactusEzRecord *first = a;
  const TactusEzRecord *second = b;
  int order = tactus_ez_record_compare_ticks (first, second);

  if (order == 0)
    order = (first->type == TACTUS_EZ_NOTE) - (second->type == TACTUS_EZ_NOTE);

  return order == 0 && first->type == TACTUS_EZ_NOTE ? compare_meanings (&first, &second) : order;
}

void
tactus_ez_form_finish_tracks (const TactusEzFile *form, TactusEzFile *file)
{
  if (form != NULL)
    file->rest = g_bytes_ref (form->rest);

  for (guint i = 0; i < file->n_tracks; i++)
    {
      TactusEzTrack *track = &file->tracks[i];
      guint32 last = tactus_ez_track_get_last_tick (track);

      if (form != NULL && form->tracks[i].rest != NULL)
        track->rest = g_bytes_ref (form->tracks[i].rest);
      if (form != NULL && follow_track (&form->tracks[i], track))
        continue;

      g_array_sort (track->records, compare_usual_places);
      if (last > tactus_le_get (track->head + TACTUS_EZ_AT_TRACK_TICKS, 4))
        tactus_le_set (track->head + TACTUS_EZ_AT_TRACK_TICKS, 4, last);
    }
}

static gboolean
equal_tracks (const TactusEzTrack *a, const TactusEzTrack *b)
{
  gboolean is_equal =
      a->records->len == b->records->len && memcmp (a->head, b->head, sizeof a->head) == 0;

  for (guint i = 0; is_equal && i < a->records->len; i++)
    {
      const TactusEzRecord *first = tactus_ez_track_get (a, i);
      const TactusEzRecord *second = tactus_ez_track_get (b, i);

      is_equal = compare_meanings (&first, &second) == 0
                 && memcmp (first->data, second->data, sizeof first->data) == 0;
    }

  return is_equal;
}

/* Leaves only its tempo records in each track that is the same in @written, or in all. */
static void
keep_form (TactusChart *chart, GBytes *bytes, GBytes *written)
{
  g_autoptr (TactusEzFile) form = tactus_ez_file_parse (bytes, NULL);
  g_autoptr (TactusEzFile) other = written != NULL ? tactus_ez_file_parse (written, NULL) : NULL;
  g_autoptr (GBytes) kept = NULL;

  for (guint t = 0; t < form->n_tracks; t++)
    {
      TactusEzTrack *track = &form->tracks[t];
      guint n_left = 0;

      if (other != NULL && !equal_tracks (track, &other->tracks[t]))
        continue;

      for (guint i = 0; i < track->records->len; i++)
        if (tactus_ez_record_is_tempo (tactus_ez_track_get (track, i)))
          *tactus_ez_track_get (track, n_left++) = *tactus_ez_track_get (track, i);
      g_array_set_size (track->records, n_left);
    }

  kept = tactus_ez_file_write (form);
  tactus_ez_keep (chart, TACTUS_EZ_FORM_MEMBER, kept);
}

void
tactus_ez_form_keep (TactusSong *song, GBytes *bytes)
{
  TactusChart *chart = g_ptr_array_index (song->charts, 0);
  g_autoptr (GArray) slots = tactus_ez_number_sounds (chart);
  g_autoptr (GArray) notes = tactus_ez_list_notes (chart, slots);
  TactusEzJob job = { .song = song, .notes = notes, .restores = TRUE };

  /* First without a form, then with the least that one can have. */
  for (guint attempt = 0; attempt < 2; attempt++)
    {
      g_autoptr (GBytes) written = tactus_ez_write (&job, NULL);

      if (written == NULL || g_bytes_equal (written, bytes))
        return;

      keep_form (chart, bytes, attempt > 0 ? written : NULL);
    }
}
