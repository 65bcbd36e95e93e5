/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-issue.h"

struct _TactusIssue
{
  GObject parent_instance;
  TactusReport *report;
  guint index;
};

G_DEFINE_FINAL_TYPE (TactusIssue, tactus_issue, G_TYPE_OBJECT)

static guint changed_signal;

static void
tactus_issue_finalize (GObject *object)
{
  tactus_report_unref (TACTUS_ISSUE (object)->report);

  G_OBJECT_CLASS (tactus_issue_parent_class)->finalize (object);
}

static void
tactus_issue_class_init (TactusIssueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_issue_finalize;

  changed_signal = g_signal_new ("changed", TACTUS_TYPE_ISSUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tactus_issue_init (TactusIssue *self)
{
}

TactusIssue *
tactus_issue_new (const TactusReport *report, guint index)
{
  TactusIssue *self = g_object_new (TACTUS_TYPE_ISSUE, NULL);

  self->report = tactus_report_ref (report);
  self->index = index;

  return self;
}

void
tactus_issue_set_report (TactusIssue *self, const TactusReport *report)
{
  TactusReport *old = self->report;

  self->report = tactus_report_ref (report);
  tactus_report_unref (old);
  g_signal_emit (self, changed_signal, 0);
}

const TactusFinding *
tactus_issue_get_finding (TactusIssue *self)
{
  return tactus_report_get_finding (self->report, self->index);
}
