/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* Gives two buttons of the Issues panel their menus, which are built at each click: the targets,
 * and the view's options with the rules that the song ignores. */
void tactus_issue_menus_attach (GtkMenuButton *targets, GtkMenuButton *more);

/* A sentence on what a song without findings was checked for. */
char *tactus_issue_menus_describe_check (const TactusSong *song, const char *targets);
