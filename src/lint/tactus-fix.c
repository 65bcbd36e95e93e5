/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-fix.h"

#include <glib/gi18n.h>

#include "model/tactus-error.h"

/* One fix can bring the next finding to light. */
#define MAX_FIX_ROUNDS 8

static const TactusFix *
get_fix (const GPtrArray *fixes, guint index)
{
  return g_ptr_array_index (fixes, index);
}

/* Applies the fixes of one chart that end before @n_left, and counts them off. */
static TactusSong *
fix_last_chart (const GPtrArray *fixes, guint *n_left, const TactusSong *song, GError **error)
{
  guint chart = get_fix (fixes, *n_left - 1)->finding->chart;
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);

  while (*n_left > 0 && get_fix (fixes, *n_left - 1)->finding->chart == chart)
    {
      const TactusFix *fix = get_fix (fixes, --*n_left);

      if (!fix->apply (draft, fix, error))
        return NULL;
    }

  return tactus_draft_finish (draft, error);
}

gboolean
tactus_fix_check_fresh (const TactusSong *checked, const TactusSong *song, GError **error)
{
  if (checked != song)
    tactus_fail (error, TACTUS_ERROR_REFUSED,
                 _ ("The chart has changed since this issue was found"));

  return checked == song;
}

TactusSong *
tactus_fixes_apply (const GPtrArray *fixes, const TactusSong *song, GError **error)
{
  TactusSong *fixed;
  guint n_left = fixes->len;

  for (guint i = 0; i < fixes->len; i++)
    if (!tactus_fix_check_fresh (get_fix (fixes, i)->finding->song, song, error))
      return NULL;

  for (fixed = tactus_song_ref (song); fixed != NULL && n_left > 0;)
    {
      g_autoptr (TactusSong) before = fixed;

      fixed = fix_last_chart (fixes, &n_left, before, error);
    }

  return fixed;
}

TactusSong *
tactus_fix_apply (const TactusFix *fix, const TactusSong *song, GError **error)
{
  g_autoptr (GPtrArray) fixes = g_ptr_array_new ();

  g_ptr_array_add (fixes, (gpointer) fix);

  return tactus_fixes_apply (fixes, song, error);
}

static const TactusFix *
find_fix_like (const TactusFinding *finding, const TactusFix *model)
{
  if (finding == model->finding)
    return model;

  for (guint i = 0; finding->rule == model->finding->rule && i < finding->n_fixes; i++)
    if (finding->fixes[i].apply == model->apply)
      return &finding->fixes[i];

  return NULL;
}

/* The safe fixes, if there is no @model. */
static GPtrArray *
list_fixes (const TactusReport *report, const TactusFix *model)
{
  GPtrArray *fixes = g_ptr_array_new ();

  for (guint i = 0; i < report->findings->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);
      const TactusFix *fix =
          model != NULL ? find_fix_like (finding, model) : tactus_finding_get_safe_fix (finding);

      if (fix != NULL)
        g_ptr_array_add (fixes, (gpointer) fix);
    }

  return fixes;
}

GPtrArray *
tactus_fixes_list_safe (const TactusReport *report)
{
  return list_fixes (report, NULL);
}

GPtrArray *
tactus_fixes_list_like (const TactusReport *report, const TactusFix *model)
{
  return list_fixes (report, model);
}

TactusReport *
tactus_report_fix_safely (const TactusReport *report,
                          const TactusLintOptions *options,
                          guint *n_fixed,
                          GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (TactusReport) latest = tactus_report_ref (report);

  *n_fixed = 0;

  for (guint round = 0; round < MAX_FIX_ROUNDS && latest->n_safe > 0; round++)
    {
      g_autoptr (GPtrArray) fixes = tactus_fixes_list_safe (latest);
      g_autoptr (TactusSong) song = tactus_fixes_apply (fixes, latest->song, error);

      if (song == NULL)
        return NULL;

      *n_fixed += fixes->len;
      tactus_report_unref (latest);
      latest = tactus_report_new (song, options, cancellable);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
    }

  return g_steal_pointer (&latest);
}
