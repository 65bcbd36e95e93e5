/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-grid.h"

#include <math.h>

#include "model/tactus-error.h"
#include "model/tactus-ez2-ticks.h"

#define ZERO TACTUS_FRACTION (0, 1)
#define WHOLE TACTUS_FRACTION (1, 1)

TactusFraction
tactus_grid_get_measure_length (const TactusTimeMap *map, guint measure)
{
  const TactusState *state = tactus_time_map_get_state (map, TACTUS_POSITION (measure, 0, 1));
  double length = fabs (state->numerator / state->denominator);

  return length == 1 ? WHOLE : tactus_fraction_from_double (length);
}

TactusFraction
tactus_grid_get_step (const TactusTimeMap *map, guint measure, guint snap)
{
  TactusFraction length = tactus_grid_get_measure_length (map, measure);
  TactusFraction step = tactus_fraction_new (length.den, (gint64) length.num * snap);

  return step.num == 0 || step.num > step.den ? WHOLE : step;
}

static TactusPosition
next_bar_line (const TactusTimeMap *map, TactusPath path, guint measure)
{
  return TACTUS_POSITION (tactus_time_map_next (map, path, measure + 1), 0, 1);
}

static TactusPosition
grid_line (const TactusTimeMap *map,
           TactusPath path,
           guint measure,
           TactusFraction step,
           gint64 index)
{
  if (index * step.num >= step.den)
    return next_bar_line (map, path, measure);

  return (TactusPosition){ measure, tactus_fraction_new (index * step.num, step.den) };
}

TactusPosition
tactus_grid_snap_part (const TactusTimeMap *map,
                       TactusPath path,
                       guint snap,
                       guint measure,
                       double part)
{
  TactusFraction step = tactus_grid_get_step (map, measure, snap);
  double size = tactus_fraction_to_double (step);
  gint64 index = (gint64) floor (part / size);
  double before = (double) index * size;

  return grid_line (map, path, measure, step,
                    index + (part - before > MIN (before + size, 1) - part));
}

TactusPosition
tactus_grid_snap (const TactusTimeMap *map, TactusPath path, guint snap, double time)
{
  double part;
  guint measure = tactus_time_map_locate (map, path, time, &part);

  return tactus_grid_snap_part (map, path, snap, measure, part);
}

TactusPosition
tactus_grid_step (const TactusTimeMap *map,
                  TactusPath path,
                  guint snap,
                  TactusPosition position,
                  int direction)
{
  TactusFraction step;
  gint64 num, den;

  if (direction < 0 && position.at.num == 0)
    {
      if (!tactus_time_map_previous (map, path, &position.measure))
        return position;
      position.at = WHOLE;
    }

  step = tactus_grid_get_step (map, position.measure, snap);
  num = (gint64) position.at.num * step.den;
  den = (gint64) position.at.den * step.num;

  return grid_line (map, path, position.measure, step,
                    direction < 0 ? (num - 1) / den : num / den + 1);
}

TactusPosition
tactus_grid_find_played (const TactusTimeMap *map, TactusPath path, guint snap, double time)
{
  TactusPosition line = tactus_grid_snap (map, path, snap, time);
  double lateness = time - tactus_time_map_get_time (map, line);
  TactusPosition other = tactus_grid_step (map, path, snap, line, lateness < 0 ? -1 : 1);

  return fabs (time - tactus_time_map_get_time (map, other)) < fabs (lateness) ? other : line;
}

gboolean
tactus_grid_shift (const TactusTimeMap *map,
                   TactusPath path,
                   TactusPosition *position,
                   TactusFraction distance)
{
  guint measure = position->measure;
  TactusFraction length = tactus_grid_get_measure_length (map, measure);
  TactusFraction offset =
      tactus_fraction_add (tactus_fraction_multiply (position->at, length), distance);

  while (offset.num < 0)
    {
      if (!tactus_time_map_previous (map, path, &measure))
        return FALSE;

      length = tactus_grid_get_measure_length (map, measure);
      offset = tactus_fraction_add (offset, length);
    }

  while (tactus_fraction_compare (offset, length) >= 0 && measure <= TACTUS_MAX_MEASURES)
    {
      offset = tactus_fraction_subtract (offset, length);
      measure = tactus_time_map_next (map, path, measure + 1);
      length = tactus_grid_get_measure_length (map, measure);
    }

  *position = (TactusPosition){ measure, measure <= TACTUS_MAX_MEASURES
                                             ? tactus_fraction_divide (offset, length)
                                             : ZERO };

  return TRUE;
}

static TactusFraction
distance_from_bar_line (const TactusTimeMap *map, TactusPosition position)
{
  return tactus_fraction_multiply (position.at,
                                   tactus_grid_get_measure_length (map, position.measure));
}

TactusFraction
tactus_grid_get_distance (const TactusTimeMap *map,
                          TactusPath path,
                          TactusPosition from,
                          TactusPosition to)
{
  TactusFraction distance;

  if (from.measure == to.measure)
    return distance_from_bar_line (
        map, (TactusPosition){ to.measure, tactus_fraction_subtract (to.at, from.at) });

  distance = tactus_fraction_subtract (distance_from_bar_line (map, to),
                                       distance_from_bar_line (map, from));

  for (guint i = MIN (from.measure, to.measure); i < MAX (from.measure, to.measure); i++)
    if (tactus_time_map_plays (map, path, i))
      distance = (from.measure < to.measure ? tactus_fraction_add : tactus_fraction_subtract) (
          distance, tactus_grid_get_measure_length (map, i));

  return distance;
}

TactusPosition
tactus_grid_settle (const TactusTimeMap *map, TactusPath path, TactusPosition position)
{
  double part;
  guint measure;

  if (tactus_time_map_plays (map, path, position.measure))
    return position.at.num < position.at.den ? position
                                             : next_bar_line (map, path, position.measure);

  measure = tactus_time_map_locate (map, path, tactus_time_map_get_time (map, position), &part);

  return fabs (part - tactus_fraction_to_double (position.at)) < 1e-6
                 && position.at.num < position.at.den
             ? (TactusPosition){ measure, position.at }
             : TACTUS_POSITION (measure, 0, 1);
}

gboolean
tactus_grid_allows_snap (const TactusTimeMap *map, guint snap)
{
  return map->song->family == TACTUS_FAMILY_TAIKO
         || (TACTUS_EZ2_TICKS_PER_MEASURE % snap == 0
             && (guint64) map->chart->resolution * 4 % snap == 0);
}

GArray *
tactus_grid_list_snaps (const TactusTimeMap *map)
{
  static const guint usual[] = { 1, 2, 4, 8, 12, 16, 20, 24, 28, 32, 36, 48, 64, 96, 128, 192 };
  GArray *snaps = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < G_N_ELEMENTS (usual); i++)
    if (tactus_grid_allows_snap (map, usual[i])
        && (map->song->family == TACTUS_FAMILY_TAIKO || usual[i] >= 4))
      g_array_append_val (snaps, usual[i]);

  return snaps;
}
