/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-note-edit.h"

#include <glib/gi18n.h>

#include "edit/tactus-ordering.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"
#include "model/tactus-sorted.h"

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

void
tactus_placed_note_set_end (TactusPlacedNote *placed, TactusPosition end)
{
  TactusPosition deadline = placed->deadline;

  *placed = tactus_placed_note_new (&placed->note, placed->start, end);
  placed->deadline = deadline;
}

TactusPosition
tactus_placed_notes_find_end (const GArray *notes, TactusPosition earliest)
{
  for (guint i = 0; i < notes->len; i++)
    if (tactus_position_compare (g_array_index (notes, TactusPlacedNote, i).end, earliest) > 0)
      earliest = g_array_index (notes, TactusPlacedNote, i).end;

  return earliest;
}

/* Notes by lane and start, so that those near another are found without a look at all. */
typedef struct
{
  const TactusPlacedNote *placed;
  TactusPosition furthest; /* the latest end in the lane so far */
} Span;

/* Where in an index the last searches ended. Lanes may share one. */
typedef struct
{
  guint by_lane[64];
} Places;

typedef gboolean (*SpanTest) (const TactusPlacedNote *other, const TactusPlacedNote *indexed);

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  const TactusPlacedNote *left = a;
  const TactusPlacedNote *right = b;

  return left->note.lane != right->note.lane ? left->note.lane - right->note.lane
                                             : tactus_position_compare (left->start, right->start);
}

static int
compare_spans (gconstpointer a, gconstpointer b)
{
  return compare_starts (((const Span *) a)->placed, ((const Span *) b)->placed);
}

/* Each lane's notes keep their order, so a list in order of time needs no more sorting. */
static void
deal_into_lanes (const GArray *notes, Span *spans)
{
  const TactusPlacedNote *placed = (const TactusPlacedNote *) notes->data;
  guint next[G_MAXUINT8 + 2] = { 0 };

  for (guint i = 0; i < notes->len; i++)
    next[(guint8) placed[i].note.lane + 1]++;
  for (guint lane = 1; lane < G_N_ELEMENTS (next); lane++)
    next[lane] += next[lane - 1];
  for (guint i = 0; i < notes->len; i++)
    spans[next[(guint8) placed[i].note.lane]++].placed = &placed[i];
}

/* It points into @notes. */
static GArray *
index_notes (const GArray *notes)
{
  GArray *index = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (Span)), notes->len);
  Span *spans = (Span *) index->data;

  deal_into_lanes (notes, spans);
  tactus_array_put_in_order (index, compare_spans);

  for (guint i = 0; i < index->len; i++)
    {
      spans[i].furthest = spans[i].placed->end;
      if (i > 0 && spans[i - 1].placed->note.lane == spans[i].placed->note.lane
          && tactus_position_compare (spans[i - 1].furthest, spans[i].furthest) > 0)
        spans[i].furthest = spans[i - 1].furthest;
    }

  return index;
}

static gboolean
starts_by (gconstpointer span, gconstpointer note)
{
  return compare_starts (((const Span *) span)->placed, note) <= 0;
}

/* Whether @test holds for one of the notes that touch @other in its lane. */
static gboolean
any_touching (const GArray *index, const TactusPlacedNote *other, SpanTest test, Places *places)
{
  const Span *spans = (const Span *) index->data;
  TactusPlacedNote last = { other->note, other->end };
  guint *place = &places->by_lane[(guint) other->note.lane % G_N_ELEMENTS (places->by_lane)];
  guint low = *place = tactus_array_bisect_onwards (index, starts_by, &last, *place);

  while (low-- > 0 && spans[low].placed->note.lane == other->note.lane
         && tactus_position_compare (spans[low].furthest, other->start) >= 0)
    if (test (other, spans[low].placed))
      return TRUE;

  return FALSE;
}

static gboolean
is_part_of (const TactusPlacedNote *symbol, const TactusPlacedNote *placed)
{
  if (symbol->note.kind != TACTUS_NOTE_KEY)
    return tactus_placed_note_covers (placed, symbol->start);

  return symbol->note.sound == placed->note.sound
         && tactus_position_compare (symbol->start, placed->start) == 0;
}

static void
erase_in_measure (TactusDraft *draft, guint measure, const GArray *index, Places *places)
{
  GArray *array = tactus_draft_edit_notes (draft, measure);
  TactusNote *notes = (TactusNote *) array->data;
  guint n_kept = 0;

  /* The doomed gather at the end, where the array clears them. */
  for (guint i = 0; i < array->len; i++)
    {
      TactusPosition position = { measure, notes[i].at };
      TactusPlacedNote symbol = { notes[i], position, position };

      if (any_touching (index, &symbol, is_part_of, places))
        continue;

      notes[i] = notes[n_kept];
      notes[n_kept++] = symbol.note;
    }

  g_array_set_size (array, n_kept);
}

/* Removes key notes, or every symbol that taiko notes cover. */
static void
erase_placed (TactusDraft *draft, TactusPath path, const GArray *notes)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_autoptr (GArray) index = index_notes (notes);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  Places places = { 0 };

  for (guint i = 0; i < notes->len; i++)
    {
      const TactusPlacedNote *placed = &g_array_index (notes, TactusPlacedNote, i);
      guint last =
          placed->note.kind == TACTUS_NOTE_KEY ? placed->start.measure : placed->end.measure;

      for (guint m = placed->start.measure; m <= last && m < map->n_measures; m++)
        if (tactus_chart_get_measure (map->chart, m)->n_notes > 0
            && tactus_time_map_plays (map, path, m)
            && g_hash_table_add (done, GUINT_TO_POINTER (m)))
          erase_in_measure (draft, m, index, &places);
    }
}

/* A long note that begins before a branch has an end on each path. */
static void
erase (TactusDraft *draft, const GArray *selection)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);

  for (guint path = 0; path < tactus_time_map_count_paths (map); path++)
    {
      g_autoptr (GArray) notes = tactus_selection_list_notes (selection, map, path);

      erase_placed (draft, path, notes);
    }
}

static gboolean
is_in_the_way (const TactusPlacedNote *old, const TactusPlacedNote *added)
{
  gboolean same_start = tactus_position_compare (old->start, added->start) == 0;

  /* Different sounds may share a place, in the background or as one layered note. */
  if (old->note.kind == TACTUS_NOTE_KEY && old->note.lane == TACTUS_LANE_BACKGROUND)
    return same_start && old->note.sound == added->note.sound;
  if (old->note.kind == TACTUS_NOTE_KEY && same_start
      && tactus_position_compare (old->end, added->end) == 0)
    return old->note.sound == added->note.sound;

  /* A roll that was never ended is only cut shorter by a note inside it. */
  if (old->ending > TACTUS_ENDING_OWN && added->ending == TACTUS_ENDING_NONE)
    return same_start;

  /* It would swallow a head that took the place of the note that ends it. */
  if (old->ending > TACTUS_ENDING_OWN && tactus_position_compare (old->end, added->start) == 0)
    return TRUE;

  return tactus_placed_note_covers (old, added->start)
         || tactus_placed_note_covers (added, old->start);
}

gboolean
tactus_placed_notes_check (const GArray *notes, const TactusTimeMap *map, GError **error)
{
  g_autoptr (GArray) index = index_notes (notes);
  const Span *spans = (const Span *) index->data;

  for (guint i = 1; i < index->len; i++)
    for (guint j = i; j-- > 0 && spans[j].placed->note.lane == spans[i].placed->note.lane
                      && tactus_position_compare (spans[j].furthest, spans[i].placed->start) >= 0;)
      if (is_in_the_way (spans[j].placed, spans[i].placed))
        return tactus_fail (
            error, TACTUS_ERROR_REFUSED, _ ("Two notes would collide in measure %u"),
            tactus_time_map_get_timing (map, spans[i].placed->start.measure).number);

  return TRUE;
}

static gboolean
starts_inside (const TactusPlacedNote *old, const TactusPlacedNote *added)
{
  return tactus_placed_note_covers (old, added->start);
}

void
tactus_draft_add_end_symbol (TactusDraft *draft, TactusPosition position)
{
  tactus_draft_add_note (draft, position,
                         &(TactusNote){ .kind = TACTUS_NOTE_END, .count = TACTUS_COUNT_MISSING });
}

/* Also ends a roll that would otherwise grow with the chart and swallow the new notes. */
static GArray *
find_in_the_way (TactusDraft *draft, TactusPath path, const GArray *removed, const GArray *added)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_autoptr (GArray) found = tactus_placed_notes_new ();
  g_autoptr (GArray) index = index_notes (added);
  guint first = G_MAXUINT;
  guint last = 0;
  guint place_in_removed = 0;
  Places places = { 0 };
  TactusPlacedNote old;
  TactusNoteIter iter;

  for (guint i = 0; i < added->len; i++)
    {
      first = MIN (first, g_array_index (added, TactusPlacedNote, i).start.measure);
      last = MAX (last, g_array_index (added, TactusPlacedNote, i).end.measure);
    }

  /* A roll that runs to the end of the chart touches what comes after it. */
  if (first >= map->n_measures)
    {
      first = map->n_measures;
      tactus_time_map_previous (map, path, &first);
    }

  tactus_note_iter_init_range (&iter, map, path, first, last + 1);
  while (tactus_note_iter_next (&iter, &old))
    {
      if (removed != NULL && tactus_selection_contains_next (removed, &old, &place_in_removed))
        continue;

      if (old.ending == TACTUS_ENDING_CHART)
        old.end = TACTUS_POSITION (map->n_measures, 0, 1);

      if (any_touching (index, &old, is_in_the_way, &places))
        g_array_append_val (found, old);
      else if (old.ending == TACTUS_ENDING_CHART && last >= map->n_measures
               && !any_touching (index, &old, starts_inside, &places))
        tactus_draft_add_end_symbol (draft, old.end);
    }

  return tactus_selection_new (found);
}

/* Stray symbols would cut a new long note short. */
static void
clear_way_for_long_notes (TactusDraft *draft, TactusPath path, const GArray *added)
{
  g_autoptr (GArray) long_notes = tactus_placed_notes_new ();

  for (guint i = 0; i < added->len; i++)
    if (g_array_index (added, TactusPlacedNote, i).ending == TACTUS_ENDING_OWN)
      g_array_append_val (long_notes, g_array_index (added, TactusPlacedNote, i));

  erase_placed (draft, path, long_notes);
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
    tactus_draft_add_end_symbol (draft, placed->end);

  tactus_draft_add_note (draft, placed->start, &note);

  if (tactus_placed_note_has_deadline (placed)
      && tactus_position_compare (placed->start, placed->deadline) < 0
      && tactus_position_compare (placed->deadline, placed->end) < 0)
    {
      note.count = TACTUS_COUNT_MISSING;
      tactus_draft_add_note (draft, placed->deadline, &note);
    }
}

static gboolean
refuse_overlap (const TactusTimeMap *map,
                const GArray *in_the_way,
                const GArray *added,
                GError **error)
{
  g_autoptr (GArray) notes = tactus_selection_list_notes (in_the_way, map, TACTUS_PATH_NORMAL);
  const TactusPlacedNote *old = &g_array_index (notes, TactusPlacedNote, 0);
  guint measure = old->start.measure + 1;

  for (guint i = 0; i < added->len; i++)
    {
      const TactusPlacedNote *new = &g_array_index (added, TactusPlacedNote, i);

      if (compare_starts (old, new) == 0 && is_in_the_way (old, new))
        return tactus_fail (error, TACTUS_ERROR_REFUSED,
                            old->note.sound == new->note.sound
                                ? _ ("A note in measure %u plays that sound there already")
                                : _ ("The layers of the note in measure %u must be equally long"),
                            measure);
    }

  return tactus_fail (error, TACTUS_ERROR_REFUSED,
                      old->ending != TACTUS_ENDING_NONE
                          ? _ ("A hold from measure %u is in the way")
                          : _ ("The hold would cover a note in measure %u"),
                      measure);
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
  if (added == NULL || added->len == 0)
    return TRUE;

  in_the_way = find_in_the_way (draft, path, removed, added);
  if (in_the_way->len > 0 && map->song->family == TACTUS_FAMILY_KEYS)
    return refuse_overlap (map, in_the_way, added, error);

  erase (draft, in_the_way);

  if (map->song->family == TACTUS_FAMILY_TAIKO)
    clear_way_for_long_notes (draft, path, added);

  for (guint i = 0; i < added->len; i++)
    put (draft, &g_array_index (added, TactusPlacedNote, i));

  return TRUE;
}
