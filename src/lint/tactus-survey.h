/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-survey-item.h"

typedef struct
{
  const TactusRule *rule;
  guint count;
} TactusRuleCount;

/* One pass over a folder, on other threads. Only the first two members may be read while it runs,
 * and those atomically. */
typedef struct
{
  int n_done;
  int n_files; /* 0 until they are listed */

  GPtrArray *files; /* TactusSurveyFile, those with a finding or a failure */
  GArray *rules;    /* TactusRuleCount, the commonest first */
  guint counts[TACTUS_N_SEVERITIES];
  guint n_failed;
  guint n_fixable;       /* files */
  TactusTargets targets; /* those that played a part */
  guint n_changed;       /* files that were saved with fixes */

  /*< private >*/
  char *folder;
  GStrv paths;
  TactusLibraryOptions options;
} TactusSurvey;

/* Checks the charts below @folder; or, with @to_fix, gives only those files their safe fixes.
 * @callback comes even after a cancel, and the survey then holds what was done until that. */
TactusSurvey *tactus_survey_start (const char *folder,
                                   const char *const *to_fix,
                                   TactusTargets targets,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
TactusSurvey *tactus_survey_ref (TactusSurvey *self);
void tactus_survey_unref (TactusSurvey *self);

/* A TactusSurveyItem for each file that passes: the unreadable, then the worst first. */
GPtrArray *tactus_survey_list_files (const TactusSurvey *self, const TactusSurveyFilter *filter);

/* The files that have safe fixes, but for those in @spared, which are counted in @n_spared. */
GStrv
tactus_survey_list_fixable (const TactusSurvey *self, const char *const *spared, guint *n_spared);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSurvey, tactus_survey_unref)
