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
  guint n_of_kind[G_N_ELEMENTS (tactus_note_kinds)];
  guint64 balloon_hits;
  double roll_seconds;
  double first_time; /* of the combo notes; both 0 if there are none */
  double last_time;
  double min_bpm; /* at the notes */
  double max_bpm;
} TactusStatistics;

#define TACTUS_MAX_DENSITY_BINS 240

/* Combo notes a second, in stretches of whole seconds from the chart's start to its end. */
typedef struct
{
  double start;
  double bin_seconds;
  double peak;
  guint n_bins;
  double bins[TACTUS_MAX_DENSITY_BINS];
} TactusDensity;

TactusStatistics tactus_statistics_count (const TactusTimeMap *map, TactusPath path);

/* The same, and fills in @density. */
TactusStatistics
tactus_statistics_survey (const TactusTimeMap *map, TactusPath path, TactusDensity *density);

/* Combo notes a second. */
double tactus_statistics_get_density (const TactusStatistics *self);
