/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-tempo.h"

/* Given the steady grid that @tempo holds for the seconds @from to @to, replaces its tempo_map and
 * first_beat if the music leaves that grid. The points are as few as keep the beats on the music,
 * and a whole number of beats apart. */
void tactus_tempo_follow_changes (TactusTempo *tempo,
                                  const TactusAnalysis *analysis,
                                  double from,
                                  double to,
                                  GCancellable *cancellable);
