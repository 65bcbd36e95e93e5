/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sound-folder.h"
#include "lint/tactus-finding.h"
#include "lint/tactus-lint-options.h"

/* What a rule sees while it checks one chart. */
struct _TactusCheck
{
  const TactusRule *rule;
  const TactusSong *song;
  guint chart_index;
  const TactusChart *chart;
  const TactusTimeMap *map;
  TactusSoundFolder *folder; /* NULL for a song that has none yet */

  GHashTable *analyses;  /* NULL unless sync is to be checked */
  TactusTargets targets; /* those that the author chose, of the song's family */

  const TactusLintOptions *options;
  gboolean speaks_for_song; /* what concerns the whole song is reported with this chart */

  /*< private >*/
  struct TactusKeysSurvey *survey;
  GPtrArray *findings;
  GHashTable *audio; /* what the report has read of each audio file, by name */
  gboolean has_alignment;
  TactusAlignment alignment;
};

/* Returns the finding, to add fixes to. Saying the same again for another path does no harm: only
 * the first is kept. */
TactusFinding *tactus_check_report (TactusCheck *self, TactusPlace place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* How many paths differ: 1 for a chart without branches. */
guint tactus_check_count_paths (const TactusCheck *self);

/* The chart's own field of that name, or else the chart. */
TactusPlace tactus_check_at_field (const TactusCheck *self, const char *name);
TactusPlace tactus_check_at_position (const TactusCheck *self, TactusPosition position);
TactusPlace
tactus_check_at_event (const TactusCheck *self, guint measure, const TactusEvent *event);

/* @note must be in the measure's own array. */
TactusPlace tactus_check_at_note (const TactusCheck *self, guint measure, const TactusNote *note);
