/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-note-edit.h"

#include <glib/gi18n.h>

#include "model/tactus-error.h"
#include "model/tactus-mode.h"

TactusPlacedNote
tactus_placed_note_new (const TactusNote *note, TactusPosition start, TactusPosition end)
{
  int order = tactus_position_compare (start, end);
  gboolean may_be_long = note->kind == TACTUS_NOTE_KEY || tactus_note_has (note, TACTUS_TRAIT_LONG);

  if (order == 0 || !may_be_long)
    return (TactusPlacedNote){ *note, start, start, TACTUS_ENDING_NONE };

  return (TactusPlacedNote){ *note, order < 0 ? start : end, order < 0 ? end : start,
                             TACTUS_ENDING_OWN };
}

/* A long note that something else ends does not own its last position. */
static gboolean
reaches (const TactusPlacedNote *placed, TactusPosition position)
{
  return tactus_position_compare (position, placed->end) < (placed->ending <= TACTUS_ENDING_OWN);
}

static gboolean
covers (const TactusPlacedNote *placed, TactusPosition position)
{
  return tactus_position_compare (placed->start, position) <= 0 && reaches (placed, position);
}

static void
erase_symbols (TactusDraft *draft, TactusPath path, const TactusPlacedNote *placed)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);

  for (guint m = placed->start.measure; m <= placed->end.measure && m < map->n_measures; m++)
    {
      GArray *notes;

      if (!tactus_time_map_plays (map, path, m)
          || tactus_chart_get_measure (map->chart, m)->n_notes == 0)
        continue;

      notes = tactus_draft_edit_notes (draft, m);
      for (guint i = notes->len; i-- > 0;)
        if (covers (placed, (TactusPosition){ m, g_array_index (notes, TactusNote, i).at }))
          g_array_remove_index (notes, i);
    }
}

static void
erase_key_note (TactusDraft *draft, const TactusPlacedNote *placed)
{
  GArray *notes = tactus_draft_edit_notes (draft, placed->start.measure);

  for (guint i = 0; i < notes->len; i++)
    {
      const TactusNote *note = &g_array_index (notes, TactusNote, i);

      if (note->lane == placed->note.lane && note->sound == placed->note.sound
          && tactus_fraction_compare (note->at, placed->start.at) == 0)
        {
          g_array_remove_index (notes, i);
          return;
        }
    }
}

/* A long note that begins before a branch has an end on each path. */
static void
erase (TactusDraft *draft, const GArray *selection)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);

  for (guint path = 0; path < (map->has_branches ? TACTUS_N_PATHS : 1); path++)
    {
      g_autoptr (GArray) notes = tactus_selection_list_notes (selection, map, path);

      for (guint i = 0; i < notes->len; i++)
        if (map->song->family == TACTUS_FAMILY_TAIKO)
          erase_symbols (draft, path, &g_array_index (notes, TactusPlacedNote, i));
        else
          erase_key_note (draft, &g_array_index (notes, TactusPlacedNote, i));
    }
}

static gboolean
is_in_the_way (const TactusPlacedNote *old, const TactusPlacedNote *added)
{
  gboolean same_start = tactus_position_compare (old->start, added->start) == 0;

  if (old->note.lane != added->note.lane)
    return FALSE;

  /* Different sounds may share a place, in the background or as one layered note. */
  if (old->note.kind == TACTUS_NOTE_KEY && old->note.lane == TACTUS_LANE_BACKGROUND)
    return same_start && old->note.sound == added->note.sound;
  if (old->note.kind == TACTUS_NOTE_KEY && same_start
      && tactus_position_compare (old->end, added->end) == 0)
    return old->note.sound == added->note.sound;

  /* A roll that was never ended is only cut shorter by a note inside it. */
  if (old->ending > TACTUS_ENDING_OWN && added->ending == TACTUS_ENDING_NONE)
    return same_start;

  return covers (old, added->start) || covers (added, old->start);
}

static GArray *
find_in_the_way (const TactusTimeMap *map,
                 TactusPath path,
                 const GArray *removed,
                 const GArray *added)
{
  g_autoptr (GArray) found = tactus_placed_notes_new ();

  for (guint i = 0; i < added->len; i++)
    {
      const TactusPlacedNote *note = &g_array_index (added, TactusPlacedNote, i);
      TactusPlacedNote old;
      TactusNoteIter iter;

      tactus_note_iter_init_range (&iter, map, path, note->start.measure, note->end.measure + 1);
      while (tactus_note_iter_next (&iter, &old))
        if (is_in_the_way (&old, note)
            && (removed == NULL || !tactus_selection_contains (removed, &old)))
          g_array_append_val (found, old);
    }

  return tactus_selection_new (found);
}

static void
put (TactusDraft *draft, const TactusPlacedNote *placed)
{
  TactusNote note = placed->note;

  if (note.kind == TACTUS_NOTE_KEY)
    {
      note.length = tactus_position_subtract (placed->end, placed->start);

      /* The chart lasts as long as its last hold. */
      if (placed->end.measure >= tactus_draft_get_map (draft)->n_measures)
        tactus_draft_edit_notes (draft, placed->end.measure);
    }
  else if (placed->ending == TACTUS_ENDING_OWN)
    tactus_draft_add_note (draft, placed->end,
                           &(TactusNote){ .kind = TACTUS_NOTE_END, .count = TACTUS_COUNT_MISSING });

  tactus_draft_add_note (draft, placed->start, &note);
}

gboolean
tactus_draft_replace_notes (TactusDraft *draft,
                            TactusPath path,
                            const GArray *removed,
                            const GArray *added,
                            GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_autoptr (GArray) in_the_way = NULL;

  if (removed != NULL)
    erase (draft, removed);
  if (added == NULL)
    return TRUE;

  in_the_way = find_in_the_way (map, path, removed, added);
  if (in_the_way->len > 0 && map->song->family == TACTUS_FAMILY_KEYS)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("Another note is in the way in measure %u"),
                        g_array_index (in_the_way, TactusNoteKey, 0).position.measure + 1);

  erase (draft, in_the_way);

  /* Stray symbols would cut a new long note short. */
  for (guint i = 0; i < added->len && map->song->family == TACTUS_FAMILY_TAIKO; i++)
    if (g_array_index (added, TactusPlacedNote, i).ending == TACTUS_ENDING_OWN)
      erase_symbols (draft, path, &g_array_index (added, TactusPlacedNote, i));

  for (guint i = 0; i < added->len; i++)
    put (draft, &g_array_index (added, TactusPlacedNote, i));

  return TRUE;
}
