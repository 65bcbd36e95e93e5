/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/workspace/tactus-workspace.h"

/* Which sounds have a waveform strip. The user's choices are kept in the settings, by folder. */

/* The sounds, as guint: those that the user chose, then the long ones, then those that are sliced.
 */
GArray *tactus_strips_list (TactusWorkspace *workspace);
gboolean tactus_strips_has (TactusWorkspace *workspace, guint sound);
void tactus_strips_choose (TactusWorkspace *workspace, guint sound, gboolean has_strip);

/* The old name keeps its choice too, since the renaming may never be saved. */
void tactus_strips_rename (TactusWorkspace *workspace, const char *name, const char *new_name);
