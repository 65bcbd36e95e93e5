/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-band-layout.h"

#include <math.h>

#define ROOM_FOR_OPTIONAL 1.5

static TactusBand *
get_band (const GPtrArray *bands, guint index)
{
  return g_ptr_array_index (bands, index);
}

/* A pixel of border lies between bands. */
double
tactus_bands_get_least_breadth (const GPtrArray *bands)
{
  double total = 0;

  for (guint i = 0; i < bands->len; i++)
    total += get_band (bands, i)->is_optional ? 0 : get_band (bands, i)->least + 1;

  return MAX (total - 1, 0);
}

static gboolean
can_grow (const TactusBand *band)
{
  return band->breadth > 0 && band->breadth < band->most;
}

/* Gives the bands that can still grow their share of @spare, and returns what is left. */
static double
share_out (const GPtrArray *bands, double spare)
{
  double weights = 0;
  double left = spare;

  for (guint i = 0; i < bands->len; i++)
    weights += can_grow (get_band (bands, i)) ? get_band (bands, i)->weight : 0;

  for (guint i = 0; i < bands->len && weights > 0; i++)
    {
      TactusBand *band = get_band (bands, i);
      double share =
          MIN (ceil (spare * band->weight / weights), MIN (band->most - band->breadth, left));

      if (!can_grow (band))
        continue;

      band->breadth += share;
      left -= share;
    }

  return left;
}

void
tactus_bands_arrange (const GPtrArray *bands, double breadth)
{
  double spare = MAX (breadth - tactus_bands_get_least_breadth (bands), 0);
  double wanted = 0;
  double start = 0;

  for (guint i = 0; i < bands->len; i++)
    wanted += MAX (get_band (bands, i)->wanted - get_band (bands, i)->least, 0);

  for (guint i = 0; i < bands->len; i++)
    {
      TactusBand *band = get_band (bands, i);

      band->breadth =
          !band->is_optional || spare >= MAX (band->least * ROOM_FOR_OPTIONAL, band->least + wanted)
              ? band->least
              : 0;
      spare -= band->is_optional && band->breadth > 0 ? band->breadth + 1 : 0;
    }

  for (guint i = 0; i < bands->len; i++)
    {
      double more = CLAMP (get_band (bands, i)->wanted - get_band (bands, i)->breadth, 0, spare);

      get_band (bands, i)->breadth += more;
      spare -= more;
    }

  for (guint i = 0; i < bands->len && spare > 0; i++)
    spare = share_out (bands, spare);

  for (guint i = 0; i < bands->len; i++)
    {
      get_band (bands, i)->start = start;
      start += get_band (bands, i)->breadth + (get_band (bands, i)->breadth > 0);
    }
}
