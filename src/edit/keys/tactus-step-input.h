/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* Places notes as the game's keys are pressed. Keys that are down together make a chord, which is
 * one step of history; when the last comes up, the cursor steps on. */
typedef struct _TactusStepInput TactusStepInput;

TactusStepInput *tactus_step_input_new (TactusEditor *editor);
void tactus_step_input_free (TactusStepInput *self);

gboolean tactus_step_input_has_chord (const TactusStepInput *self);

/* The key of a note that starts at the cursor takes it away. */
gboolean tactus_step_input_press (TactusStepInput *self, int lane, GError **error);
void tactus_step_input_release (TactusStepInput *self, int lane);
void tactus_step_input_release_all (TactusStepInput *self);

/* Moves the cursor a step, and with it the ends of the notes whose keys are down. */
gboolean tactus_step_input_stretch (TactusStepInput *self, int direction, GError **error);

/* Along with the song: a tap on the grid line nearest to @time, unless the lane is taken there. */
void tactus_step_input_play (TactusStepInput *self, int lane, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusStepInput, tactus_step_input_free)
