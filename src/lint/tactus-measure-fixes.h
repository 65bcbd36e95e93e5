/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-check.h"

/* What the fixes to a taiko chart's measures have in common. */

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

/* TactusFixFuncs for the finding's event or note. A value is the fix's text. */
gboolean tactus_fix_set_value (TactusDraft *draft, const TactusFix *fix, GError **error);
gboolean tactus_fix_remove_event (TactusDraft *draft, const TactusFix *fix, GError **error);
gboolean tactus_fix_remove_note (TactusDraft *draft, const TactusFix *fix, GError **error);

/* Offers an end symbol in the last free cell before @end, on the finding's path. */
void tactus_check_offer_end (const TactusCheck *self,
                             TactusFinding *finding,
                             const char *title,
                             TactusPosition end);
