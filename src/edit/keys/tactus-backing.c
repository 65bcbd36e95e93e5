/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-backing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-measure-edit.h"
#include "edit/tactus-note-edit.h"
#include "edit/tactus-retime.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"

typedef struct
{
  TactusPlacedNote first;
  guint n_notes;
  guint n_starts;
} SoundUse;

static SoundUse *
count_uses (const TactusTimeMap *map)
{
  SoundUse *uses = g_new0 (SoundUse, map->chart->sounds->len + 1);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);

  while (map->song->family == TACTUS_FAMILY_KEYS && tactus_note_iter_next (&iter, &placed))
    {
      SoundUse *use = &uses[MIN (placed.note.sound, map->chart->sounds->len)];

      if (use->n_notes == 0)
        use->first = placed;
      use->n_starts += use->n_notes++ == 0 || !placed.note.continues;
    }

  return uses;
}

gboolean
tactus_time_map_find_backing (const TactusTimeMap *map, TactusPlacedNote *backing)
{
  g_autofree SoundUse *uses = count_uses (map);
  const SoundUse *best = NULL;

  for (const SoundUse *use = uses; use < uses + map->chart->sounds->len; use++)
    {
      int order = best != NULL ? tactus_position_compare (use->first.start, best->first.start) : -1;

      if (use->n_starts == 1 && use->first.note.lane == TACTUS_LANE_BACKGROUND
          && (order < 0 || (order == 0 && use->n_notes < best->n_notes)))
        best = use;
    }

  if (best != NULL)
    *backing = best->first;

  return best != NULL;
}

GArray *
tactus_time_map_list_single_starts (const TactusTimeMap *map)
{
  g_autofree SoundUse *uses = count_uses (map);
  GArray *starts = tactus_placed_notes_new ();

  for (const SoundUse *use = uses; use < uses + map->chart->sounds->len; use++)
    if (use->n_starts == 1)
      g_array_append_val (starts, use->first);

  return starts;
}

static gboolean
starts_with (const TactusPlacedNote *start, const TactusPlacedNote *backing)
{
  return start->note.lane == TACTUS_LANE_BACKGROUND
         && tactus_position_compare (start->start, backing->start) == 0;
}

gboolean
tactus_time_map_has_fixed_stems (const TactusTimeMap *map)
{
  g_autofree SoundUse *uses = count_uses (map);
  TactusPlacedNote backing;

  if (!tactus_time_map_find_backing (map, &backing))
    return FALSE;

  for (const SoundUse *use = uses; use < uses + map->chart->sounds->len; use++)
    if (use->n_starts == 1 && use->n_notes > 1 && !starts_with (&use->first, &backing))
      return TRUE;

  return FALSE;
}

double
tactus_time_map_get_audio_start (const TactusTimeMap *map)
{
  TactusPlacedNote backing = { 0 };

  return tactus_time_map_find_backing (map, &backing)
             ? tactus_time_map_get_time (map, backing.start)
             : 0;
}

static gboolean
need_backing (const TactusTimeMap *map, TactusPlacedNote *backing, GError **error)
{
  return tactus_time_map_find_backing (map, backing)
         || tactus_fail (error, TACTUS_ERROR_REFUSED,
                         _ ("This chart has no backing track. Place the song’s audio in the "
                            "background, once."));
}

static gboolean
is_cut_by (const TactusTimeMap *map, const TactusPlacedNote *start, TactusPosition position)
{
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init_range (&iter, map, TACTUS_PATH_NORMAL, 0, position.measure + 1);
  while (tactus_note_iter_next (&iter, &placed))
    if (placed.note.sound == start->note.sound
        && tactus_position_compare (placed.start, start->start) > 0
        && tactus_position_compare (placed.start, position) <= 0)
      return TRUE;

  return FALSE;
}

/* The stems that start with it stay with it. */
static TactusSong *
move_backing (const TactusTimeMap *map,
              TactusPlacedNote backing,
              TactusPosition position,
              GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (GArray) notes = tactus_time_map_list_single_starts (map);
  g_autoptr (GArray) removed = NULL;

  if (tactus_position_compare (position, backing.start) == 0)
    return tactus_song_ref (map->song);

  for (guint i = notes->len; i-- > 0;)
    if (!starts_with (&g_array_index (notes, TactusPlacedNote, i), &backing))
      g_array_remove_index (notes, i);

  removed = tactus_selection_new (notes);
  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *start = &g_array_index (notes, TactusPlacedNote, i);

      if (is_cut_by (map, start, position))
        {
          tactus_fail (error, TACTUS_ERROR_REFUSED,
                       _ ("The backing track would start after its first cut"));
          return NULL;
        }

      *start = tactus_placed_note_new (&start->note, position, position);
    }

  return tactus_draft_replace_notes (draft, TACTUS_PATH_NORMAL, removed, notes, error)
             ? tactus_draft_finish (draft, error)
             : NULL;
}

TactusSong *
tactus_song_start_backing_at (const TactusTimeMap *map, double time, GError **error)
{
  g_autoptr (TactusTimeMap) longer = tactus_time_map_ref (map);
  TactusPlacedNote backing = { 0 };
  double length = 0;

  /* The first new measure tells how many more it takes. */
  while (time < -TACTUS_SYNC_TOLERANCE)
    {
      double count = length > 0 ? ceil ((-time - TACTUS_SYNC_TOLERANCE) / length) : 1;
      g_autoptr (TactusDraft) draft = tactus_draft_new (longer);
      g_autoptr (TactusSong) song = NULL;

      tactus_draft_insert_empty_measures (draft, 0, (int) MIN (count, TACTUS_MAX_MEASURES));
      if ((song = tactus_draft_finish (draft, error)) == NULL)
        return NULL;

      tactus_time_map_unref (longer);
      longer = tactus_time_map_new (song, map->chart_index);
      length = MAX (tactus_time_map_get_timing (longer, 0).end, 60.0 / TACTUS_SYNC_MAX_BPM);
      time += count * length;
    }

  return need_backing (longer, &backing, error)
             ? move_backing (longer, backing, tactus_retime_find_position (longer, time), error)
             : NULL;
}

TactusSong *
tactus_song_shift_backing (const TactusTimeMap *map, double seconds, GError **error)
{
  TactusPlacedNote backing = { 0 };
  double pulse;

  if (!need_backing (map, &backing, error))
    return NULL;

  /* The smallest nudge must still do something. */
  pulse =
      fabs (60 / (tactus_time_map_get_state (map, backing.start)->bpm * map->chart->resolution));
  if (fabs (seconds) >= TACTUS_SYNC_TOLERANCE)
    seconds = copysign (MAX (fabs (seconds), pulse), seconds);

  return tactus_song_start_backing_at (map, tactus_time_map_get_time (map, backing.start) + seconds,
                                       error);
}
