/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "lint/tactus-linter.h"

/* Signal "failed" (const char *message): a fix could not be applied. */
#define TACTUS_TYPE_ISSUES_PANEL (tactus_issues_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusIssuesPanel, tactus_issues_panel, TACTUS, ISSUES_PANEL, AdwBin)

/* @linter may be NULL. */
void tactus_issues_panel_set_linter (TactusIssuesPanel *self, TactusLinter *linter);

/* Adds next-issue, previous-issue, quick-fix, fix-all-like and fix-all-safe to the window. */
void tactus_issues_panel_add_actions (TactusIssuesPanel *self, GActionMap *window);
