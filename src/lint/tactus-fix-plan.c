/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-fix-plan.h"

#include <glib/gi18n.h>

#include "lint/tactus-fix.h"

TactusFixPlan *
tactus_fix_plan_new (const TactusReport *report,
                     const TactusLintOptions *options,
                     const TactusFix *fix,
                     TactusFixScope scope,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (TactusFixPlan) self = g_new0 (TactusFixPlan, 1);

  self->before = tactus_song_ref (report->song);

  if (scope == TACTUS_FIX_ALL_SAFE)
    {
      g_autoptr (TactusReport) left =
          tactus_report_fix_safely (report, options, &self->n_fixed, cancellable, error);

      self->title = g_strdup (_ ("Apply Safe Fixes"));
      self->after = left != NULL ? tactus_song_ref (left->song) : NULL;
    }
  else if (scope == TACTUS_FIX_ALL_LIKE)
    {
      g_autoptr (GPtrArray) fixes = tactus_fixes_list_like (report, fix);

      self->title = g_strdup (_ ("Fix All Like This"));
      self->n_fixed = fixes->len;
      self->after = tactus_fixes_apply (fixes, report->song, error);
    }
  else
    {
      self->title = g_strdup (fix->title);
      self->n_fixed = 1;
      self->after = tactus_fix_apply (fix, report->song, error);
    }

  return self->after != NULL ? g_steal_pointer (&self) : NULL;
}

void
tactus_fix_plan_free (TactusFixPlan *self)
{
  g_clear_pointer (&self->after, tactus_song_unref);
  g_clear_pointer (&self->diff, tactus_diff_free);
  tactus_song_unref (self->before);
  g_free (self->title);
  g_free (self);
}
