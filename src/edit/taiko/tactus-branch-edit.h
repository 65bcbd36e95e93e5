/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/taiko/tactus-branch.h"

/* Each returns the new song, with its balloon lists up to date and all its comments. */

/* Branches the measures from @first to @last, and as many more as keep every long note whole. */
TactusSong *tactus_branch_make (const TactusTimeMap *map, guint first, guint last, GError **error);

/* @condition is as #BRANCHSTART has it: "p,70,80". */
TactusSong *tactus_branch_set_condition (const TactusBranch *self,
                                         const TactusTimeMap *map,
                                         const char *condition,
                                         GError **error);

/* Replaces the path @to, or adds it. */
TactusSong *tactus_branch_copy_path (const TactusBranch *self,
                                     const TactusTimeMap *map,
                                     TactusPath from,
                                     TactusPath to,
                                     GError **error);
TactusSong *tactus_branch_add_missing_paths (const TactusBranch *self,
                                             const TactusTimeMap *map,
                                             TactusPath from,
                                             GError **error);
TactusSong *tactus_branch_dissolve (const TactusBranch *self,
                                    const TactusTimeMap *map,
                                    TactusPath kept,
                                    GError **error);
