/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-event-edit.h"

#include <string.h>

#include "formats/tja/tactus-tja-line.h"

GArray *
tactus_events_list (const TactusTimeMap *map,
                    TactusPath path,
                    guint kinds,
                    TactusPosition from,
                    TactusPosition to)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (TactusPlacedEvent));

  for (guint m = from.measure; m <= to.measure && m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      if (measure->n_events == 0 || !tactus_time_map_passes (map, path, m))
        continue;

      for (guint i = 0; i < measure->n_events; i++)
        {
          TactusPlacedEvent placed = { { m, measure->events[i].at }, i, &measure->events[i] };

          if ((kinds & TACTUS_EVENT_BIT (placed.event->kind))
              && tactus_position_compare (from, placed.position) <= 0
              && tactus_position_compare (placed.position, to) <= 0)
            g_array_append_val (list, placed);
        }
    }

  return list;
}

guint
tactus_events_find_kinds (const TactusChart *chart)
{
  guint kinds = 0;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        kinds |= TACTUS_EVENT_BIT (measure->events[i].kind);
    }

  return kinds;
}

TactusEvent
tactus_event_rewrite (const TactusEvent *old, const TactusEvent *wanted)
{
  g_autofree char *command = NULL;
  g_autofree char *text = NULL;
  TactusTjaLine line;
  TactusEvent event;

  if (old->text == NULL || !tactus_tja_line_split (old->text, &line))
    {
      event = tactus_event_copy (old);
      event.value = wanted->value;
      return event;
    }

  command = tactus_tja_event_dup_command (wanted);
  text = g_strdup_printf ("%.*s%s%s%s", (int) (line.name - old->text), old->text, command,
                          *line.value_end == '/' ? " " : "", line.value_end);
  event = tactus_tja_event_parse (text, -1);
  event.at = old->at;
  event.shares_line = old->shares_line;

  return event;
}

void
tactus_draft_put_event (TactusDraft *draft, TactusPosition position, const TactusEvent *event)
{
  GArray *events = tactus_draft_edit_events (draft, position.measure);

  for (guint i = events->len; event->kind != TACTUS_EVENT_OTHER && i-- > 0;)
    {
      TactusEvent *found = &g_array_index (events, TactusEvent, i);

      if (found->kind == event->kind && tactus_fraction_compare (found->at, position.at) == 0)
        {
          g_auto (TactusEvent) old = *found;

          *found = tactus_event_rewrite (&old, event);
          return;
        }
    }

  tactus_draft_add_event (draft, position, event);
}

void
tactus_draft_delete_event (TactusDraft *draft, guint measure, guint index)
{
  tactus_draft_remove_event (draft, measure, index);

  if (tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, measure)->form
          == TACTUS_MEASURE_SEAM
      && tactus_draft_edit_events (draft, measure)->len == 0)
    tactus_draft_remove_measure (draft, measure);
}

void
tactus_draft_delete_events (TactusDraft *draft, const GArray *events)
{
  for (guint i = events->len; i-- > 0;)
    {
      const TactusPlacedEvent *placed = &g_array_index (events, TactusPlacedEvent, i);

      tactus_draft_delete_event (draft, placed->position.measure, placed->index);
    }
}

void
tactus_draft_open_with_events (TactusDraft *draft,
                               guint measure,
                               const TactusEvent *events,
                               guint n_events)
{
  g_autofree TactusEvent *copies = g_new (TactusEvent, n_events);
  g_autoptr (TactusMeasure) seam = NULL;

  if (n_events == 0)
    return;

  for (guint i = 0; i < n_events; i++)
    {
      copies[i] = tactus_event_copy (&events[i]);
      copies[i].at = TACTUS_FRACTION (0, 1);
      copies[i].order = 0;
    }

  if (measure < tactus_draft_get_map (draft)->n_measures)
    {
      g_array_prepend_vals (tactus_draft_edit_events (draft, measure), copies, n_events);
      return;
    }

  seam = tactus_seam_new (copies, n_events);
  if (tactus_draft_get_song (draft)->family == TACTUS_FAMILY_TAIKO)
    tactus_draft_insert_measure (draft, measure, seam);
}
