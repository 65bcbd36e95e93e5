/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-summary.h"

#include "play/tactus-perfect-play.h"

static void
add_scores (TactusSummary *self, const TactusTimeMap *map, TactusPath path, gint64 target)
{
  g_autoptr (TactusPerfectPlay) play = tactus_perfect_play_new (map, path);
  TactusScoring rules = tactus_perfect_play_get_rules (play);

  self->score_mode = rules.mode;
  for (rules.mode = 0; rules.mode < TACTUS_N_SCORE_MODES; rules.mode++)
    self->max_scores[rules.mode] = tactus_perfect_play_score (play, &rules);

  rules.mode = self->score_mode;
  if (!tactus_perfect_play_suggest (play, target, &rules))
    return;

  self->suggestion = tactus_scoring_dup_headers (&rules, map->song, map->chart_index);
  self->suggested_score = tactus_perfect_play_score (play, &rules);
}

TactusSummary *
tactus_summary_new (const TactusTimeMap *map, TactusPath path, gint64 target_score)
{
  TactusSummary *self = g_new0 (TactusSummary, 1);

  self->statistics = tactus_statistics_survey (map, path, &self->density);
  self->end = tactus_time_map_get_end (map);
  if (map->song->family == TACTUS_FAMILY_TAIKO)
    add_scores (self, map, path, target_score);

  return self;
}

void
tactus_summary_free (TactusSummary *self)
{
  g_free (self->suggestion);
  g_free (self);
}
