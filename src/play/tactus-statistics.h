/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* Of one path through a chart. */
typedef struct
{
  guint n_notes; /* a long note is one; background sounds are none */
  guint combo;
  guint n_long_notes;
  guint n_background;
  guint64 balloon_hits;
  double roll_seconds;
  double first_time; /* of the combo notes; both 0 if there are none */
  double last_time;
  double min_bpm; /* at the notes */
  double max_bpm;
} TactusStatistics;

TactusStatistics tactus_statistics_count (const TactusTimeMap *map, TactusPath path);

/* Combo notes a second. */
double tactus_statistics_get_density (const TactusStatistics *self);
