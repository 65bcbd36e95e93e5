/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-beats.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "edit/tactus-grid.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define BEAT TACTUS_FRACTION (1, 4)
#define LARGEST 100000

static gboolean
parse_term (const char *text, double *value)
{
  return tactus_number_parse_whole (text, value) && *value >= 0 && *value <= LARGEST;
}

gboolean
tactus_ratio_parse (const char *text, TactusFraction *ratio, GError **error)
{
  g_auto (GStrv) terms = g_strsplit_set (text, "/:", 2);
  char *top = terms[0] != NULL ? g_strstrip (terms[0]) : NULL;
  char *space = top != NULL && terms[1] != NULL ? strchr (top, ' ') : NULL;
  double whole = 0, num, den = 1;

  if (space != NULL)
    *space = '\0';

  if (top == NULL || (space != NULL && !parse_term (top, &whole))
      || !parse_term (space != NULL ? space + 1 : top, &num)
      || (terms[1] != NULL && !parse_term (terms[1], &den)) || den < 1.0 / LARGEST
      || num / den > LARGEST)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("“%s” is not a number such as 2, 1.5 or 4/3"), text);

  *ratio = tactus_fraction_from_double ((whole * den + num) / den);

  return TRUE;
}

char *
tactus_beats_to_string (TactusFraction distance)
{
  TactusFraction beats = tactus_fraction_divide (distance, BEAT);

  if (1000 % beats.den == 0)
    return tactus_number_to_string (tactus_fraction_to_double (beats));
  if (beats.num < beats.den)
    return g_strdup_printf ("%d/%d", beats.num, beats.den);

  return g_strdup_printf ("%d %d/%d", beats.num / beats.den, beats.num % beats.den, beats.den);
}

char *
tactus_place_to_string (const TactusTimeMap *map, TactusPosition position)
{
  TactusFraction length = tactus_grid_get_measure_length (map, position.measure);
  g_autofree char *beat = tactus_beats_to_string (
      tactus_fraction_add (tactus_fraction_multiply (position.at, length), BEAT));

  return g_strdup_printf ("%u:%s", tactus_time_map_get_timing (map, position.measure).number, beat);
}

gboolean
tactus_place_parse (const TactusTimeMap *map,
                    TactusPath path,
                    const char *text,
                    TactusPosition *position,
                    GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  TactusFraction beat = TACTUS_FRACTION (1, 1);
  double number;

  if (parts[0] == NULL || !parse_term (parts[0], &number) || number < 1 || number != floor (number)
      || (parts[1] != NULL && !tactus_ratio_parse (parts[1], &beat, NULL)) || beat.num < beat.den)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("“%s” is not a measure and beat such as 12:2.5"), text);

  *position = TACTUS_POSITION (tactus_time_map_next (map, path, 0), 0, 1);
  while (tactus_time_map_get_timing (map, position->measure).number < number)
    position->measure = tactus_time_map_next (map, path, position->measure + 1);

  tactus_grid_shift (map, path, position,
                     tactus_fraction_subtract (tactus_fraction_multiply (beat, BEAT), BEAT));

  return TRUE;
}
