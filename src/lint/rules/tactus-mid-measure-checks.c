/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-mid-measure-checks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-grid.h"
#include "edit/taiko/tactus-bar.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-measure-checks.h"

static gboolean
is_among_symbols (const TactusEvent *event, TactusEventKind kind)
{
  return event->kind == kind && event->at.num > 0 && event->at.num < event->at.den;
}

static gboolean
move_signatures_up (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  GArray *events = tactus_draft_edit_events (draft, fix->finding->place.key.position.measure);

  for (guint i = 0; i < events->len; i++)
    {
      TactusEvent *event = &g_array_index (events, TactusEvent, i);

      if (is_among_symbols (event, TACTUS_EVENT_MEASURE))
        {
          event->at = TACTUS_FRACTION (0, 1);
          event->shares_line = FALSE;
        }
    }

  return TRUE;
}

static gboolean
move_signatures_down (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  guint measure = fix->finding->place.key.position.measure;
  GArray *events = tactus_draft_edit_events (draft, measure);
  g_autoptr (GArray) moved = g_array_new (FALSE, FALSE, sizeof (TactusEvent));

  g_array_set_clear_func (moved, (GDestroyNotify) tactus_event_clear);
  for (guint i = events->len; i-- > 0;)
    {
      const TactusEvent *event = &g_array_index (events, TactusEvent, i);
      TactusEvent copy;

      if (event->kind != TACTUS_EVENT_MEASURE || event->at.num == 0)
        continue;

      copy = tactus_event_copy (event);
      copy.shares_line = FALSE;
      g_array_prepend_val (moved, copy);
      g_array_remove_index (events, i);
    }

  tactus_draft_open_with_events (draft, measure + 1, (TactusEvent *) moved->data, moved->len);

  return TRUE;
}

/* How far into its measure @at lies, in whole notes. */
static TactusFraction
measure_up_to (const TactusTimeMap *map, guint index, TactusFraction at)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, index);
  TactusFraction from = TACTUS_FRACTION (0, 1);
  TactusFraction length = from;

  for (guint i = 0; tactus_fraction_compare (from, at) < 0; i++)
    if (i == measure->n_events || measure->events[i].kind == TACTUS_EVENT_MEASURE)
      {
        const TactusState *state = tactus_time_map_get_state (map, (TactusPosition){ index, from });
        TactusFraction to =
            i < measure->n_events && tactus_fraction_compare (measure->events[i].at, at) < 0
                ? measure->events[i].at
                : at;

        length = tactus_fraction_add (
            length, tactus_fraction_multiply (
                        tactus_fraction_subtract (to, from),
                        tactus_fraction_from_double (state->numerator / state->denominator)));
        from = to;
      }

  return length;
}

static gboolean
merge_signatures (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  guint index = fix->finding->place.key.position.measure;
  const TactusState *last = tactus_time_map_get_state (map, TACTUS_POSITION (index, 1, 1));
  TactusFraction whole = measure_up_to (map, index, TACTUS_FRACTION (1, 1));
  g_auto (TactusEvent) merged =
      tactus_signature_to_event ((TactusSignature){ whole.num, whole.den });
  g_auto (TactusEvent) restored =
      tactus_signature_to_event ((TactusSignature){ last->numerator, last->denominator });
  GArray *notes = tactus_draft_edit_notes (draft, index);
  GArray *events = tactus_draft_edit_events (draft, index);

  for (guint i = 0; i < notes->len; i++)
    {
      TactusNote *note = &g_array_index (notes, TactusNote, i);

      note->at = tactus_fraction_divide (measure_up_to (map, index, note->at), whole);
    }

  for (guint i = events->len; i-- > 0;)
    {
      TactusEvent *event = &g_array_index (events, TactusEvent, i);

      event->at = tactus_fraction_divide (measure_up_to (map, index, event->at), whole);
      if (event->kind == TACTUS_EVENT_MEASURE)
        tactus_draft_remove_event (draft, index, i);
    }

  tactus_draft_add_event (draft, TACTUS_POSITION (index, 0, 1), &merged);
  tactus_draft_open_with_events (draft, index + 1, &restored, 1);

  return TRUE;
}

static gboolean
can_merge (const TactusTimeMap *map, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, index);

  for (guint i = 0; i <= measure->n_events; i++)
    {
      TactusPosition position = { index,
                                  i > 0 ? measure->events[i - 1].at : TACTUS_FRACTION (0, 1) };
      const TactusState *state = tactus_time_map_get_state (map, position);
      double length = state->numerator / state->denominator;

      if (length < 1e-6 || length > 1e6)
        return FALSE;
    }

  return TRUE;
}

static void
check_signatures_in (TactusCheck *check, guint index, const TactusMeasure *measure)
{
  for (const TactusEvent *event = measure->events; event < measure->events + measure->n_events;
       event++)
    {
      const TactusState *state;
      TactusFinding *finding;

      if (!is_among_symbols (event, TACTUS_EVENT_MEASURE))
        continue;

      state = tactus_time_map_get_state (check->map, TACTUS_POSITION (index, 0, 1));
      if (!isfinite (event->value / event->value2)
          || event->value * state->denominator == event->value2 * state->numerator)
        continue;

      finding = tactus_check_report (
          check, tactus_check_at_event (check, index, event),
          _ ("A #MEASURE among the notes stretches the whole measure in TaikoJiro and taiko-web, "
             "but only the rest of it in TJAPlayer3."));
      tactus_check_soften (check, finding, TACTUS_TARGET_TAIKOJIRO | TACTUS_TARGET_TAIKO_WEB);
      tactus_finding_add_fix (finding, _ ("Move to the Start of the Measure"), FALSE,
                              move_signatures_up, NULL);
      tactus_finding_add_fix (finding, _ ("Move to the Next Measure"), FALSE, move_signatures_down,
                              NULL);
      if (can_merge (check->map, index))
        tactus_finding_add_fix (finding, _ ("Keep the Timing with One #MEASURE"), FALSE,
                                merge_signatures, NULL);
      return;
    }
}

void
tactus_check_mid_measure_signature (TactusCheck *check)
{
  for (guint m = 0; m < check->map->n_measures; m++)
    check_signatures_in (check, m, tactus_chart_get_measure (check->chart, m));
}

static gboolean
delays_some_notes (const TactusMeasure *measure, const TactusEvent *event)
{
  return is_among_symbols (event, TACTUS_EVENT_DELAY) && fabs (event->value) > 0
         && tactus_measure_find_note (measure, event->at) > 0;
}

static const TactusEvent *
find_inner_delay (const TactusMeasure *measure)
{
  for (guint i = 0; i < measure->n_events; i++)
    if (delays_some_notes (measure, &measure->events[i]))
      return &measure->events[i];

  return NULL;
}

static void
add_bar (GArray *bars, TactusFraction whole, TactusFraction from, TactusFraction to)
{
  TactusFraction length = tactus_fraction_multiply (whole, tactus_fraction_subtract (to, from));
  double scale = length.den == 2 ? 2 : length.den == 1 ? 4 : 1;
  TactusBar bar = {
    .signature = { length.num * scale, length.den * scale },
    .start = tactus_fraction_multiply (whole, from),
    .length = length,
    .states_signature = TRUE,
    .notes = g_array_new (FALSE, FALSE, sizeof (TactusNote)),
    .events = g_array_new (FALSE, FALSE, sizeof (TactusEvent)),
  };

  g_array_append_val (bars, bar);
}

/* One bar up to each delay, and one for the rest. */
static GArray *
cut_at_delays (const TactusMeasure *measure, TactusFraction length)
{
  GArray *bars = g_array_new (FALSE, FALSE, sizeof (TactusBar));
  TactusFraction from = TACTUS_FRACTION (0, 1);

  g_array_set_clear_func (bars, (GDestroyNotify) tactus_bar_clear);
  for (const TactusEvent *event = measure->events; event < measure->events + measure->n_events;
       event++)
    if (delays_some_notes (measure, event) && tactus_fraction_compare (from, event->at) < 0)
      {
        add_bar (bars, length, from, event->at);
        from = event->at;
      }

  add_bar (bars, length, from, TACTUS_FRACTION (1, 1));
  tactus_bars_deal (bars, measure, (TactusBar *) bars->data, TACTUS_FRACTION (0, 1), length);

  return bars;
}

/* The next measure may be giving way to new ones too, so this cannot go inside it. */
static void
restore_after_split (TactusDraft *draft, guint measure, const TactusState *state)
{
  TactusEvent events[2] = { tactus_signature_to_event (
      (TactusSignature){ state->numerator, state->denominator }) };
  g_autoptr (TactusMeasure) seam = NULL;

  if (state->bar_lines)
    events[1] = tactus_tja_event_new (TACTUS_EVENT_BARLINE_ON, NULL);

  seam = tactus_seam_new (events, 1 + state->bar_lines);
  if (find_inner_delay (tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, measure + 1))
      != NULL)
    tactus_draft_insert_measure (draft, measure, seam);
  else
    tactus_draft_open_with_events (draft, measure + 1, seam->events, seam->n_events);
}

static gboolean
split_at_delays (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  guint index = fix->finding->place.key.position.measure;
  const TactusState *state = tactus_time_map_get_state (map, TACTUS_POSITION (index, 1, 1));
  g_autoptr (GArray) bars = cut_at_delays (tactus_chart_get_measure (map->chart, index),
                                           tactus_grid_get_measure_length (map, index));

  if (state->bar_lines)
    {
      TactusEvent hide = tactus_tja_event_new (TACTUS_EVENT_BARLINE_OFF, NULL);

      g_array_prepend_val (g_array_index (bars, TactusBar, 1).events, hide);
    }

  tactus_draft_remove_measure (draft, index);
  for (guint i = 0; i < bars->len; i++)
    {
      g_autoptr (TactusMeasure) measure = tactus_bar_freeze (&g_array_index (bars, TactusBar, i));

      tactus_draft_insert_measure (draft, index, measure);
    }

  restore_after_split (draft, index, state);

  return TRUE;
}

static gboolean
can_split (const TactusTimeMap *map, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, index);
  const TactusState *state = tactus_time_map_get_state (map, TACTUS_POSITION (index, 0, 1));

  for (const TactusEvent *event = measure->events; event < measure->events + measure->n_events;
       event++)
    if (event->at.num > 0
        && (tactus_event_is_branching (event) || event->kind == TACTUS_EVENT_MEASURE
            || event->kind == TACTUS_EVENT_BARLINE_ON || event->kind == TACTUS_EVENT_BARLINE_OFF))
      return FALSE;

  return measure->form == TACTUS_MEASURE_PLAIN && state->numerator / state->denominator > 1e-6;
}

void
tactus_check_mid_measure_delay (TactusCheck *check)
{
  for (guint m = 0; m < check->map->n_measures; m++)
    {
      const TactusEvent *event = find_inner_delay (tactus_chart_get_measure (check->chart, m));
      TactusFinding *finding;

      if (event == NULL)
        continue;

      finding = tactus_check_report (check, tactus_check_at_event (check, m, event),
                                     _ ("taiko-web applies this #DELAY to the whole measure, so "
                                        "the notes before it move too."));
      if (can_split (check->map, m))
        tactus_finding_add_fix (finding, _ ("Split the Measure Here"), FALSE, split_at_delays,
                                NULL);
    }
}
