/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-measure.h"

#include <string.h>

#include "model/tactus-sorted.h"

TactusMeasure *
tactus_measure_new (const TactusNote *notes,
                    guint n_notes,
                    const TactusEvent *events,
                    guint n_events)
{
  TactusMeasure *self =
      g_malloc (sizeof *self + n_notes * sizeof *notes + n_events * sizeof *events);
  TactusNoteTraits traits = 0;
  guint reach = 0;

  for (guint i = 0; i < n_notes; i++)
    {
      traits |= tactus_note_kinds[notes[i].kind].traits;
      if (notes[i].length.num > 0)
        reach =
            MAX (reach,
                 tactus_position_add ((TactusPosition){ 0, notes[i].at }, notes[i].length).measure);
    }

  *self = (TactusMeasure){
    .reach = reach,
    .traits = traits,
    .n_notes = n_notes,
    .n_events = n_events,
    .events = (TactusEvent *) (self->notes + n_notes),
  };
  g_atomic_ref_count_init (&self->ref_count);

  if (n_notes > 0)
    memcpy (self->notes, notes, n_notes * sizeof *notes);
  if (n_events > 0)
    memcpy (self->events, events, n_events * sizeof *events);

  return self;
}

TactusMeasure *
tactus_seam_new (const TactusEvent *events, guint n_events)
{
  TactusMeasure *seam = tactus_measure_new (NULL, 0, events, n_events);

  seam->form = TACTUS_MEASURE_SEAM;

  return seam;
}

TactusMeasure *
tactus_measure_ref (const TactusMeasure *self)
{
  TactusMeasure *shared = (TactusMeasure *) self;

  g_atomic_ref_count_inc (&shared->ref_count);

  return shared;
}

void
tactus_measure_unref (TactusMeasure *self)
{
  if (!g_atomic_ref_count_dec (&self->ref_count))
    return;

  for (guint i = 0; i < self->n_notes; i++)
    if (self->notes[i].extra != NULL)
      tactus_note_clear (&self->notes[i]);
  for (guint i = 0; i < self->n_events; i++)
    tactus_event_clear (&self->events[i]);

  g_clear_pointer (&self->tail, g_ref_string_release);
  g_free (self);
}

static gboolean
is_note_before (gconstpointer note, gconstpointer at)
{
  return tactus_fraction_compare (((const TactusNote *) note)->at, *(const TactusFraction *) at)
         < 0;
}

guint
tactus_measure_find_note (const TactusMeasure *self, TactusFraction at)
{
  return tactus_bisect (self->notes, self->n_notes, sizeof *self->notes, is_note_before, &at);
}

static gint64
refine (gint64 cells, TactusFraction at)
{
  return at.den == cells ? cells : tactus_lcm (cells, at.den / tactus_gcd (at.num, at.den));
}

guint
tactus_measure_count_cells (const TactusMeasure *self, guint division, guint limit)
{
  gint64 cells = MAX (division, 1);

  for (guint i = 0; i < self->n_notes && cells <= limit; i++)
    cells = refine (cells, self->notes[i].at);

  for (guint i = 0; i < self->n_events && cells <= limit; i++)
    if (self->events[i].kind != TACTUS_EVENT_LAYOUT)
      cells = refine (cells, self->events[i].at);

  return cells <= limit ? (guint) cells : 0;
}
