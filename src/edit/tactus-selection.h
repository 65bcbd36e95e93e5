/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-note-iter.h"

/* Names a note in a way that outlives edits of other notes. */
typedef struct
{
  TactusPosition position;
  int lane;
  guint sound;
} TactusNoteKey;

/* A selection is a sorted GArray of TactusNoteKey. It does not change once it is shared. */

TactusNoteKey tactus_note_key (const TactusPlacedNote *placed);
int tactus_note_key_compare (const TactusNoteKey *a, const TactusNoteKey *b);

/* @notes is an array of TactusPlacedNote in any order, or NULL. */
GArray *tactus_selection_new (const GArray *notes);
gboolean tactus_selection_contains (const GArray *selection, const TactusPlacedNote *placed);

/* What is in one of the two but not in both, or in either. */
GArray *tactus_selection_toggle (const GArray *a, const GArray *b);
GArray *tactus_selection_unite (const GArray *a, const GArray *b);

/* The selected notes that @path plays, in chart order, as TactusPlacedNote. */
GArray *
tactus_selection_list_notes (const GArray *selection, const TactusTimeMap *map, TactusPath path);

GArray *tactus_placed_notes_new (void);
