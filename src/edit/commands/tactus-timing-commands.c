/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include <math.h>

#include "edit/tactus-timing.h"
#include "model/tactus-number.h"

/* Takes over @song, which is NULL after a failure. */
static gboolean
apply (const TactusCall *call, TactusSong *song)
{
  G_GNUC_UNUSED g_autoptr (TactusSong) owned = song;

  if (song != NULL)
    tactus_editor_apply (call->editor, call->title, song, NULL);

  return song != NULL;
}

static gboolean
nudge (const TactusCall *call, GError **error)
{
  return apply (call, tactus_song_shift_audio (call->state->map, call->data / 1000.0, error));
}

static gboolean
shift (const TactusCall *call, GError **error)
{
  double milliseconds;

  return tactus_call_get_number (call, &milliseconds, error)
         && apply (call, tactus_song_shift_audio (call->state->map, milliseconds / 1000, error));
}

static gboolean
fit_tempo (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  double time;

  return tactus_call_get_number (call, &time, error)
         && apply (call,
                   tactus_song_fit_tempo (state->map, state->path, state->cursor, time, error));
}

/* A bmson's audio cannot start before its first measure, so there it is the next bar line. */
static gboolean
put_first_beat (const TactusCall *call, GError **error)
{
  const TactusTimeMap *map = call->state->map;
  guint measure = tactus_time_map_next (map, call->state->path, 0);
  double time, part;

  if (!tactus_call_get_number (call, &time, error))
    return FALSE;

  if (map->song->family == TACTUS_FAMILY_KEYS)
    {
      measure = tactus_time_map_locate (map, call->state->path,
                                        time - tactus_time_map_get_audio_start (map), &part);
      measure += part > 0;
    }

  return apply (
      call,
      tactus_song_shift_audio (
          map, tactus_time_map_get_time (map, TACTUS_POSITION (measure, 0, 1)) - time, error));
}

static gboolean
set_grid (const TactusCall *call, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (call->text, " \t", -1);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (TactusTempoPoint));
  TactusTempoPoint point = { NAN };
  gboolean is_valid = TRUE;

  for (GStrv word = words; *word != NULL && is_valid; word++)
    {
      gboolean is_time = isnan (point.time);

      if (**word == '\0')
        continue;

      is_valid = tactus_number_parse_whole (*word, is_time ? &point.time : &point.bpm);
      if (!is_time)
        {
          g_array_append_val (points, point);
          point.time = NAN;
        }
    }

  if (!is_valid || points->len == 0 || !isnan (point.time))
    return tactus_fail (
        error, TACTUS_ERROR_INVALID,
        _ ("Give the first beat in seconds, then the tempo; and so for each change"));

  return apply (call, tactus_song_set_grid (call->state->map, (TactusTempoPoint *) points->data,
                                            points->len, call->data, error));
}

const TactusCommand tactus_timing_commands[] = {
  { "audio-earlier", N_ ("Audio 1 ms Earlier"), BOTH, nudge, -1, "comma" },
  { "audio-later", N_ ("Audio 1 ms Later"), BOTH, nudge, 1, "period" },
  { "audio-much-earlier", N_ ("Audio 10 ms Earlier"), BOTH, nudge, -10, "less" },
  { "audio-much-later", N_ ("Audio 10 ms Later"), BOTH, nudge, 10, "greater" },
  { "shift-audio", N_ ("Shift the Audio"), BOTH, shift, .example = "12",
    .hint = N_ ("Milliseconds later; negative for earlier") },
  { "first-beat-at", N_ ("Put the First Beat at a Time"), BOTH, put_first_beat, .example = "1.25",
    .hint = N_ ("Seconds") },
  { "fit-tempo", N_ ("Fit the Tempo"), BOTH, fit_tempo, .example = "4.25",
    .hint = N_ ("The time in seconds at which the cursor’s beat should fall") },
  { "set-grid", N_ ("Set the Grid"), BOTH | SWEEPS, set_grid, FALSE, .example = "0.5 150 4.5 180",
    .hint = N_ ("Pairs of seconds and BPM, from the first beat on") },
  { "set-grid-keeping-times", N_ ("Set the Grid, Keeping Note Times"), BOTH | SWEEPS, set_grid,
    TRUE, .example = "-0.5 150", .hint = N_ ("Pairs of seconds and BPM, from the first beat on") },
  { NULL },
};
