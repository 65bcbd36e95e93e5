/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* Untranslated. */
extern const char *const tactus_path_names[TACTUS_N_PATHS];

/* The measures after a path's command, up to the seam that ends it. */
typedef struct
{
  guint first; /* 0 if the path is missing */
  guint end;
} TactusPathRange;

/* One #BRANCHSTART and its paths. It borrows from the time map. */
typedef struct
{
  const TactusEvent *event;
  guint start; /* the measure that holds the event */
  guint end;   /* the seam that closes it, or the number of measures */
  TactusPathRange paths[TACTUS_N_PATHS];
  gboolean is_tangled; /* a path is written twice, or one of its commands stands within a measure */
} TactusBranch;

/* An array of TactusBranch in file order. */
GArray *tactus_branches_list (const TactusTimeMap *map);

/* The branch that holds @measure, or else the one that @path skips to get there. */
gboolean
tactus_branch_find (const TactusTimeMap *map, TactusPath path, guint measure, TactusBranch *found);

/* @wanted if the branch has it, else the first that it has. With no paths at all, @wanted. */
TactusPath tactus_branch_choose_path (const TactusBranch *self, TactusPath wanted);

double tactus_branch_get_time (const TactusBranch *self, const TactusTimeMap *map);

/* The path is chosen a measure before the branch. */
double tactus_branch_get_judging_time (const TactusBranch *self,
                                       const TactusTimeMap *map,
                                       TactusPath path);

/* What is counted, in lower case: "p", "r", "s" or a simulator's own. */
char *tactus_branch_dup_type (const TactusBranch *self);

/* The condition for people, such as "Accuracy: Expert 70, Master 80" or "Always Master". */
char *tactus_branch_describe (const TactusBranch *self);
