/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include "sync/tactus-analyses.h"

/* No other fix shares the draft, since this one is not safe and a chart has only one. */
static gboolean
correct_sync (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);
  g_autoptr (TactusSong) corrected = tactus_alignment_correct (
      &fix->alignment, tactus_draft_get_map (draft)->song, fix->finding->chart, error);

  if (corrected == NULL)
    return FALSE;

  g_ptr_array_unref (song->charts);
  song->charts = g_ptr_array_ref (corrected->charts);

  return TRUE;
}

/* The correction of an earlier course moves this one too. */
static gboolean
awaits_correction (const TactusCheck *check)
{
  for (guint i = 0; i < check->findings->len; i++)
    {
      const TactusFinding *finding = g_ptr_array_index (check->findings, i);

      if (finding->n_fixes > 0 && finding->fixes->apply == correct_sync
          && tactus_song_shares_offset (check->song, finding->chart, check->chart_index))
        return TRUE;
    }

  return FALSE;
}

static TactusAlignmentVerdict
get_verdict (TactusCheck *check)
{
  if (check->analyses != NULL && !check->has_alignment)
    {
      const TactusAnalysis *analysis = tactus_analyses_lookup (check->analyses, check->map);

      check->has_alignment = TRUE;
      if (analysis != NULL && !awaits_correction (check))
        check->alignment = tactus_alignment_check (check->map, analysis);
    }

  return check->alignment.verdict;
}

static void
report (TactusCheck *check, TactusPlace place)
{
  g_autofree char *message = tactus_alignment_describe (&check->alignment);
  g_autofree char *title = tactus_alignment_describe_correction (&check->alignment);
  TactusFinding *finding = tactus_check_report (check, place, "%s", message);

  if (title != NULL)
    tactus_finding_add_fix (finding, title, FALSE, correct_sync, NULL)->alignment =
        check->alignment;
}

static void
check_off_sync (TactusCheck *check)
{
  if (get_verdict (check) == TACTUS_ALIGNMENT_OFF)
    report (check, tactus_check_at_field (check, "OFFSET"));
}

static void
check_sync_drift (TactusCheck *check)
{
  if (get_verdict (check) == TACTUS_ALIGNMENT_DRIFTS)
    report (check, tactus_check_at_position (check, check->alignment.drift_start));
}

const TactusRule tactus_sync_rules[] = {
  { "off-sync", AS_WARNING, N_ ("The notes are early or late against the audio"), check_off_sync },
  { "sync-drift", AS_WARNING, N_ ("The notes drift away from the audio"), check_sync_drift },
  { NULL },
};
