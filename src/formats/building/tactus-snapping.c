/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/building/tactus-snapping.h"

#include <math.h>

guint
tactus_snap_simply (double *beat, double least, double most)
{
  static const guint divisions[] = { 1, 2, 3, 4, 6, 8, 12, 16 };

  for (guint i = 0; i < G_N_ELEMENTS (divisions); i++)
    {
      double snapped = rint (*beat * divisions[i]) / divisions[i];

      if (snapped >= least && snapped <= most)
        {
          *beat = snapped;
          return divisions[i];
        }
    }

  return 0;
}

double
tactus_snap (double beat, double reach)
{
  static const guint divisions[] = { 5, 24, 32, 48, 240, 480, 960, 1920, 7680, 30720, 122880 };

  if (tactus_snap_simply (&beat, beat - reach, beat + reach) != 0)
    return beat;

  for (guint i = 0; i < G_N_ELEMENTS (divisions); i++)
    if (fabs (rint (beat * divisions[i]) / divisions[i] - beat) <= reach)
      return rint (beat * divisions[i]) / divisions[i];

  return beat;
}
