/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"

/* An event of a chart. It is valid for as long as that version of the chart is. */
typedef struct
{
  TactusPosition position;
  guint index; /* in its measure */
  const TactusEvent *event;
} TactusPlacedEvent;

#define TACTUS_EVENT_BIT(kind) (1U << (kind))

/* The events of @kinds on @path from @from to @to, both included, as TactusPlacedEvent. */
GArray *tactus_events_list (const TactusTimeMap *map,
                            TactusPath path,
                            guint kinds,
                            TactusPosition from,
                            TactusPosition to);

/* The kinds of event that the chart has. */
guint tactus_events_find_kinds (const TactusChart *chart);

/* An event that says what @wanted does, with the comment or other members of @old. */
TactusEvent tactus_event_rewrite (const TactusEvent *old, const TactusEvent *wanted);

/* Rewrites the event of the same kind at @position, if a second would be pointless; else adds. */
void tactus_draft_put_event (TactusDraft *draft, TactusPosition position, const TactusEvent *event);

/* Like tactus_draft_remove_event(), and a seam goes with the last thing in it. Delete several from
 * the last to the first, as deleting shifts the indices. */
void tactus_draft_delete_event (TactusDraft *draft, guint measure, guint index);
void tactus_draft_delete_events (TactusDraft *draft, const GArray *events);

/* Puts copies before all else in @measure. After the chart's end they add no measure. */
void tactus_draft_open_with_events (TactusDraft *draft,
                                    guint measure,
                                    const TactusEvent *events,
                                    guint n_events);
