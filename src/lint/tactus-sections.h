/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/taiko/tactus-branch.h"
#include "lint/tactus-check.h"

/* How a path ends. */
typedef struct
{
  TactusPath path;
  TactusPathRange range;
  double time;
  TactusState state;
} TactusPathExit;

/* A branch, with its paths in the order of the file. */
typedef struct
{
  const TactusBranch *branch;
  TactusPathExit exits[TACTUS_N_PATHS];
  guint n_exits;
  gboolean has_sequel; /* notes follow it */
} TactusSection;

typedef void (*TactusSectionCheck) (TactusCheck *check, const TactusSection *section);

/* Passes over tangled branches and those without a path. */
void tactus_check_each_section (TactusCheck *check, TactusSectionCheck func);

/* The branch command of the seam at @index. */
TactusPlace tactus_check_at_seam (const TactusCheck *check, guint index, TactusPath path);

/* Whether any result meets the condition for @path. */
gboolean tactus_branch_can_choose (const TactusBranch *branch, TactusPath path);

/* At the end of what is written above @measure, which must not be the first. */
const TactusState *tactus_time_map_get_state_before (const TactusTimeMap *map, guint measure);
