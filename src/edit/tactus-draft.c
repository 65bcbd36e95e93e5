/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-draft.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-ordering.h"
#include "formats/bmson/tactus-bmson.h"
#include "formats/tja/tactus-tja-balloons.h"
#include "formats/tja/tactus-tja-limits.h"
#include "formats/tja/tactus-tja-line.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"

typedef struct
{
  GPtrArray *inserted; /* the measures that go before this one */
  gboolean is_removed;
  TactusMeasureForm form;
  guint division;
  char *tail;
  GArray *notes;
  GArray *events;
} OpenMeasure;

struct _TactusDraft
{
  TactusTimeMap *map;
  TactusSong *song;
  GHashTable *open; /* index to OpenMeasure */
  guint first;      /* the range of the open ones */
  guint end;
};

static void
open_measure_free (OpenMeasure *open)
{
  g_ptr_array_unref (open->inserted);
  g_free (open->tail);
  g_array_unref (open->notes);
  g_array_unref (open->events);
  g_free (open);
}

static OpenMeasure *
open_measure (TactusDraft *self, guint index)
{
  OpenMeasure *open = g_hash_table_lookup (self->open, GUINT_TO_POINTER (index));
  const TactusMeasure *measure;

  if (open != NULL)
    return open;

  measure = tactus_chart_get_measure (self->map->chart, index);

  open = g_new (OpenMeasure, 1);
  *open = (OpenMeasure){
    .inserted = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref),
    .form = measure->form,
    .division = measure->division,
    .tail = g_strdup (measure->tail),
    .notes = g_array_sized_new (FALSE, FALSE, sizeof (TactusNote), measure->n_notes + 1),
    .events = g_array_sized_new (FALSE, FALSE, sizeof (TactusEvent), measure->n_events),
  };
  g_array_set_clear_func (open->notes, (GDestroyNotify) tactus_note_clear);
  g_array_set_clear_func (open->events, (GDestroyNotify) tactus_event_clear);

  g_hash_table_insert (self->open, GUINT_TO_POINTER (index), open);
  self->first = MIN (self->first, index);
  self->end = MAX (self->end, index + 1);

  g_array_set_size (open->notes, measure->n_notes);
  for (guint i = 0; i < measure->n_notes; i++)
    g_array_index (open->notes, TactusNote, i) = tactus_note_copy (&measure->notes[i]);
  for (guint i = 0; i < measure->n_events; i++)
    tactus_draft_add_event (self, (TactusPosition){ index, measure->events[i].at },
                            &measure->events[i]);

  return open;
}

TactusDraft *
tactus_draft_new (const TactusTimeMap *map)
{
  TactusDraft *self = g_new0 (TactusDraft, 1);

  self->map = tactus_time_map_ref (map);
  self->song = tactus_song_copy (map->song);
  self->open = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) open_measure_free);
  self->first = G_MAXUINT;

  return self;
}

void
tactus_draft_free (TactusDraft *self)
{
  tactus_time_map_unref (self->map);
  tactus_song_unref (self->song);
  g_hash_table_unref (self->open);
  g_free (self);
}

const TactusTimeMap *
tactus_draft_get_map (const TactusDraft *self)
{
  return self->map;
}

guint
tactus_draft_get_n_measures (const TactusDraft *self)
{
  return MAX (self->map->n_measures, self->end);
}

TactusSong *
tactus_draft_get_song (TactusDraft *self)
{
  return self->song;
}

GArray *
tactus_draft_edit_notes (TactusDraft *self, guint measure)
{
  return open_measure (self, measure)->notes;
}

GArray *
tactus_draft_edit_events (TactusDraft *self, guint measure)
{
  return open_measure (self, measure)->events;
}

void
tactus_draft_add_note (TactusDraft *self, TactusPosition position, const TactusNote *note)
{
  TactusNote copy = tactus_note_copy (note);

  copy.at = position.at;
  g_array_append_val (tactus_draft_edit_notes (self, position.measure), copy);
}

void
tactus_draft_add_event (TactusDraft *self, TactusPosition position, const TactusEvent *event)
{
  TactusEvent copy = tactus_event_copy (event);

  copy.at = position.at;
  g_array_append_val (tactus_draft_edit_events (self, position.measure), copy);
}

void
tactus_draft_remove_event (TactusDraft *self, guint measure, guint index)
{
  GArray *events = tactus_draft_edit_events (self, measure);
  const TactusEvent *removed = &g_array_index (events, TactusEvent, index);
  TactusEvent comment;
  gboolean has_comment =
      removed->kind != TACTUS_EVENT_LAYOUT && tactus_event_take_comment (removed, &comment);

  g_array_remove_index (events, index);
  if (has_comment)
    g_array_insert_val (events, index, comment);
}

void
tactus_draft_set_event_value (TactusDraft *self,
                              guint measure,
                              const TactusEvent *event,
                              const char *value)
{
  TactusEvent *edited =
      &g_array_index (tactus_draft_edit_events (self, measure), TactusEvent,
                      event - tactus_chart_get_measure (self->map->chart, measure)->events);
  g_autofree char *line = tactus_tja_line_replace_value (event->text, value);

  tactus_event_clear (edited);
  *edited = tactus_tja_event_parse (line, -1);
  edited->at = event->at;
  edited->shares_line = event->shares_line;
}

void
tactus_draft_set_form (TactusDraft *self, guint measure, TactusMeasureForm form)
{
  open_measure (self, measure)->form = form;
}

void
tactus_draft_set_tail (TactusDraft *self, guint measure, const char *tail)
{
  OpenMeasure *open = open_measure (self, measure);

  g_free (open->tail);
  open->tail = g_strdup (tail);
}

void
tactus_draft_insert_measure (TactusDraft *self, guint measure, const TactusMeasure *added)
{
  gboolean was_open = g_hash_table_contains (self->open, GUINT_TO_POINTER (measure));
  OpenMeasure *open = open_measure (self, measure);

  g_ptr_array_add (open->inserted, tactus_measure_ref (added));

  /* Inserting before the end of the chart adds nothing else. */
  if (!was_open && measure >= self->map->n_measures)
    open->is_removed = TRUE;
}

void
tactus_draft_remove_measure (TactusDraft *self, guint measure)
{
  open_measure (self, measure)->is_removed = TRUE;
}

static int
compare_events (gconstpointer a, gconstpointer b)
{
  return tactus_fraction_compare (((const TactusEvent *) a)->at, ((const TactusEvent *) b)->at);
}

static guint
drop_covered_symbols (TactusNote *notes, guint n_notes)
{
  guint n_kept = 0;

  for (guint i = 0; i < n_notes; i++)
    if (i + 1 == n_notes || tactus_note_compare (&notes[i], &notes[i + 1]) != 0)
      notes[n_kept++] = notes[i];

  return n_kept;
}

static TactusMeasure *
freeze (OpenMeasure *open, TactusFamily family)
{
  g_autofree TactusNote *notes = NULL;
  g_autofree TactusEvent *events = NULL;
  gsize n_notes, n_events;
  TactusMeasure *measure;

  tactus_array_put_in_order (open->notes, tactus_note_compare);
  tactus_array_put_in_order (open->events, compare_events);
  notes = g_array_steal (open->notes, &n_notes);
  events = g_array_steal (open->events, &n_events);

  if (family == TACTUS_FAMILY_TAIKO)
    n_notes = drop_covered_symbols (notes, n_notes);

  measure = tactus_measure_new (notes, n_notes, events, n_events);
  measure->form = open->form;
  measure->division =
      open->form == TACTUS_MEASURE_UNCLOSED ? MAX (open->division, 1) : open->division;
  measure->tail = open->tail != NULL ? g_ref_string_new (open->tail) : NULL;

  return measure;
}

/* Without its comma, the measure before new ones would run into them. */
static void
close_measures_before_new_ones (TactusDraft *self)
{
  guint n_measures = self->map->n_measures;

  for (guint i = MIN (self->first, n_measures); i <= MIN (self->end, n_measures); i++)
    {
      OpenMeasure *open = g_hash_table_lookup (self->open, GUINT_TO_POINTER (i));
      gboolean has_new = (open != NULL && (open->inserted->len > 0 || open->is_removed))
                         || (i == n_measures && self->end > n_measures);
      guint previous = i;

      while (has_new && previous-- > 0)
        {
          TactusMeasureForm form = tactus_chart_get_measure (self->map->chart, previous)->form;

          if (form == TACTUS_MEASURE_UNCLOSED)
            tactus_draft_set_form (self, previous, TACTUS_MEASURE_PLAIN);
          has_new = form == TACTUS_MEASURE_SEAM;
        }
    }
}

/* Measures past the end are common to all paths, so a branch left open must end first. */
static TactusMeasure *
new_branch_end (void)
{
  TactusEvent event = tactus_tja_event_new (TACTUS_EVENT_BRANCH_END, NULL);

  return tactus_seam_new (&event, 1);
}

static gboolean
grows_past_open_branch (const TactusDraft *self)
{
  const OpenMeasure *last = g_hash_table_lookup (self->open, GUINT_TO_POINTER (self->end - 1));
  guint n_measures = self->map->n_measures;

  return n_measures > 0 && self->end - last->is_removed > n_measures && self->map->ends_in_branch;
}

guint
tactus_draft_follow_measure (const TactusDraft *self, guint measure)
{
  return measure
         + (measure >= self->map->n_measures && self->end > 0 && grows_past_open_branch (self));
}

static gboolean
collect_measures (TactusDraft *self, guint first, GPtrArray *measures, GError **error)
{
  g_autoptr (TactusMeasure) empty = tactus_measure_new (NULL, 0, NULL, 0);
  gboolean ends_branch = grows_past_open_branch (self);

  for (guint i = first; i < self->end; i++)
    {
      OpenMeasure *open = g_hash_table_lookup (self->open, GUINT_TO_POINTER (i));
      TactusMeasure *measure;

      for (guint n = 0; open != NULL && n < open->inserted->len; n++)
        g_ptr_array_add (measures, tactus_measure_ref (g_ptr_array_index (open->inserted, n)));
      if (i == self->map->n_measures && ends_branch)
        g_ptr_array_add (measures, new_branch_end ());

      if (open == NULL)
        g_ptr_array_add (measures,
                         tactus_measure_ref (i < self->map->n_measures
                                                 ? tactus_chart_get_measure (self->map->chart, i)
                                                 : empty));
      if (open == NULL || open->is_removed)
        continue;

      measure = freeze (open, self->song->family);
      g_ptr_array_add (measures, measure);

      if (self->song->family == TACTUS_FAMILY_KEYS && !tactus_bmson_check_events (measure, error))
        return FALSE;

      if (self->song->family == TACTUS_FAMILY_TAIKO
          && tactus_measure_count_cells (measure, measure->division,
                                         MAX (measure->division, TACTUS_TJA_MAX_CELLS))
                 == 0)
        return tactus_fail (error, TACTUS_ERROR_LIMIT,
                            _ ("Measure %u would need more than %d symbols"),
                            tactus_time_map_get_timing (self->map, i).number, TACTUS_TJA_MAX_CELLS);
    }

  return TRUE;
}

/* The limits are a file's, and a TJA file holds every chart: it must still open. */
static gboolean
check_limits (const TactusDraft *self, GError **error)
{
  const TactusChart *chart = tactus_song_get_chart (self->song, self->map->chart_index);

  if (self->song->family == TACTUS_FAMILY_TAIKO)
    return tactus_tja_check_limits (self->song, error);

  if (tactus_chart_count_notes (chart) > TACTUS_MAX_NOTES
      || tactus_chart_get_n_measures (chart) > TACTUS_MAX_MEASURES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT,
                        _ ("A file holds at most %d notes and %d measures"), TACTUS_MAX_NOTES,
                        TACTUS_MAX_MEASURES);

  return TRUE;
}

/* A file that had only headers gets its block with its first measure. */
static void
ensure_block (TactusChart *chart, const char *newline)
{
  g_autofree char *start = NULL;

  if (tactus_fields_find (chart->fields, "#START") >= 0)
    return;

  start = g_strconcat ("#START", newline, NULL);
  g_ptr_array_add (tactus_chart_edit_fields (chart), tactus_tja_field_parse (start, -1));
  chart->closing = g_strconcat ("#END", newline, NULL);
}

TactusSong *
tactus_draft_finish (TactusDraft *self, GError **error)
{
  g_autoptr (GPtrArray) measures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref);
  guint n_measures = self->map->n_measures;
  TactusChart *chart;
  guint first;

  if (self->end == 0)
    return tactus_song_ref (self->song);

  close_measures_before_new_ones (self);
  first = MIN (self->first, n_measures);
  if (!collect_measures (self, first, measures, error))
    return NULL;

  chart = tactus_song_edit_chart (self->song, self->map->chart_index);
  tactus_chart_splice (chart, first, MIN (self->end, n_measures) - first,
                       (TactusMeasure **) measures->pdata, measures->len);
  if (!check_limits (self, error))
    return NULL;

  if (self->song->family == TACTUS_FAMILY_TAIKO)
    {
      ensure_block (chart, self->song->form.newline);
      tactus_tja_update_balloon_lists (self->song, self->map->song, self->map->chart_index);
    }

  return tactus_song_ref (self->song);
}
