/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "lint/tactus-finding.h"
#include "lint/tactus-lint-options.h"

#define TACTUS_NO_FINDING G_MAXUINT

/* Everything that the rules find in one version of a song. It never changes, so any thread may make
 * or read one. */
typedef struct TactusReport
{
  TactusSong *song;
  GPtrArray *findings; /* TactusFinding, by chart and place */
  guint counts[TACTUS_N_SEVERITIES];
  guint n_safe; /* findings that have a safe fix */

  /*< private >*/
  struct TactusReport *whole; /* the owner of the findings, if that is another */
} TactusReport;

/* @options may be NULL. Returns NULL if it was cancelled. */
TactusReport *tactus_report_new (const TactusSong *song,
                                 const TactusLintOptions *options,
                                 GCancellable *cancellable);

/* The findings of one chart. */
TactusReport *tactus_report_new_part (const TactusReport *whole, guint chart);
TactusReport *tactus_report_ref (const TactusReport *self);
void tactus_report_unref (TactusReport *self);

static inline const TactusFinding *
tactus_report_get_finding (const TactusReport *self, guint index)
{
  return g_ptr_array_index (self->findings, index);
}

/* The one that says the same as @finding, which is another report's; or TACTUS_NO_FINDING. */
guint tactus_report_find (const TactusReport *self, const TactusFinding *finding);

/* The first that is not before that measure, or the number of findings. Those without a position
 * count as the first measure's. */
guint tactus_report_find_measure (const TactusReport *self, guint chart, guint measure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusReport, tactus_report_unref)
