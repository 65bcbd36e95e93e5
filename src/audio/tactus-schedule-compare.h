/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"

/* Compares what two schedules of one keys chart play, however that is cut into slices and whichever
 * lanes play them. Returns FALSE if they sound the same; else the sound that differs first, and
 * when. */
gboolean tactus_schedule_find_difference (const TactusSchedule *a,
                                          const TactusSchedule *b,
                                          guint *sound,
                                          double *time);

/* Whether a slice of @sound begins at @time and plays on just as the one before it would have. */
gboolean tactus_schedule_is_seamless (const TactusSchedule *self, guint sound, double time);
