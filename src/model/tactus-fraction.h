/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* An exact part of a measure. It need not be in lowest terms; den is positive, except that a
 * zeroed fraction may stand for "no length". */
typedef struct
{
  gint32 num;
  gint32 den;
} TactusFraction;

/* A place in a chart. The measure is an index in file order, and may lie past the last one. */
typedef struct
{
  guint measure;
  TactusFraction at;
} TactusPosition;

#define TACTUS_FRACTION(num, den) ((TactusFraction){ (num), (den) })
#define TACTUS_POSITION(measure, num, den) ((TactusPosition){ (measure), { (num), (den) } })

static inline int
tactus_fraction_compare (TactusFraction a, TactusFraction b)
{
  gint64 left = (gint64) a.num * b.den;
  gint64 right = (gint64) b.num * a.den;

  return (left > right) - (left < right);
}

static inline double
tactus_fraction_to_double (TactusFraction fraction)
{
  return (double) fraction.num / fraction.den;
}

static inline int
tactus_position_compare (TactusPosition a, TactusPosition b)
{
  if (a.measure != b.measure)
    return a.measure < b.measure ? -1 : 1;

  return tactus_fraction_compare (a.at, b.at);
}

gint64 tactus_gcd (gint64 a, gint64 b);
gint64 tactus_lcm (gint64 a, gint64 b);

/* Results are in lowest terms. One whose terms would not fit becomes the nearest that does. */
TactusFraction tactus_fraction_new (gint64 num, gint64 den);
TactusFraction tactus_fraction_add (TactusFraction a, TactusFraction b);
TactusFraction tactus_fraction_subtract (TactusFraction a, TactusFraction b);
TactusFraction tactus_fraction_multiply (TactusFraction a, TactusFraction b);
TactusFraction tactus_fraction_divide (TactusFraction a, TactusFraction b);
TactusFraction tactus_fraction_from_double (double value);

/* These two count in whole measures, whatever their time signatures. */
TactusPosition tactus_position_add (TactusPosition position, TactusFraction measures);
TactusFraction tactus_position_subtract (TactusPosition later, TactusPosition earlier);
