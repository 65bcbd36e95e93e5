/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-event-edit.h"
#include "lint/tactus-check.h"

/* What the rules about a taiko chart's measures have in common. */

#define TACTUS_COMMAND_EVENTS                                                                      \
  (~(TACTUS_EVENT_BIT (TACTUS_EVENT_LAYOUT) | TACTUS_EVENT_BIT (TACTUS_EVENT_HEADER)))

typedef void (*TactusEventCheck) (TactusCheck *check, guint measure, const TactusEvent *event);

/* In file order. @kinds holds TACTUS_EVENT_BIT()s. */
void tactus_check_each_event (TactusCheck *self, guint kinds, TactusEventCheck func);

/* An error is only a warning unless the author chose one of @sufferers. */
void tactus_check_soften (const TactusCheck *self, TactusFinding *finding, TactusTargets sufferers);

/* How many symbols the measure is written with; 1 for a comma alone. */
guint tactus_measure_count_symbols (const TactusMeasure *self);

/* Whether an event of @kinds stands after the measure's first symbol. */
gboolean tactus_measure_has_late_event (const TactusMeasure *self, guint kinds);

/* The symbol that begins @placed, on @path. */
TactusPlace
tactus_check_at_head (const TactusCheck *self, TactusPath path, const TactusPlacedNote *placed);
