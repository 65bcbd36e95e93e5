/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"
#include "edit/taiko/tactus-bar.h"

/* New bar lines through a taiko chart's notes and commands, which all keep their time. Each of
 * these works on the measures as the draft's map has them, so other edits of the same measures need
 * a draft of their own. */

/* The part from @position on becomes the next measure. Does nothing on a bar line. */
gboolean tactus_draft_split_measure (TactusDraft *draft, TactusPosition position, GError **error);
gboolean tactus_draft_merge_measures (TactusDraft *draft, guint first, GError **error);

/* These bar the chart anew up to the next #MEASURE, branch edge or Dan song. What is left over
 * there becomes a shorter measure. A NULL @signature removes the measure's own. */
gboolean tactus_draft_set_signature (TactusDraft *draft,
                                     guint measure,
                                     const TactusSignature *signature,
                                     GError **error);

/* To the bar line nearest to @target. */
gboolean tactus_draft_move_signature (TactusDraft *draft,
                                      TactusPath path,
                                      guint measure,
                                      TactusPosition target,
                                      GError **error);
