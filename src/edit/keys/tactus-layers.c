/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-layers.h"

#include <stdlib.h>

#include "model/tactus-mode.h"

gboolean
tactus_is_first_layer (const GArray *notes, guint index)
{
  const TactusPlacedNote *placed = (const TactusPlacedNote *) notes->data;

  if (placed[index].note.lane == TACTUS_LANE_BACKGROUND)
    return TRUE;

  for (guint i = index;
       i-- > 0 && tactus_position_compare (placed[i].start, placed[index].start) == 0;)
    if (placed[i].note.lane == placed[index].note.lane)
      return FALSE;

  return TRUE;
}

guint
tactus_count_layered_notes (const GArray *notes)
{
  guint count = 0;

  for (guint i = 0; i < notes->len; i++)
    count += tactus_is_first_layer (notes, i);

  return count;
}

/* Only in the background does the sound tell notes apart. */
static int
compare_places (gconstpointer a, gconstpointer b)
{
  TactusNoteKey key = *(const TactusNoteKey *) a;

  if (key.lane != TACTUS_LANE_BACKGROUND)
    key.sound = ((const TactusNoteKey *) b)->sound;

  return tactus_note_key_compare (&key, b);
}

GArray *
tactus_editor_list_layers (TactusEditor *self, const GArray *selection)
{
  const TactusNoteKey *keys = (const TactusNoteKey *) selection->data;
  GArray *notes;
  guint n_kept = 0;

  if (selection->len == 0)
    return tactus_placed_notes_new ();

  notes = tactus_editor_list_between (self, keys[0].position, keys[selection->len - 1].position);

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote placed = g_array_index (notes, TactusPlacedNote, i);
      TactusNoteKey key = tactus_note_key (&placed);

      if (bsearch (&key, keys, selection->len, sizeof key, compare_places) != NULL)
        g_array_index (notes, TactusPlacedNote, n_kept++) = placed;
    }

  return g_array_set_size (notes, n_kept);
}

GArray *
tactus_editor_select_layers (TactusEditor *self, const GArray *selection)
{
  g_autoptr (GArray) notes = tactus_editor_list_layers (self, selection);

  return tactus_selection_new (notes);
}

GArray *
tactus_editor_list_layers_of (TactusEditor *self, const TactusPlacedNote *placed)
{
  TactusNoteKey key = tactus_note_key (placed);
  g_autoptr (GArray) one = g_array_append_val (tactus_selection_new (NULL), key);

  return tactus_editor_list_layers (self, one);
}
