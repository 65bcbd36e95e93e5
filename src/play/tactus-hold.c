/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-hold.h"

#include <math.h>

#include "model/tactus-ez2-ticks.h"

#define HOLD_BIAS 6 /* ticks that the game adds to a hold's length */
#define MAX_INSTALMENTS 1e6

static guint
count_steps (double length, double step)
{
  return (guint) CLAMP (floor (length / step) - 1, 1, MAX_INSTALMENTS);
}

TactusHoldTerms
tactus_hold_get_terms (int kind, double ticks)
{
  static const double steps_per_beat[] = { 4, 2, 8, 16, 32 };
  double length = round (ticks) + HOLD_BIAS;
  double step = TACTUS_EZ2_TICKS_PER_BEAT / steps_per_beat[kind <= 4 ? kind : 0];
  guint count = count_steps (length, step);

  if (length <= HOLD_BIAS || (kind >= 7 && kind <= 12))
    return (TactusHoldTerms){ .step = step, .rated = kind < 9 || kind > 12 };
  if (kind == 4 || kind == 5)
    return (TactusHoldTerms){ length, step, 1, 1 + count };
  if (kind == 6)
    return (TactusHoldTerms){ MAX (floor (length / step), 1) * step, step, 1, 2, TRUE };

  return (TactusHoldTerms){ step, step, count, 1 + count };
}

guint
tactus_hold_terms_count_due (const TactusHoldTerms *self, double elapsed)
{
  return (guint) CLAMP (floor ((elapsed - self->first) / self->step) + 1, 0, self->count);
}
