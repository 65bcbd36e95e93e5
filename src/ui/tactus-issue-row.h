/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "lint/tactus-issue.h"

/* Signal "fix" (const TactusFix *fix): one of its buttons was clicked. */
#define TACTUS_TYPE_ISSUE_ROW (tactus_issue_row_get_type ())
G_DECLARE_FINAL_TYPE (TactusIssueRow, tactus_issue_row, TACTUS, ISSUE_ROW, GtkBox)

/* @issue may be NULL. */
void tactus_issue_row_set_issue (TactusIssueRow *self, TactusIssue *issue);

/* Gives @image the severity's icon and colour. */
void tactus_show_severity (GtkImage *image, TactusSeverity severity);
