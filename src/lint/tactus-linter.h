/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"
#include "lint/tactus-fix-plan.h"
#include "lint/tactus-issue-list.h"

/* Checks a document on another thread after each change.
 *
 * Signal "changed": there is a new report.
 * Signal "moved": another finding is current.
 * Signal "visited" (const TactusFinding *finding): the author has gone to it. */
#define TACTUS_TYPE_LINTER (tactus_linter_get_type ())
G_DECLARE_FINAL_TYPE (TactusLinter, tactus_linter, TACTUS, LINTER, GObject)

TactusLinter *tactus_linter_new (TactusDocument *document, TactusTargets targets);
void tactus_linter_set_targets (TactusLinter *self, TactusTargets targets);

/* Checks again, because the files in the folder may have changed. */
void tactus_linter_refresh (TactusLinter *self);

/* Has sync checked for the charts whose audio is @name, as they write it. With a NULL @analysis, it
 * is checked for none. */
void
tactus_linter_set_analysis (TactusLinter *self, const char *name, const TactusAnalysis *analysis);

/* NULL until the first is ready. For a moment after an edit, it is of the version before. */
const TactusReport *tactus_linter_get_report (TactusLinter *self);

/* To change in place. Stepping passes over the findings that it hides. */
TactusIssueFilter *tactus_linter_get_filter (TactusLinter *self);

/* The finding last gone to, or else one in the cursor's measure; TACTUS_NO_FINDING or NULL. */
guint tactus_linter_get_current (TactusLinter *self);
const TactusFinding *tactus_linter_get_current_finding (TactusLinter *self);

/* Shows the finding's chart and path, moves the cursor there and selects its note. */
void tactus_linter_go_to (TactusLinter *self, guint index);

/* To the next finding, or the one before if @direction is negative, round and round. */
void tactus_linter_step (TactusLinter *self, int direction);

/* To the next that has a fix. Returns whether there is one. */
gboolean tactus_linter_step_to_fixable (TactusLinter *self);

/* Makes a plan and its diff on another thread. The arguments are tactus_fix_plan_new()'s, and
 * @report is the linter's or an earlier one. It fails if the song has changed since. */
void tactus_linter_propose_async (TactusLinter *self,
                                  const TactusReport *report,
                                  const TactusFix *fix,
                                  TactusFixScope scope,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer data);
TactusFixPlan *tactus_linter_propose_finish (GAsyncResult *result, GError **error);

/* Each is one step of the history. What was made for another version of the song is refused. */
gboolean tactus_linter_accept (TactusLinter *self, const TactusFixPlan *plan, GError **error);
gboolean tactus_linter_fix (TactusLinter *self, const TactusFix *fix, GError **error);
void tactus_linter_ignore (TactusLinter *self, const char *rule, gboolean is_ignored);
