/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-diff.h"
#include "lint/tactus-report.h"

typedef enum
{
  TACTUS_FIX_ONE,
  TACTUS_FIX_ALL_LIKE,
  TACTUS_FIX_ALL_SAFE,
} TactusFixScope;

/* What fixing would do, worked out for the author to look at first. */
typedef struct
{
  char *title; /* of its step in the history */
  TactusSong *before;
  TactusSong *after;
  guint n_fixed;
  TactusDiff *diff; /* NULL until somebody makes it */
} TactusFixPlan;

/* @fix is one of @report's, or NULL for all safe ones. @options are those of @report. Any thread
 * may call it. */
TactusFixPlan *tactus_fix_plan_new (const TactusReport *report,
                                    const TactusLintOptions *options,
                                    const TactusFix *fix,
                                    TactusFixScope scope,
                                    GCancellable *cancellable,
                                    GError **error);
void tactus_fix_plan_free (TactusFixPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusFixPlan, tactus_fix_plan_free)
