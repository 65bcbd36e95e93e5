/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-event-clock.h"

/* No event waits longer than this: the two clocks must be apart. */
#define LONGEST_WAIT_MS 10000

/* Two clocks drift apart by less than a millisecond in this time. */
#define DRIFT_MICROSECONDS 5000000

/* Local X and Wayland servers stamp events by the monotonic clock itself. Windows has a clock of
 * its own, which starts at about the same time. */
static gboolean
is_same_clock (guint32 lag)
{
#ifdef G_OS_WIN32
  return FALSE;
#else
  return lag < LONGEST_WAIT_MS;
#endif
}

double
tactus_event_clock_get_age (TactusEventClock *self, guint32 stamp, gint64 now)
{
  guint32 lag = (guint32) (now / 1000) - stamp;
  gint32 wait = (gint32) (lag - self->least_lag);

  if (is_same_clock (lag))
    return lag / 1000.0;

  /* The event that came quickest tells best how far apart the clocks are. */
  if (self->is_set && wait > (now - self->set_at) / DRIFT_MICROSECONDS && wait < LONGEST_WAIT_MS)
    return wait / 1000.0;

  *self = (TactusEventClock){ TRUE, lag, now };

  return 0;
}
