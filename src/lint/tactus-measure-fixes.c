/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-measure-fixes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-note-edit.h"
#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-measure-checks.h"
#include "model/tactus-error.h"

/* An end symbol takes at most this part off a roll's last measure. */
#define MIN_ROLL_CELLS 4

TactusEvent *
tactus_fix_edit_event (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;
  guint index = place->key.position.measure;
  const TactusMeasure *measure =
      tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, index);
  GArray *events = tactus_draft_edit_events (draft, index);

  if (place->index < events->len
      && g_array_index (events, TactusEvent, place->index).kind
             == measure->events[place->index].kind)
    return &g_array_index (events, TactusEvent, place->index);

  tactus_fail (error, TACTUS_ERROR_REFUSED,
               _ ("Two fixes change line %u: apply them one at a time"), fix->finding->line);
  return NULL;
}

void
tactus_event_set_line (TactusEvent *event, const char *line)
{
  g_auto (TactusEvent) old = *event;

  *event = tactus_tja_event_parse (line, -1);
  event->at = old.at;
  event->shares_line = old.shares_line;
}

void
tactus_draft_insert_seam (TactusDraft *draft, guint measure, guint index, const TactusEvent *event)
{
  g_autofree TactusEvent *moved = g_new (TactusEvent, index + 1);
  g_autoptr (TactusMeasure) seam = NULL;

  moved[index] = tactus_event_copy (event);
  if (index > 0)
    {
      GArray *events = tactus_draft_edit_events (draft, measure);

      for (guint i = 0; i < index; i++)
        moved[i] = tactus_event_copy (&g_array_index (events, TactusEvent, i));
      g_array_remove_range (events, 0, index);
    }

  seam = tactus_seam_new (moved, index + 1);
  tactus_draft_insert_measure (draft, measure, seam);
}

/* @n_passed counts the dropped cells before @at, which must not fall from one call to the next. */
static TactusFraction
recount (TactusFraction at, guint n_before, guint n_after, const GArray *dropped, guint *n_passed)
{
  guint cell = (guint) ((gint64) at.num * n_before / at.den);

  while (*n_passed < dropped->len && g_array_index (dropped, guint, *n_passed) < cell)
    ++*n_passed;

  return cell == n_before && n_after > 0 ? TACTUS_FRACTION (1, 1)
                                         : tactus_fraction_new (cell - *n_passed, MAX (n_after, 1));
}

void
tactus_draft_recount_cells (TactusDraft *draft, guint measure, const GArray *dropped, guint n_added)
{
  const TactusMeasure *old =
      tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, measure);
  const GArray *notes = tactus_draft_edit_notes (draft, measure);
  const GArray *events = tactus_draft_edit_events (draft, measure);
  g_autoptr (TactusMeasure) made = tactus_measure_new ((TactusNote *) notes->data, notes->len,
                                                       (TactusEvent *) events->data, events->len);
  guint n_before = tactus_measure_count_symbols (old);

  made->form = old->form;
  made->division = n_before - dropped->len + n_added;
  made->tail = old->tail != NULL ? g_ref_string_acquire (old->tail) : NULL;

  for (guint i = 0, n_passed = 0; i < made->n_notes; i++)
    made->notes[i].at = recount (made->notes[i].at, n_before, made->division, dropped, &n_passed);
  for (guint i = 0, n_passed = 0; i < made->n_events; i++)
    {
      made->events[i] = tactus_event_copy (&made->events[i]);
      made->events[i].at =
          recount (made->events[i].at, n_before, made->division, dropped, &n_passed);
    }

  tactus_draft_remove_measure (draft, measure);
  tactus_draft_insert_measure (draft, measure, made);
}

gboolean
tactus_fix_set_value (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusEvent *event = tactus_fix_edit_event (draft, fix, error);
  g_autofree char *line = NULL;

  if (event == NULL)
    return FALSE;

  line = tactus_tja_line_replace_value (event->text, fix->text);
  tactus_event_set_line (event, line);

  return TRUE;
}

gboolean
tactus_fix_remove_event (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusChart *chart = tactus_draft_get_map (draft)->chart;
  guint measure = fix->finding->place.key.position.measure;
  TactusEvent *event = tactus_fix_edit_event (draft, fix, error);

  if (event == NULL)
    return FALSE;

  /* A branch command may be all that ends the measure above it. */
  if (tactus_event_is_branching (event) && measure > 0
      && tactus_chart_get_measure (chart, measure - 1)->form == TACTUS_MEASURE_UNCLOSED)
    tactus_draft_set_form (draft, measure - 1, TACTUS_MEASURE_PLAIN);

  /* The symbols before it keep their line break. */
  if (event->shares_line && strstr (event->text, "//") == NULL)
    tactus_event_set_line (event, tactus_text_line_end (event->text));
  else
    tactus_draft_delete_event (draft, measure, fix->finding->place.index);

  return TRUE;
}

gboolean
tactus_fix_remove_note (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;
  GArray *notes = tactus_draft_edit_notes (draft, place->key.position.measure);

  if (place->index < notes->len
      && tactus_fraction_compare (g_array_index (notes, TactusNote, place->index).at,
                                  place->key.position.at)
             == 0)
    g_array_remove_index (notes, place->index);

  return TRUE;
}

/* The cell before @end, or half of it if that is taken. */
static TactusPosition
find_last_free_cell (const TactusTimeMap *map, TactusPath path, TactusPosition end)
{
  const TactusMeasure *measure;
  TactusFraction at;
  gint64 n_cells;

  if (end.at.num == 0 && tactus_time_map_previous (map, path, &end.measure))
    end.at = TACTUS_FRACTION (1, 1);

  measure = tactus_chart_get_measure (map->chart, end.measure);
  n_cells = tactus_measure_count_symbols (measure);
  while (n_cells < MIN_ROLL_CELLS)
    n_cells *= 2;

  at = tactus_fraction_subtract (end.at, tactus_fraction_new (1, n_cells));
  if (tactus_measure_find_note (measure, at) != tactus_measure_find_note (measure, end.at))
    at = tactus_fraction_subtract (end.at, tactus_fraction_new (1, 2 * n_cells));

  return (TactusPosition){ end.measure, at };
}

static gboolean
add_end_symbol (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_draft_add_end_symbol (draft, fix->position);

  return TRUE;
}

void
tactus_check_offer_end (const TactusCheck *self,
                        TactusFinding *finding,
                        const char *title,
                        TactusPosition end)
{
  tactus_finding_add_fix (finding, title, FALSE, add_end_symbol, NULL)->position =
      find_last_free_cell (self->map, finding->place.path, end);
}
