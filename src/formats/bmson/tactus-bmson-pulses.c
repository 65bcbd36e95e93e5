/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "formats/bmson/tactus-bmson-private.h"

guint
tactus_bmson_get_resolution (const TactusField *field)
{
  double value = 0;

  if (field != NULL && g_variant_is_of_type (field->value, G_VARIANT_TYPE_DOUBLE))
    value = fabs (g_variant_get_double (field->value));

  if (value == 0)
    return TACTUS_BMSON_DEFAULT_RESOLUTION;

  return value == floor (value) && value <= TACTUS_BMSON_MAX_RESOLUTION ? (guint) value : 0;
}

double
tactus_bmson_get_pulses (guint resolution, guint measure, TactusFraction part)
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

  return tactus_bmson_get_pulses (resolution, measure, *part) == pulses;
}

/* Fails unless the position gives exactly @y again. */
gboolean
tactus_bmson_place (guint resolution, double y, TactusPosition *position)
{
  if (y < 0)
    return FALSE;

  position->measure = (guint) ((gint64) y / (4 * (gint64) resolution));

  return find_part (resolution, y, position->measure, &position->at);
}

gboolean
tactus_bmson_measure_length (guint resolution, double pulses, TactusFraction *length)
{
  return find_part (resolution, MAX (pulses, 0), 0, length);
}
