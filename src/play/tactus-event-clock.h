/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Relates the timestamps of input events, in milliseconds that wrap around, to the monotonic clock.
 * Start with all zero. */
typedef struct
{
  gboolean is_set;
  guint32 least_lag; /* of any event's arrival behind its stamp, in milliseconds */
  gint64 set_at;
} TactusEventClock;

/* How many seconds before @now, in monotonic microseconds, the event with @stamp happened. */
double tactus_event_clock_get_age (TactusEventClock *self, guint32 stamp, gint64 now);
