/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "edit/taiko/tactus-branch.h"
#include "ui/workspace/tactus-workspace.h"

/* Edits a branch's condition as its controls change, in one undo step. */
#define TACTUS_TYPE_BRANCH_POPOVER (tactus_branch_popover_get_type ())
G_DECLARE_FINAL_TYPE (TactusBranchPopover,
                      tactus_branch_popover,
                      TACTUS,
                      BRANCH_POPOVER,
                      GtkPopover)

GtkWidget *tactus_branch_popover_new (TactusWorkspace *workspace, const TactusBranch *branch);
