/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-finding.h"
#include "ui/window/tactus-tabs.h"

/* Points at the header that @finding is about: at its line if the source pane is showing or the
 * sidebar has no row for it (but never in place of the list of issues), and else at that row. A
 * source pane that is showing also goes to the line of an event. The keyboard stays where it is. */
void
tactus_issue_show_header (const TactusFinding *finding, TactusTabs *sidebar, TactusTabs *drawer);

/* Opens the source pane at its line, if it has one. @finding may be NULL. */
void tactus_issue_show_line (const TactusFinding *finding, TactusTabs *drawer);
