/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"
#include "edit/tactus-note-edit.h"

/* Edits of notes on the editor's chart and path, each one step. */

/* The selected notes, as TactusPlacedNote in chart order. */
GArray *tactus_editor_list_selected (TactusEditor *self);

/* The notes that start from @from to @to, both included, in either order. */
GArray *tactus_editor_list_between (TactusEditor *self, TactusPosition from, TactusPosition to);

/* The range's ends in order. Returns FALSE if there is none, and both are the cursor. */
gboolean tactus_editor_get_range (TactusEditor *self, TactusPosition *from, TactusPosition *to);

/* Like selected text, a range stops short of the note at its far end. */
GArray *tactus_editor_list_in_range (TactusEditor *self);

/* The notes that start from @from to before @to. */
GArray *tactus_editor_list_up_to (TactusEditor *self, TactusPosition from, TactusPosition to);

/* Selects what was added. See tactus_draft_replace_notes(), and for Classic mode
 * tactus_classic_replace_notes(). */
gboolean tactus_editor_replace_notes (TactusEditor *self,
                                      const char *title,
                                      const GArray *removed,
                                      const GArray *added,
                                      GError **error);

/* A new note of @kind. A roll or balloon that is given no length lasts a beat. */
TactusPlacedNote tactus_editor_make_note (TactusEditor *self,
                                          guint8 kind,
                                          int lane,
                                          TactusPosition start,
                                          TactusPosition end);
gboolean
tactus_editor_put_note (TactusEditor *self, const TactusPlacedNote *placed, GError **error);

gboolean tactus_editor_delete_notes (TactusEditor *self, const GArray *selection, GError **error);

/* By @distance whole notes, and by @columns lanes to the right. */
gboolean tactus_editor_move_selection (TactusEditor *self,
                                       TactusFraction distance,
                                       int columns,
                                       GError **error);

/* Moves the ends of the selected notes that can be long. */
gboolean
tactus_editor_resize_selection (TactusEditor *self, TactusFraction distance, GError **error);

/* The shown lanes count from the left, and the background comes after the last. */
int tactus_editor_get_column (TactusEditor *self, int lane);
int tactus_editor_get_lane_of_column (TactusEditor *self, int column);
