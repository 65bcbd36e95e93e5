/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-measure-sorter.h"

typedef struct
{
  guint measure;
  TactusNote note;
} PlacedNote;

typedef struct
{
  guint measure;
  TactusEvent event;
} PlacedEvent;

struct _TactusMeasureSorter
{
  GArray *notes;
  GArray *events;
};

TactusMeasureSorter *
tactus_measure_sorter_new (gsize n_notes_expected)
{
  TactusMeasureSorter *self = g_new (TactusMeasureSorter, 1);

  self->notes = g_array_sized_new (FALSE, FALSE, sizeof (PlacedNote), n_notes_expected);
  self->events = g_array_new (FALSE, FALSE, sizeof (PlacedEvent));

  return self;
}

void
tactus_measure_sorter_add_note (TactusMeasureSorter *self, guint measure, const TactusNote *note)
{
  g_array_append_vals (self->notes, &(PlacedNote){ measure, *note }, 1);
}

void
tactus_measure_sorter_add_event (TactusMeasureSorter *self, guint measure, const TactusEvent *event)
{
  g_array_append_vals (self->events, &(PlacedEvent){ measure, *event }, 1);
}

static int
compare_notes (gconstpointer left, gconstpointer right, gpointer data)
{
  return tactus_note_compare (left, right);
}

static int
compare_events (gconstpointer left, gconstpointer right)
{
  const PlacedEvent *a = left;
  const PlacedEvent *b = right;

  return tactus_position_compare ((TactusPosition){ a->measure, a->event.at },
                                  (TactusPosition){ b->measure, b->event.at });
}

/* Deals the notes out by measure. @ends, zeroed, gets the index after each measure's last. */
static TactusNote *
group_notes (TactusMeasureSorter *self, guint n_measures, guint *ends)
{
  const PlacedNote *placed = (const PlacedNote *) self->notes->data;
  TactusNote *notes = g_new (TactusNote, self->notes->len + 1);

  for (guint i = 0; i < self->notes->len; i++)
    ends[placed[i].measure + 1]++;
  for (guint m = 1; m < n_measures; m++)
    ends[m] += ends[m - 1];
  for (guint i = 0; i < self->notes->len; i++)
    notes[ends[placed[i].measure]++] = placed[i].note;

  return notes;
}

void
tactus_measure_sorter_finish (TactusMeasureSorter *self, TactusChart *chart, guint n_measures)
{
  g_autoptr (GPtrArray) measures =
      g_ptr_array_new_full (n_measures, (GDestroyNotify) tactus_measure_unref);
  g_autoptr (TactusMeasure) empty = tactus_measure_new (NULL, 0, NULL, 0);
  g_autofree guint *ends = g_new0 (guint, n_measures + 1);
  g_autofree TactusNote *notes = group_notes (self, n_measures, ends);
  g_autofree TactusEvent *events = g_new (TactusEvent, self->events->len + 1);
  const PlacedEvent *placed = (const PlacedEvent *) self->events->data;

  g_array_sort (self->events, compare_events);

  for (guint m = 0, first = 0, next_event = 0; m < n_measures; first = ends[m++])
    {
      guint n_notes = ends[m] - first;
      guint n_events = 0;

      while (next_event < self->events->len && placed[next_event].measure == m)
        events[n_events++] = placed[next_event++].event;

      g_qsort_with_data (notes + first, (int) n_notes, sizeof *notes, compare_notes, NULL);
      g_ptr_array_add (measures, n_notes + n_events > 0
                                     ? tactus_measure_new (notes + first, n_notes, events, n_events)
                                     : tactus_measure_ref (empty));
    }

  tactus_chart_splice (chart, 0, 0, (TactusMeasure **) measures->pdata, measures->len);
  g_array_unref (self->notes);
  g_array_unref (self->events);
  g_free (self);
}
