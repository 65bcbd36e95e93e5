/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/keys/tactus-hearing.h"
#include "edit/tactus-editor-notes.h"

/* Cutting the sounds of a keys chart into slices. A cut is a background note that continues its
 * sound. No edit here changes how the song sounds, and each is one step. */

/* An array of TactusPlacedNote that own their extras. */
GArray *tactus_owned_notes_new (void);
void tactus_owned_notes_add (GArray *notes, const TactusPlacedNote *placed);

/* The note that gives @cue its velocity and pan: the first on a lane, or else in the background. */
gboolean
tactus_cue_find_note (const TactusCue *cue, const TactusTimeMap *map, TactusPlacedNote *found);

/* A background note at @position that plays on where @cue has got to. It owns its extra. */
TactusPlacedNote
tactus_cue_make_cut (const TactusCue *cue, const TactusTimeMap *map, TactusPosition position);

/* The note of the slice of @sound that plays at @time. */
gboolean tactus_editor_find_slice (TactusEditor *self,
                                   guint sound,
                                   double time,
                                   TactusPlacedNote *found,
                                   GError **error);

gboolean
tactus_editor_cut (TactusEditor *self, guint sound, TactusPosition position, GError **error);

/* Removes those of @notes that are cuts and join two parts that sound alike. Fails if none is. */
gboolean tactus_editor_heal (TactusEditor *self, const GArray *notes, GError **error);

/* Moves the start of a slice, keyed or not, within the slices on its two sides. */
gboolean tactus_editor_move_cut (TactusEditor *self,
                                 const TactusPlacedNote *cut,
                                 TactusPosition to,
                                 GError **error);

/* Has @lane play the slice of @note. The lane may be the background. */
gboolean tactus_editor_key_slice (TactusEditor *self,
                                  const TactusPlacedNote *note,
                                  int lane,
                                  GError **error);
