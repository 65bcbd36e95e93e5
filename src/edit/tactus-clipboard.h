/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* What is copied is plain text: TJA measures from a taiko chart, and a small bmson from a keys
 * chart. It holds the selected notes, or else those of the range, and the range's commands. */

gboolean tactus_editor_can_copy (TactusEditor *self);
char *tactus_editor_copy (TactusEditor *self, GError **error);

/* Removes what copying takes. */
gboolean tactus_editor_cut_out (TactusEditor *self, const char *title, GError **error);

/* Puts @text in the chart from @position on, by beats, and selects its notes. A range replaces the
 * notes under it; picked notes are laid over them. */
gboolean tactus_editor_paste (TactusEditor *self,
                              const char *title,
                              const char *text,
                              TactusPosition position,
                              GError **error);

/* Pastes a copy after the range, or else on the first beat after the selection. */
gboolean tactus_editor_duplicate (TactusEditor *self, const char *title, GError **error);
