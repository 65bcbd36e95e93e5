/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"
#include "model/tactus-marks.h"

/* Edits of a keys draft's lines, BGA events and other entries that stay in the chart's extra
 * members. Each entry keeps the members that we do not know. */

/* A chart with the usual lines first gets them written out, up to its end. */
gboolean tactus_draft_toggle_line (TactusDraft *draft, TactusPosition position, GError **error);

/* Back to a line every four beats; or with @are_hidden, to none at all. */
void tactus_draft_reset_lines (TactusDraft *draft, gboolean are_hidden);

/* @old, one of the map's chart or NULL, gives way to the position, track and name of @wanted. Its
 * index is filled in. A new event replaces the one in its way; a moved one is refused. */
gboolean tactus_draft_put_bga (TactusDraft *draft,
                               const TactusBgaEvent *old,
                               TactusBgaEvent *wanted,
                               GError **error);

/* The header keeps their files. */
void tactus_draft_delete_bga (TactusDraft *draft, const TactusBgaEvent *events, guint n_events);

/* Makes scroll events of the old scroll records. Returns how many there were. */
guint tactus_draft_adopt_old_scrolls (TactusDraft *draft);

/* Sinks @value; NULL removes the member of the chart's root. */
void tactus_draft_set_root_member (TactusDraft *draft, const char *name, GVariant *value);
