/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* Not during a gesture, even a suspended one. */
gboolean tactus_editor_can_fork (TactusEditor *self);

/* An editor with the same state and history, which another thread may use. */
TactusEditor *tactus_editor_fork (TactusEditor *self);

/* Takes the state and history of @fork, and announces @what. */
void tactus_editor_join (TactusEditor *self, TactusEditor *fork, TactusChange what);
