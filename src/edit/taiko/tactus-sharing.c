/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-sharing.h"

static gboolean
same_note (const TactusNote *a, const TactusNote *b)
{
  return a->kind == b->kind && a->lower_case == b->lower_case && a->count == b->count
         && tactus_fraction_compare (a->at, b->at) == 0;
}

static gboolean
same_event (const TactusEvent *a, const TactusEvent *b)
{
  return a->kind == b->kind && a->shares_line == b->shares_line && g_str_equal (a->text, b->text)
         && tactus_fraction_compare (a->at, b->at) == 0;
}

static gboolean
same_measure (const TactusMeasure *a, const TactusMeasure *b)
{
  gboolean same = a->form == b->form && a->division == b->division && a->n_notes == b->n_notes
                  && a->n_events == b->n_events && g_strcmp0 (a->tail, b->tail) == 0;

  for (guint i = 0; same && i < a->n_notes; i++)
    same = same_note (&a->notes[i], &b->notes[i]);
  for (guint i = 0; same && i < a->n_events; i++)
    same = same_event (&a->events[i], &b->events[i]);

  return same;
}

/* What stands before an edit keeps its place from the start, and what stands after it, from the
 * end. A place that the old list lacks is @n_old or more. */
static guint
old_place (guint index, guint n_new, guint n_old, gboolean is_after_edit)
{
  return is_after_edit ? index + n_old - n_new : index;
}

/* Each of these returns whether the two were the same throughout. */

static gboolean
share_fields (GPtrArray *fields, const GPtrArray *old)
{
  guint n_shared = 0;

  for (guint i = 0; i < fields->len; i++)
    for (int is_after_edit = FALSE; is_after_edit <= TRUE; is_after_edit++)
      {
        guint place = old_place (i, fields->len, old->len, is_after_edit);
        TactusField *field = g_ptr_array_index (fields, i);
        const TactusField *twin = place < old->len ? g_ptr_array_index (old, place) : NULL;

        if (twin == NULL || g_strcmp0 (field->name, twin->name) != 0
            || (field->value == NULL) != (twin->value == NULL)
            || g_strcmp0 (field->text, twin->text) != 0)
          continue;

        fields->pdata[i] = tactus_field_ref (twin);
        tactus_field_unref (field);
        n_shared += place == i;
        break;
      }

  return n_shared == fields->len && n_shared == old->len;
}

static gboolean
share_measures (TactusChart *chart, const TactusChart *old)
{
  guint n_new = tactus_chart_get_n_measures (chart);
  guint n_old = tactus_chart_get_n_measures (old);
  g_autofree TactusMeasure **measures = g_new (TactusMeasure *, n_new);
  TactusMeasureList *parsed = chart->measures;
  gboolean is_after_edit = FALSE;

  for (guint i = 0; i < n_new; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, i);
      guint place = old_place (i, n_new, n_old, is_after_edit);

      if (place < n_old && same_measure (measure, tactus_chart_get_measure (old, place)))
        measure = tactus_chart_get_measure (old, place);
      else
        is_after_edit = TRUE;

      measures[i] = (TactusMeasure *) measure;
    }

  chart->measures = tactus_measure_list_splice (old->measures, 0, n_old, measures, n_new);
  tactus_measure_list_unref (parsed);

  return !is_after_edit && n_new == n_old;
}

static gboolean
share_chart (TactusChart *chart, const TactusChart *old)
{
  gboolean same_fields = share_fields (chart->fields, old->fields);

  return share_measures (chart, old) && same_fields
         && g_strcmp0 (chart->closing, old->closing) == 0;
}

void
tactus_song_share_parts (TactusSong *song, const TactusSong *previous)
{
  gboolean is_after_edit = FALSE;

  for (guint i = 0; i < song->charts->len; i++)
    {
      guint place = old_place (i, song->charts->len, previous->charts->len, is_after_edit);
      TactusChart *chart = g_ptr_array_index (song->charts, i);

      if (place < previous->charts->len
          && share_chart (chart, tactus_song_get_chart (previous, place)))
        {
          song->charts->pdata[i] = tactus_chart_ref (tactus_song_get_chart (previous, place));
          tactus_chart_unref (chart);
        }
      else
        is_after_edit = TRUE;
    }

  share_fields (song->trailer, previous->trailer);
}
