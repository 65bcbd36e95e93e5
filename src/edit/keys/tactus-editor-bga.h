/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"
#include "model/tactus-marks.h"

/* Edits of one BGA event of the editor's chart, each one step. */

/* Untranslated. */
extern const char *const tactus_bga_track_names[TACTUS_N_BGA_TRACKS];

/* Its file, or else that it has none. */
char *tactus_bga_event_dup_label (const TactusBgaEvent *event);

/* See tactus_draft_put_bga(). The cursor goes with the event. */
gboolean tactus_editor_change_bga (TactusEditor *self,
                                   const TactusBgaEvent *old,
                                   TactusBgaEvent *wanted,
                                   GError **error);
gboolean tactus_editor_delete_bga (TactusEditor *self, const TactusBgaEvent *event, GError **error);
