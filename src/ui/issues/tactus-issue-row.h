/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "lint/tactus-issue-list.h"

/* A finding or a group's heading, on one line. Its button activates "list.show-fixes" with the
 * row's number. */
#define TACTUS_TYPE_ISSUE_ROW (tactus_issue_row_get_type ())
G_DECLARE_FINAL_TYPE (TactusIssueRow, tactus_issue_row, TACTUS, ISSUE_ROW, GtkBox)

void tactus_issue_row_show (TactusIssueRow *self,
                            const TactusIssueList *list,
                            guint row,
                            gboolean is_selected);
