/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The findings of the workspace's linter, filtered and grouped. */
#define TACTUS_TYPE_ISSUES_PANEL (tactus_issues_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusIssuesPanel, tactus_issues_panel, TACTUS, ISSUES_PANEL, TactusPanel)
