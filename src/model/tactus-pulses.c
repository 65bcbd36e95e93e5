/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-pulses.h"

#include <math.h>

#include "model/tactus-error.h"

double
tactus_pulses_count (guint resolution, guint measure, TactusFraction part)
{
  gint64 per_measure = 4 * (gint64) resolution;
  gint64 whole = measure * per_measure;
  gint64 num = part.num * per_measure;
  gint64 divisor, den;

  if (part.num == 0 || part.den == per_measure)
    return (double) (whole + part.num);

  /* One division of exact terms, so that the result is the nearest double. */
  divisor = tactus_gcd (num, part.den);
  num /= divisor;
  den = part.den / divisor;

  return ((double) whole * (double) den + (double) num) / (double) den;
}

/* @pulses must be from 0 to the limit on measures. */
static gboolean
find_part (guint resolution, double pulses, guint measure, TactusFraction *part)
{
  gint64 per_measure = 4 * (gint64) resolution;
  gint64 start = measure * per_measure;

  if (pulses == floor (pulses))
    {
      gint64 rest = (gint64) pulses - start;

      *part = rest <= G_MAXINT32 ? TACTUS_FRACTION ((gint32) rest, (gint32) per_measure)
                                 : tactus_fraction_new (rest, per_measure);
    }
  else
    {
      TactusFraction exact = tactus_fraction_from_double (pulses);

      *part = tactus_fraction_new (exact.num - start * exact.den, per_measure * exact.den);
    }

  return tactus_pulses_count (resolution, measure, *part) == pulses;
}

gboolean
tactus_pulses_place (guint resolution, double y, TactusPosition *position)
{
  if (!(y >= 0 && y < 4.0 * resolution * TACTUS_MAX_MEASURES))
    return FALSE;

  position->measure = (guint) ((gint64) y / (4 * (gint64) resolution));

  return find_part (resolution, y, position->measure, &position->at);
}

gboolean
tactus_pulses_to_length (guint resolution, double pulses, TactusFraction *length)
{
  return find_part (resolution, MAX (pulses, 0), 0, length);
}
