/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-score.h"
#include "play/tactus-statistics.h"

/* All that there is to say of one path through a chart. The scores are for taiko only. */
typedef struct
{
  TactusStatistics statistics;
  TactusDensity density;
  double end;

  guint score_mode;
  gint64 max_scores[TACTUS_N_SCORE_MODES];
  char *suggestion; /* header lines that reach the target score, or NULL */
  gint64 suggested_score;
} TactusSummary;

/* It goes through the notes many times, so call it on a worker thread. */
TactusSummary *tactus_summary_new (const TactusTimeMap *map, TactusPath path, gint64 target_score);
void tactus_summary_free (TactusSummary *self);
