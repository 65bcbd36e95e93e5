/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-spans.h"

#include "edit/tactus-event-edit.h"
#include "edit/tactus-grid.h"
#include "formats/tja/tactus-tja-line.h"

static TactusEventKind
get_closing_kind (TactusEventKind kind)
{
  return kind == TACTUS_EVENT_GOGO_START ? TACTUS_EVENT_GOGO_END : TACTUS_EVENT_BARLINE_ON;
}

static gboolean
is_switch (const TactusEvent *event, TactusEventKind kind)
{
  return event->kind == kind || event->kind == get_closing_kind (kind);
}

static gboolean
is_on_at (const TactusTimeMap *map, TactusEventKind kind, TactusPosition position)
{
  const TactusState *state = tactus_time_map_get_state (map, position);

  return kind == TACTUS_EVENT_GOGO_START ? state->gogo : !state->bar_lines;
}

/* As it is before the events at @position, or after those that stand before any branch command. */
static gboolean
is_on_beside (const TactusTimeMap *map,
              TactusEventKind kind,
              TactusPosition position,
              gboolean is_after)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, position.measure);
  gboolean is_on =
      position.measure > 0 && is_on_at (map, kind, TACTUS_POSITION (position.measure - 1, 1, 1));

  for (guint i = 0; i < measure->n_events
                    && tactus_fraction_compare (measure->events[i].at, position.at) < is_after;
       i++)
    if (is_switch (&measure->events[i], kind))
      is_on = measure->events[i].kind == kind;

  return is_on;
}

/* The last span is open for as long as it ends in measure G_MAXUINT. */
static void
follow (GArray *spans, TactusPosition position, gboolean is_on)
{
  TactusSpan *last = spans->len > 0 ? &g_array_index (spans, TactusSpan, spans->len - 1) : NULL;
  gboolean is_open = last != NULL && last->to.measure == G_MAXUINT;

  if (is_open && !is_on)
    last->to = position;
  else if (!is_open && is_on)
    g_array_append_vals (spans, &(TactusSpan){ position, TACTUS_POSITION (G_MAXUINT, 0, 1) }, 1);
}

GArray *
tactus_spans_list (const TactusTimeMap *map,
                   TactusPath path,
                   TactusEventKind kind,
                   guint first,
                   guint end)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (TactusSpan));
  gboolean may_differ = TRUE;

  end = MIN (end, map->n_measures);

  for (guint m = first; m < end; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      may_differ |= measure->n_events > 0;
      if (!may_differ || !tactus_time_map_plays (map, path, m))
        continue;

      may_differ = FALSE;
      follow (spans, TACTUS_POSITION (m, 0, 1), is_on_at (map, kind, TACTUS_POSITION (m, 0, 1)));

      for (guint i = 0; i < measure->n_events; i++)
        if (is_switch (&measure->events[i], kind) && measure->events[i].at.num > 0)
          follow (spans,
                  tactus_grid_settle (map, path, (TactusPosition){ m, measure->events[i].at }),
                  measure->events[i].kind == kind);
    }

  follow (spans, TACTUS_POSITION (tactus_time_map_next (map, path, end), 0, 1), FALSE);

  return spans;
}

gboolean
tactus_spans_find (const TactusTimeMap *map,
                   TactusPath path,
                   TactusEventKind kind,
                   TactusPosition position,
                   TactusSpan *span)
{
  g_autoptr (GArray) spans = tactus_spans_list (map, path, kind, 0, map->n_measures);

  for (guint i = 0; i < spans->len; i++)
    {
      *span = g_array_index (spans, TactusSpan, i);
      if (tactus_position_compare (span->from, position) <= 0
          && tactus_position_compare (position, span->to) < 0)
        return TRUE;
    }

  return FALSE;
}

/* Makes an event of @wanted the only switch at @position. TACTUS_EVENT_LAYOUT leaves none. */
static void
set_switch (TactusDraft *draft,
            TactusEventKind kind,
            TactusPosition position,
            TactusEventKind wanted)
{
  const TactusMeasure *measure =
      tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, position.measure);
  guint first = 0;

  while (first < measure->n_events
         && tactus_fraction_compare (measure->events[first].at, position.at) < 0)
    first++;

  for (guint i = measure->n_events; i-- > first;)
    if (!is_switch (&measure->events[i], kind)
        || tactus_fraction_compare (measure->events[i].at, position.at) != 0)
      continue;
    else if (measure->events[i].kind == wanted)
      wanted = TACTUS_EVENT_LAYOUT;
    else
      (wanted == TACTUS_EVENT_LAYOUT ? tactus_draft_delete_event
                                     : tactus_draft_remove_event) (draft, position.measure, i);

  if (wanted != TACTUS_EVENT_LAYOUT)
    {
      g_auto (TactusEvent) event = tactus_tja_event_new (wanted, NULL);

      if (measure->form == TACTUS_MEASURE_SEAM)
        tactus_draft_open_with_events (draft, position.measure, &event, 1);
      else
        tactus_draft_add_event (draft, position, &event);
    }
}

static TactusEventKind
get_change (TactusEventKind kind, gboolean before, gboolean after)
{
  return before == after ? TACTUS_EVENT_LAYOUT : after ? kind : get_closing_kind (kind);
}

/* For a span that crosses no seam. It works backwards, so that the indices of events hold. */
static void
set_run (TactusDraft *draft, TactusPath path, TactusEventKind kind, TactusSpan span, gboolean is_on)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_autoptr (GArray) inside = tactus_events_list (
      map, path, TACTUS_EVENT_BIT (kind) | TACTUS_EVENT_BIT (get_closing_kind (kind)), span.from,
      span.to);
  gboolean goes_on =
      is_on_beside (map, kind, span.to, TRUE)
      && (is_on || tactus_time_map_next (map, path, span.to.measure) < map->n_measures);

  set_switch (draft, kind, span.to, get_change (kind, is_on, goes_on));

  for (guint i = inside->len; i-- > 0;)
    {
      const TactusPlacedEvent *placed = &g_array_index (inside, TactusPlacedEvent, i);

      if (tactus_position_compare (placed->position, span.from) > 0
          && tactus_position_compare (placed->position, span.to) < 0)
        tactus_draft_remove_event (draft, placed->position.measure, placed->index);
    }

  set_switch (draft, kind, span.from,
              get_change (kind, is_on_beside (map, kind, span.from, FALSE), is_on));
}

void
tactus_draft_set_span (TactusDraft *draft,
                       TactusPath path,
                       TactusEventKind kind,
                       TactusSpan span,
                       gboolean is_on)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);

  while (tactus_position_compare (span.from, span.to) < 0)
    {
      guint end = span.from.measure + 1;

      while (end <= span.to.measure && tactus_time_map_plays (map, path, end))
        end++;

      set_run (
          draft, path, kind,
          (TactusSpan){ span.from, end > span.to.measure ? span.to : TACTUS_POSITION (end, 0, 1) },
          is_on);
      span.from = TACTUS_POSITION (tactus_time_map_next (map, path, end), 0, 1);
    }
}
