/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-measure-copy.h"

#include "formats/tja/tactus-tja-line.h"

TactusMeasure *
tactus_measure_copy_bare (const TactusMeasure *measure, TactusEventFilter filter)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (TactusEvent));
  gboolean needs_symbols = FALSE;
  TactusMeasure *copy;

  for (guint i = 0; i < measure->n_events; i++)
    {
      const TactusEvent *event = &measure->events[i];
      g_autofree char *command = NULL;
      TactusEvent bare;

      if (event->kind == TACTUS_EVENT_LAYOUT || tactus_event_is_branching (event)
          || (filter != NULL && !filter (event)))
        continue;

      command = tactus_tja_event_dup_command (event);
      bare = tactus_tja_event_parse (command, -1);
      bare.at = event->at;
      needs_symbols |= event->at.num > 0;
      g_array_append_val (events, bare);
    }

  if (measure->form == TACTUS_MEASURE_SEAM)
    return events->len > 0 ? tactus_seam_new ((TactusEvent *) events->data, events->len) : NULL;

  copy = tactus_measure_new (measure->notes, filter == NULL ? measure->n_notes : 0,
                             (TactusEvent *) events->data, events->len);
  copy->division = filter == NULL ? measure->division : (guint) needs_symbols;

  return copy;
}
