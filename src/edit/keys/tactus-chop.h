/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* Many cuts at once, in the editor's range or else wherever @sound plays. Each is one step. */

/* At every line of the snap, except between two silent parts. */
gboolean tactus_editor_chop_to_grid (TactusEditor *self, guint sound, GError **error);

/* @onsets are seconds in the sound's file, in order. Cuts go to the nearest line of the snap, or
 * else to the last EZ2 tick that leaves the attack whole. */
gboolean tactus_editor_chop_at_onsets (TactusEditor *self,
                                       guint sound,
                                       const double *onsets,
                                       guint n_onsets,
                                       gboolean snaps,
                                       GError **error);
