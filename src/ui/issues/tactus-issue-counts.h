/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "lint/tactus-linter.h"

/* How many findings there are of each severity, for a button in the header bar. */
#define TACTUS_TYPE_ISSUE_COUNTS (tactus_issue_counts_get_type ())
G_DECLARE_FINAL_TYPE (TactusIssueCounts, tactus_issue_counts, TACTUS, ISSUE_COUNTS, GtkBox)

/* @linter may be NULL. */
void tactus_issue_counts_set_linter (TactusIssueCounts *self, TactusLinter *linter);
