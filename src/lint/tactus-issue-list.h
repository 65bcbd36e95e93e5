/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-report.h"

#define TACTUS_NO_ROW G_MAXUINT

/* Which findings an author wants to see. Zeroed, it lets all through. */
typedef struct
{
  guint hidden_severities; /* a bit for each */
  gboolean only_this_chart;
  gboolean only_fixable;
  GRegex *text; /* for the message, or the rule's name or summary; or NULL */
} TactusIssueFilter;

/* Takes @text as it stands, in any letter case. An empty one is no condition. */
void tactus_issue_filter_set_text (TactusIssueFilter *self, const char *text);
gboolean tactus_issue_filter_passes (const TactusIssueFilter *self,
                                     const TactusFinding *finding,
                                     guint this_chart);

typedef enum
{
  TACTUS_GROUPING_NONE,
  TACTUS_GROUPING_RULE,
  TACTUS_GROUPING_SEVERITY,
  TACTUS_GROUPING_CHART,
} TactusGrouping;

typedef struct
{
  char *key; /* the same in every report */
  char *title;
  TactusSeverity severity; /* the worst in it */
  gboolean is_collapsed;
  guint row;
  GArray *findings; /* their indices in the report */
} TactusIssueGroup;

typedef struct
{
  const TactusIssueGroup *group; /* for a heading; else NULL */
  guint finding;                 /* for a heading, its first */
} TactusIssueRowData;

/* The rows in which a report is shown. */
typedef struct
{
  TactusReport *report;
  GPtrArray *groups;
  GArray *rows; /* TactusIssueRowData */

  /*< private >*/
  guint *row_of_finding;
} TactusIssueList;

/* @collapsed is a set of groups' keys. */
TactusIssueList *tactus_issue_list_new (const TactusReport *report,
                                        const TactusIssueFilter *filter,
                                        guint this_chart,
                                        TactusGrouping grouping,
                                        GHashTable *collapsed);
void tactus_issue_list_free (TactusIssueList *self);

static inline const TactusIssueRowData *
tactus_issue_list_get_row (const TactusIssueList *self, guint row)
{
  return &g_array_index (self->rows, TactusIssueRowData, row);
}

/* The finding's row, or its heading if that is collapsed, or TACTUS_NO_ROW. */
guint tactus_issue_list_find (const TactusIssueList *self, guint finding);

/* The row that @row of @old has become. If it is gone, the next that is left takes its place. */
guint tactus_issue_list_follow (const TactusIssueList *self, const TactusIssueList *old, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusIssueList, tactus_issue_list_free)
