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

/* The draft's version of the event that @fix is for. Fails if another fix has taken it away. */
TactusEvent *tactus_fix_edit_event (TactusDraft *draft, const TactusFix *fix, GError **error);

/* Makes @event say @line, in its place. */
void tactus_event_set_line (TactusEvent *event, const char *line);

/* Puts the branch command @event where the event at @index of @measure stands. Those above it go
 * with it, into a seam. */
void
tactus_draft_insert_seam (TactusDraft *draft, guint measure, guint index, const TactusEvent *event);

/* Writes the measure without the cells in @dropped, an ascending array of guint, and with @n_added
 * more at its end. */
void tactus_draft_recount_cells (TactusDraft *draft,
                                 guint measure,
                                 const GArray *dropped,
                                 guint n_added);

/* How many symbols the measure is written with; 1 for a comma alone. */
guint tactus_measure_count_symbols (const TactusMeasure *self);

/* Whether an event of @kinds stands after the measure's first symbol. */
gboolean tactus_measure_has_late_event (const TactusMeasure *self, guint kinds);

/* TactusFixFuncs for the finding's event or note. A value is the fix's text. */
gboolean tactus_fix_set_value (TactusDraft *draft, const TactusFix *fix, GError **error);
gboolean tactus_fix_remove_event (TactusDraft *draft, const TactusFix *fix, GError **error);
gboolean tactus_fix_remove_note (TactusDraft *draft, const TactusFix *fix, GError **error);

/* Offers an end symbol in the last free cell before @end, on the finding's path. */
void tactus_check_offer_end (const TactusCheck *self,
                             TactusFinding *finding,
                             const char *title,
                             TactusPosition end);

/* The symbol that begins @placed, on @path. */
TactusPlace
tactus_check_at_head (const TactusCheck *self, TactusPath path, const TactusPlacedNote *placed);

/* The first @most numbers among any other text, also those in full-width digits. Returns how many.
 */
guint tactus_find_numbers (const char *text, double *numbers, guint most);
