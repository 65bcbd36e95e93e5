/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "lint/tactus-issue-list.h"

/* Scrolls through a list's rows. It has widgets only for those in sight, where a GtkListView would
 * make and update two hundred after every edit.
 *
 * Signal "chosen" (guint row, TactusChoice how). */
#define TACTUS_TYPE_ISSUE_VIEW (tactus_issue_view_get_type ())
G_DECLARE_FINAL_TYPE (TactusIssueView, tactus_issue_view, TACTUS, ISSUE_VIEW, GtkWidget)

typedef enum
{
  TACTUS_CHOICE_ARROWED,
  TACTUS_CHOICE_CLICKED,
  TACTUS_CHOICE_OPENED, /* by Enter, a double click or its button */
} TactusChoice;

GtkAdjustment *tactus_issue_view_get_adjustment (TactusIssueView *self);

/* Takes @list. The row at the top stays there, and the selected one selected. */
void tactus_issue_view_set_list (TactusIssueView *self, TactusIssueList *list);

/* NULL at first. */
const TactusIssueList *tactus_issue_view_get_list (TactusIssueView *self);

/* @row may be TACTUS_NO_ROW. */
void tactus_issue_view_select (TactusIssueView *self, guint row);
guint tactus_issue_view_get_selected (TactusIssueView *self);
void tactus_issue_view_reveal_selected (TactusIssueView *self);
