/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-note-iter.h"

/* Whether a head is real depends on what came before, so start after the last symbol that is sure
 * to leave no long note open. */
static void
rewind_to_open_head (TactusNoteIter *self)
{
  guint index = self->measure;

  while (tactus_time_map_previous (self->map, self->path, &index))
    {
      const TactusMeasure *measure = tactus_chart_get_measure (self->map->chart, index);

      for (guint i = measure->n_notes; i-- > 0;)
        {
          if (tactus_note_ends_long_note (&measure->notes[i]))
            return;

          self->measure = index;
          self->index = i;
        }
    }
}

void
tactus_note_iter_init_range (TactusNoteIter *self,
                             const TactusTimeMap *map,
                             TactusPath path,
                             guint first,
                             guint end)
{
  *self = (TactusNoteIter){ map, path, MIN (first, map->n_measures), 0, first, end };

  if (map->song->family == TACTUS_FAMILY_TAIKO)
    rewind_to_open_head (self);
  else
    self->measure -= MIN (self->measure, map->reach);
}

void
tactus_note_iter_init (TactusNoteIter *self, const TactusTimeMap *map, TactusPath path)
{
  tactus_note_iter_init_range (self, map, path, 0, map->n_measures);
}

/* The symbol that the iterator has come to, if there is one before measure @end. */
static const TactusNote *
peek (TactusNoteIter *self, guint end)
{
  for (; self->measure < MIN (end, self->map->n_measures); self->measure++, self->index = 0)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (self->map->chart, self->measure);

      if (self->index < measure->n_notes
          && (self->index > 0 || tactus_time_map_plays (self->map, self->path, self->measure)))
        return &measure->notes[self->index];
    }

  return NULL;
}

static void
find_end (TactusNoteIter *self, TactusPlacedNote *placed)
{
  const TactusNote *note;
  guint last = self->map->n_measures;

  for (; (note = peek (self, G_MAXUINT)) != NULL; self->index++)
    if (tactus_note_ends_long_note (note))
      {
        placed->end = (TactusPosition){ self->measure, note->at };
        placed->ending = note->kind == TACTUS_NOTE_END ? TACTUS_ENDING_OWN : TACTUS_ENDING_NOTE;
        return;
      }
    else if (note->kind == TACTUS_NOTE_KUSUDAMA && placed->note.kind == TACTUS_NOTE_KUSUDAMA)
      placed->deadline = (TactusPosition){ self->measure, note->at };

  tactus_time_map_previous (self->map, self->path, &last);
  placed->end = TACTUS_POSITION (last, 1, 1);
  placed->ending = TACTUS_ENDING_CHART;
}

gboolean
tactus_note_iter_next (TactusNoteIter *self, TactusPlacedNote *placed)
{
  const TactusNote *note;

  while ((note = peek (self, self->end)) != NULL)
    {
      TactusPosition start = { self->measure, note->at };

      self->index++;
      if (!tactus_note_has (note, TACTUS_TRAIT_SINGLE | TACTUS_TRAIT_LONG))
        continue;

      *placed = (TactusPlacedNote){ *note, start, start, TACTUS_ENDING_NONE };

      if (tactus_note_has (note, TACTUS_TRAIT_LONG))
        find_end (self, placed);
      else if (note->length.num > 0)
        {
          placed->end = tactus_position_add (start, note->length);
          placed->ending = TACTUS_ENDING_OWN;
        }

      if (placed->end.measure >= self->first)
        return TRUE;
    }

  return FALSE;
}
