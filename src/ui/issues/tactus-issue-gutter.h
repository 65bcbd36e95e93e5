/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtksourceview/gtksource.h>

#include "lint/tactus-report.h"

/* Marks the lines of the source pane that have findings, with their messages as tooltips. */
#define TACTUS_TYPE_ISSUE_GUTTER (tactus_issue_gutter_get_type ())
G_DECLARE_FINAL_TYPE (TactusIssueGutter,
                      tactus_issue_gutter,
                      TACTUS,
                      ISSUE_GUTTER,
                      GtkSourceGutterRenderer)

/* It belongs to @view. */
TactusIssueGutter *tactus_issue_gutter_add (GtkSourceView *view);

/* @report may be NULL. */
void tactus_issue_gutter_set_report (TactusIssueGutter *self, const TactusReport *report);
