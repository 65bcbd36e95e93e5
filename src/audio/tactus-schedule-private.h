/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"

/* Each appends a family's cues to @cues, in any order, and returns the names that they refer to. */
GStrv tactus_schedule_add_taiko (GArray *cues, const TactusTimeMap *map, TactusPath path);
GStrv tactus_schedule_add_keys (GArray *cues, const TactusTimeMap *map, TactusPath path);

/* Takes over both, and sorts the cues. */
TactusSchedule *tactus_schedule_new_take (GArray *cues, GStrv names);
