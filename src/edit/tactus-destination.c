/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-destination.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "edit/tactus-beats.h"
#include "edit/tactus-grid.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define CLOCK_PATTERN "^-?([0-9]+:[0-9]{2}|[0-9]+)[.,][0-9]+$"
#define SECONDS_PATTERN "^-?([0-9]+:)?[0-9]+([.,][0-9]+)? *[sS]$"

/* @text matches one of the patterns. */
static double
read_time (const char *text)
{
  const char *colon = strchr (text, ':');
  double first = INFINITY;
  double seconds = INFINITY;

  tactus_number_parse (text, &first);
  if (colon == NULL)
    return first;

  tactus_number_parse (colon + 1, &seconds);

  return (60 * fabs (first) + seconds) * (*text == '-' ? -1 : 1);
}

static gboolean
find_beat (const TactusEditorState *state,
           const char *text,
           TactusPosition *position,
           GError **error)
{
  double number = 0;

  if (!tactus_place_parse (state->map, state->path, text, position, NULL))
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("“%s” is neither a measure (32 or 32:3) nor a time (1:23.5 or 83s)"),
                        text);

  tactus_number_parse (text, &number);

  return tactus_time_map_get_timing (state->map, position->measure).number <= number
         || tactus_fail (error, TACTUS_ERROR_INVALID,
                         _ ("Measure %.0f has no such beat; for a time, write %ss"), number, text);
}

gboolean
tactus_destination_parse (const TactusEditorState *state,
                          const char *text,
                          TactusPosition *position,
                          GError **error)
{
  g_autofree char *plain = g_strstrip (g_utf8_normalize (text, -1, G_NORMALIZE_ALL));
  double time;

  if (!g_regex_match_simple (CLOCK_PATTERN "|" SECONDS_PATTERN, plain, 0, 0))
    return find_beat (state, plain, position, error);

  time = read_time (plain);
  if (fabs (time) > MAX (TACTUS_MAX_AUDIO_SECONDS, tactus_time_map_get_end (state->map)))
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("That is too far from the chart"));

  *position = tactus_grid_snap (state->map, state->path, state->snap, time);

  return TRUE;
}
