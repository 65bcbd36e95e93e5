/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-survey-file.h"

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
