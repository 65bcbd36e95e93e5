/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-report.h"

/* One row of a list of findings. It outlives reports, so that a view keeps its place while the
 * author edits.
 *
 * Signal "changed": the row has another finding. */
#define TACTUS_TYPE_ISSUE (tactus_issue_get_type ())
G_DECLARE_FINAL_TYPE (TactusIssue, tactus_issue, TACTUS, ISSUE, GObject)

TactusIssue *tactus_issue_new (const TactusReport *report, guint index);
void tactus_issue_set_report (TactusIssue *self, const TactusReport *report);
const TactusFinding *tactus_issue_get_finding (TactusIssue *self);
