/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-fraction.h"

#include <math.h>

gint64
tactus_gcd (gint64 a, gint64 b)
{
  while (b != 0)
    {
      gint64 rest = a % b;

      a = b;
      b = rest;
    }

  return a == 0 ? 1 : ABS (a);
}

gint64
tactus_lcm (gint64 a, gint64 b)
{
  return a / tactus_gcd (a, b) * b;
}

/* Follows the continued fraction until it matches or its terms outgrow 32 bits. */
TactusFraction
tactus_fraction_from_double (double value)
{
  double target = isnan (value) ? 0 : MIN (fabs (value), G_MAXINT32);
  double rest = target;
  double num[2] = { 0, 1 };
  double den[2] = { 1, 0 };

  for (;;)
    {
      double whole = floor (rest);
      double next_num = whole * num[1] + num[0];
      double next_den = whole * den[1] + den[0];

      if (next_num > G_MAXINT32 || next_den > G_MAXINT32)
        break;

      num[0] = num[1];
      den[0] = den[1];
      num[1] = next_num;
      den[1] = next_den;

      if (rest == whole || fabs (next_num / next_den - target) <= target * 1e-14)
        break;

      rest = 1 / (rest - whole);
    }

  return TACTUS_FRACTION ((gint32) (value < 0 ? -num[1] : num[1]), (gint32) den[1]);
}

TactusFraction
tactus_fraction_new (gint64 num, gint64 den)
{
  if (num == 0 || den == 0)
    return TACTUS_FRACTION (0, 1);

  /* Division is slow, and most denominators are powers of two. */
  if (den > 0 && (den & (den - 1)) == 0)
    {
      for (; num % 2 == 0 && den > 1; den /= 2)
        num /= 2;
    }
  else
    {
      gint64 divisor = den < 0 ? -tactus_gcd (num, den) : tactus_gcd (num, den);

      num /= divisor;
      den /= divisor;
    }

  if (ABS (num) > G_MAXINT32 || den > G_MAXINT32)
    return tactus_fraction_from_double ((double) num / (double) den);

  return TACTUS_FRACTION ((gint32) num, (gint32) den);
}

TactusFraction
tactus_fraction_add (TactusFraction a, TactusFraction b)
{
  return tactus_fraction_new ((gint64) a.num * b.den + (gint64) b.num * a.den,
                              (gint64) a.den * b.den);
}

TactusFraction
tactus_fraction_subtract (TactusFraction a, TactusFraction b)
{
  return tactus_fraction_add (a, TACTUS_FRACTION (-b.num, b.den));
}

TactusFraction
tactus_fraction_multiply (TactusFraction a, TactusFraction b)
{
  return tactus_fraction_new ((gint64) a.num * b.num, (gint64) a.den * b.den);
}

TactusFraction
tactus_fraction_divide (TactusFraction a, TactusFraction b)
{
  return tactus_fraction_new ((gint64) a.num * b.den, (gint64) a.den * b.num);
}

TactusPosition
tactus_position_add (TactusPosition position, TactusFraction measures)
{
  gint64 den, num, whole;
  TactusFraction at;

  if (measures.num == 0)
    return position;

  den = (gint64) position.at.den * measures.den;
  num = (gint64) position.at.num * measures.den + (gint64) measures.num * position.at.den;
  whole = num / den - (num % den < 0);

  at = tactus_fraction_new (num - whole * den, den);

  /* A fraction too fine to hold may round up to the bar line. */
  if (at.num == at.den)
    {
      at.num = 0;
      whole++;
    }

  if (position.measure + whole < 0)
    return TACTUS_POSITION (0, 0, 1);

  return (TactusPosition){ (guint) (position.measure + whole), at };
}

TactusFraction
tactus_position_subtract (TactusPosition later, TactusPosition earlier)
{
  return tactus_fraction_add (tactus_fraction_new ((gint64) later.measure - earlier.measure, 1),
                              tactus_fraction_subtract (later.at, earlier.at));
}
