/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/keys/tactus-slices.h"

/* In Classic mode the song is finished, and charting only decides which of its sounds the player
 * plays: a new note takes over a sound from the background, and a deleted one gives it back. */

/* Unless the song file says, it depends on the song as it was opened, so that a first cut does not
 * switch the mode on. */
gboolean tactus_editor_is_classic (TactusEditor *self);

/* The cues that a note at @time could take over, the best first. */
GPtrArray *tactus_classic_list_candidates (TactusEditor *editor, double time);

/* The one that a new note would take over, or NULL. */
const TactusCue *tactus_classic_choose (TactusEditor *editor, double time, guint preferred);

/* Makes the next candidate at the cursor the current sound. A note that is selected there changes
 * to it. */
gboolean tactus_classic_cycle (TactusEditor *editor, GError **error);

/* Finishes @draft with the selection @removed giving way to the notes @added, in such a way that
 * the song sounds the same, or refuses. The sound of an added note is only a preference. */
gboolean tactus_classic_replace_notes (TactusEditor *editor,
                                       const char *title,
                                       TactusDraft *draft,
                                       const GArray *removed,
                                       const GArray *added,
                                       GError **error);
