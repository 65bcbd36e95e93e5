/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"

/* A stretch between two commands that switch something on and off. Its kind is that of the first:
 * TACTUS_EVENT_GOGO_START or TACTUS_EVENT_BARLINE_OFF. */
typedef struct
{
  TactusPosition from;
  TactusPosition to;
} TactusSpan;

/* The TactusSpan of @path, cut to the measures from @first to before @end. */
GArray *tactus_spans_list (const TactusTimeMap *map,
                           TactusPath path,
                           TactusEventKind kind,
                           guint first,
                           guint end);
gboolean tactus_spans_find (const TactusTimeMap *map,
                            TactusPath path,
                            TactusEventKind kind,
                            TactusPosition position,
                            TactusSpan *span);

/* Switches it on or off within @span, and leaves it as it was elsewhere and on other paths. */
void tactus_draft_set_span (TactusDraft *draft,
                            TactusPath path,
                            TactusEventKind kind,
                            TactusSpan span,
                            gboolean is_on);
