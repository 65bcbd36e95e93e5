/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-selection.h"

#include "edit/tactus-ordering.h"

TactusNoteKey
tactus_note_key (const TactusPlacedNote *placed)
{
  return (TactusNoteKey){ placed->start, placed->note.lane,
                          placed->note.kind == TACTUS_NOTE_KEY ? placed->note.sound : 0 };
}

int
tactus_note_key_compare (const TactusNoteKey *a, const TactusNoteKey *b)
{
  int order = tactus_position_compare (a->position, b->position);

  if (order != 0)
    return order;

  return a->lane != b->lane ? a->lane - b->lane : (a->sound > b->sound) - (a->sound < b->sound);
}

static gboolean
is_key_before (gconstpointer element, gconstpointer key)
{
  return tactus_note_key_compare (element, key) < 0;
}

static gboolean
contains_key (const GArray *selection, const TactusNoteKey *key, guint *place)
{
  *place = tactus_array_bisect_onwards (selection, is_key_before, key, *place);

  return *place < selection->len
         && tactus_note_key_compare (&g_array_index (selection, TactusNoteKey, *place), key) == 0;
}

GArray *
tactus_selection_new (const GArray *notes)
{
  GArray *selection = g_array_new (FALSE, FALSE, sizeof (TactusNoteKey));

  if (notes == NULL)
    return selection;

  g_array_set_size (selection, notes->len);
  for (guint i = 0; i < notes->len; i++)
    g_array_index (selection, TactusNoteKey, i) =
        tactus_note_key (&g_array_index (notes, TactusPlacedNote, i));

  tactus_array_put_in_order (selection, (GCompareFunc) tactus_note_key_compare);

  return selection;
}

gboolean
tactus_selection_contains_next (const GArray *selection,
                                const TactusPlacedNote *placed,
                                guint *place)
{
  TactusNoteKey key = tactus_note_key (placed);

  return contains_key (selection, &key, place);
}

gboolean
tactus_selection_contains (const GArray *selection, const TactusPlacedNote *placed)
{
  return tactus_selection_contains_next (selection, placed, &(guint){ 0 });
}

static void
add_those_not_in (GArray *selection, const GArray *added, const GArray *other)
{
  guint place = 0;

  for (guint i = 0; i < added->len; i++)
    if (!contains_key (other, &g_array_index (added, TactusNoteKey, i), &place))
      g_array_append_val (selection, g_array_index (added, TactusNoteKey, i));

  tactus_array_put_in_order (selection, (GCompareFunc) tactus_note_key_compare);
}

GArray *
tactus_selection_toggle (const GArray *a, const GArray *b)
{
  GArray *selection = tactus_selection_new (NULL);

  add_those_not_in (selection, a, b);
  add_those_not_in (selection, b, a);

  return selection;
}

GArray *
tactus_selection_unite (const GArray *a, const GArray *b)
{
  GArray *selection = g_array_copy ((GArray *) a);

  add_those_not_in (selection, b, a);

  return selection;
}

GArray *
tactus_placed_notes_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TactusPlacedNote));
}

GArray *
tactus_selection_list_notes (const GArray *selection, const TactusTimeMap *map, TactusPath path)
{
  GArray *notes = g_array_sized_new (FALSE, FALSE, sizeof (TactusPlacedNote), selection->len);
  TactusPlacedNote placed;
  TactusNoteIter iter;
  guint place = 0;

  if (selection->len == 0)
    return notes;

  tactus_note_iter_init_range (
      &iter, map, path, g_array_index (selection, TactusNoteKey, 0).position.measure,
      g_array_index (selection, TactusNoteKey, selection->len - 1).position.measure + 1);

  while (tactus_note_iter_next (&iter, &placed))
    if (tactus_selection_contains_next (selection, &placed, &place))
      g_array_append_val (notes, placed);

  return notes;
}
