/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-linter.h"
#include "ui/window/tactus-window.h"

/* Shows what a fix would change, and applies it if the author agrees. It is about the linter's
 * current finding, unless its scope is all safe fixes. */
#define TACTUS_TYPE_FIX_DIALOG (tactus_fix_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TactusFixDialog, tactus_fix_dialog, TACTUS, FIX_DIALOG, AdwWindow)

void tactus_fix_dialog_show (TactusWindow *window, TactusFixScope scope);

/* Ignores @rule for the window's song, and offers to undo that. */
void tactus_window_ignore_rule (TactusWindow *window, const TactusRule *rule);
