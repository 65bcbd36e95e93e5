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

/* Zeroed, it lets everything through. */
typedef struct
{
  gboolean hides[TACTUS_N_SEVERITIES];
  const char *rule; /* a name from the rule tables, or NULL for any */
} TactusSurveyFilter;

gboolean tactus_survey_filter_passes (const TactusSurveyFilter *filter,
                                      const TactusSurveyFinding *finding);

/* A file or one of its findings, in a list. */
#define TACTUS_TYPE_SURVEY_ITEM (tactus_survey_item_get_type ())
G_DECLARE_FINAL_TYPE (TactusSurveyItem, tactus_survey_item, TACTUS, SURVEY_ITEM, GObject)

struct _TactusSurveyItem
{
  GObject parent_instance;
  TactusSurveyFile *file;
  const TactusSurveyFinding *finding; /* NULL for the file itself */
  TactusSurveyFilter filter;
  guint counts[TACTUS_N_SEVERITIES]; /* of the file's findings that pass the filter */
};

/* NULL if nothing of the file passes. One that could not be read passes with the errors. */
TactusSurveyItem *tactus_survey_item_new (const TactusSurveyFile *file,
                                          const TactusSurveyFilter *filter);

/* NULL unless it is a file with findings. */
GListModel *tactus_survey_item_list_findings (TactusSurveyItem *self);
