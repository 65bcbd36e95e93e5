/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"

/* The clicks that lead up to a time, at the tempo there. Times are on the time map's clock. */
typedef struct
{
  double start; /* of playing, a little before the first click */
  double end;   /* a beat after the last click */
  double beat;
  guint n_beats;
} TactusCountIn;

/* At a tempo that nobody could count at @speed, in percent, the beat is doubled or halved. */
TactusCountIn tactus_count_in_plan (const TactusTimeMap *map, TactusPosition position, guint speed);

/* The number to show at @time: n_beats up to the second click, 1 from the last, 0 from the end. */
guint tactus_count_in_get_number (const TactusCountIn *self, double time);

/* The clicks, and the TactusCue of @hits, which may be NULL. */
TactusSchedule *tactus_count_in_new_schedule (const TactusCountIn *self, const GArray *hits);
