/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-game.h"

/* It runs from 0 to 100. One without a clear line starts full, and stays empty once it runs out. */
typedef struct
{
  double value;
  double clear_line;
  double changes[TACTUS_N_PATHS][TACTUS_N_GRADES];
  double explosion;
} TactusGauge;

/* @n_notes is how many combo notes are to be played on each path. */
TactusGauge tactus_gauge_for_taiko (const TactusTimeMap *map, const guint n_notes[TACTUS_N_PATHS]);
TactusGauge tactus_gauge_for_keys (const TactusTimeMap *map);

void tactus_gauge_add (TactusGauge *self, TactusGrade grade, TactusPath path);
void tactus_gauge_explode (TactusGauge *self);
gboolean tactus_gauge_is_clear (const TactusGauge *self);
