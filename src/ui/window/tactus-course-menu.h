/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/workspace/tactus-workspace.h"

/* The chart switcher's section for adding, comparing and deleting a TJA file's courses. */
GMenuModel *tactus_course_menu_new (const TactusEditorState *state);

/* The window action that it needs. */
void tactus_course_actions_add (GActionMap *window, TactusWorkspace *workspace);
