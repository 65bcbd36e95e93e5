/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-library.h"

/* What is remembered of a finding once its song is let go. */
typedef struct
{
  const TactusRule *rule;
  TactusSeverity severity;
  guint chart; /* within its file */
  TactusPlace place;
  const char *message;
  const char *where;
} TactusSurveyFinding;

/* What checking one file of a folder found. It never changes. */
typedef struct
{
  char *path;
  char *name;       /* from the folder down, for showing */
  char *failure;    /* why it could not be read, or NULL */
  GArray *findings; /* TactusSurveyFinding, the worst first */
  guint n_safe;     /* 0 for a file that must not be written */

  /*< private >*/
  GStringChunk *texts;
} TactusSurveyFile;

TactusSurveyFile *tactus_survey_file_new (const char *folder, const TactusLintResult *result);
TactusSurveyFile *tactus_survey_file_ref (const TactusSurveyFile *self);
void tactus_survey_file_unref (TactusSurveyFile *self);

/* The finding of the same rule in @chart that is most like @self, since the file may have been
 * edited. FALSE if there is none. */
gboolean tactus_survey_finding_find_again (const TactusSurveyFinding *self,
                                           const TactusReport *report,
                                           guint chart,
                                           guint *index);
