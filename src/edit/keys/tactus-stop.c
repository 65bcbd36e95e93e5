/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-stop.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-beats.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define MOST_BEATS 100000

static double
get_pulse_milliseconds (const TactusTimeMap *map, TactusPosition position)
{
  return 60000 / (tactus_time_map_get_state (map, position)->bpm * map->chart->resolution);
}

gboolean
tactus_stop_parse (const TactusTimeMap *map,
                   TactusPosition position,
                   const char *text,
                   TactusEvent *stop,
                   GError **error)
{
  guint resolution = map->chart->resolution;

  TactusFraction beats;
  double pulses = 0;
  double number;

  if (tactus_number_parse (text, &number)
      && g_regex_match_simple ("^\\s*\\+?\\d*[.,]?\\d*\\s*ms\\s*$", text, G_REGEX_CASELESS, 0))
    pulses = round (number / get_pulse_milliseconds (map, position));
  else if (tactus_ratio_parse (text, &beats, NULL))
    pulses = (double) beats.num * resolution / beats.den;

  if (!(pulses > 0 && pulses <= (double) MOST_BEATS * resolution))
    return tactus_fail (
        error, TACTUS_ERROR_INVALID,
        _ ("A stop lasts a number of beats above 0, such as 1 or 1/2, or a time such as 250 ms"));
  if (pulses != floor (pulses))
    return tactus_fail (
        error, TACTUS_ERROR_REFUSED,
        _ ("That is not a whole number of pulses, of which this chart has %u to a beat"),
        resolution);

  *stop = (TactusEvent){ TACTUS_FRACTION (0, 1), TACTUS_EVENT_STOP, .value = pulses };
  return TRUE;
}

char *
tactus_stop_dup_beats (const TactusTimeMap *map, const TactusEvent *stop)
{
  double beats = stop->value / map->chart->resolution;

  return beats > 0 && beats <= MOST_BEATS
             ? tactus_beats_to_string (tactus_fraction_from_double (beats / 4))
             : tactus_number_to_string (beats);
}

char *
tactus_stop_describe (const TactusTimeMap *map, TactusPosition position, const TactusEvent *stop)
{
  g_autofree char *time = tactus_number_to_string (
      round (10 * MAX (stop->value, 0) * get_pulse_milliseconds (map, position)) / 10);
  g_autofree char *bpm = tactus_number_to_string (
      round (1000 * tactus_time_map_get_state (map, position)->bpm) / 1000);
  g_autofree char *pulses = tactus_number_to_string (stop->value);

  return g_strdup_printf (_ ("%s ms at %s BPM (%s pulses)"), time, bpm, pulses);
}
