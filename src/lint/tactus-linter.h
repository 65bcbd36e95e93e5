/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-document.h"
#include "lint/tactus-issue.h"

#define TACTUS_NO_FINDING G_MAXUINT

/* Checks a document on another thread after each change. It is a GListModel of TactusIssue.
 *
 * Signal "changed": there is a new report, or another finding is current. */
#define TACTUS_TYPE_LINTER (tactus_linter_get_type ())
G_DECLARE_FINAL_TYPE (TactusLinter, tactus_linter, TACTUS, LINTER, GObject)

TactusLinter *tactus_linter_new (TactusDocument *document);

/* Checks again, because the files in the folder may have changed. */
void tactus_linter_refresh (TactusLinter *self);

/* Has sync checked for the charts whose audio is @name, as they write it. With a NULL @analysis, it
 * is checked for none. */
void
tactus_linter_set_analysis (TactusLinter *self, const char *name, const TactusAnalysis *analysis);

/* NULL until the first is ready. For a moment after an edit, it is of the version before. */
const TactusReport *tactus_linter_get_report (TactusLinter *self);

/* The finding last gone to, or else one in the cursor's measure, or TACTUS_NO_FINDING. */
guint tactus_linter_get_current (TactusLinter *self);

/* The first fix of the current finding, or NULL. */
const TactusFix *tactus_linter_get_quick_fix (TactusLinter *self);

/* Shows the finding's chart and path, moves the cursor there and selects its note. */
void tactus_linter_go_to (TactusLinter *self, guint index);

/* To the next finding, or the one before if @direction is negative, round and round. */
void tactus_linter_step (TactusLinter *self, int direction);

/* Each is one step of the history. */
gboolean tactus_linter_fix (TactusLinter *self, const TactusFix *fix, GError **error);
gboolean tactus_linter_fix_all_like (TactusLinter *self, const TactusFix *fix, GError **error);
gboolean tactus_linter_fix_all_safe (TactusLinter *self, GError **error);
