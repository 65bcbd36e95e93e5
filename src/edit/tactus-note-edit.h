/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"
#include "edit/tactus-selection.h"

/* A long note if @end is after @start, which may be given in either order. A taiko kind that is
 * not long ignores @end. */
TactusPlacedNote
tactus_placed_note_new (const TactusNote *note, TactusPosition start, TactusPosition end);

void tactus_placed_note_set_end (TactusPlacedNote *placed, TactusPosition end);

/* Where the last of some TactusPlacedNote ends, or @earliest if that is later. */
TactusPosition tactus_placed_notes_find_end (const GArray *notes, TactusPosition earliest);

/* Fails if two of @notes are in each other's way. */
gboolean tactus_placed_notes_check (const GArray *notes, const TactusTimeMap *map, GError **error);

void tactus_draft_add_end_symbol (TactusDraft *draft, TactusPosition position);

/* Every edit of notes comes down to this: the selection @removed gives way to the TactusPlacedNote
 * in @added, on @path. Either may be NULL.
 *
 * Taiko notes in the way are removed. A key note in the way would lose its sound, so that is
 * refused. */
gboolean tactus_draft_replace_notes (TactusDraft *draft,
                                     TactusPath path,
                                     const GArray *removed,
                                     const GArray *added,
                                     GError **error);
