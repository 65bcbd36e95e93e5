/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/keys/tactus-backing.h"

/* Fitting a chart's grid to its audio. Each edit returns a new song. Taiko does it with OFFSET. A
 * bmson has none, so its backing track is moved instead, to the nearest pulse. */

/* A tempo that holds from a beat on. The time is in seconds of the audio file. */
typedef struct
{
  double time;
  double bpm;
} TactusTempoPoint;

/* A positive shift plays the audio later against the notes, which cures a chart that is late. */
TactusSong *tactus_song_shift_audio (const TactusTimeMap *map, double seconds, GError **error);

/* Replaces all tempo changes, delays and stops; in a TJA file, of every chart that has the same
 * audio. The first point is the first bar line; a bmson gains the measures before it that its audio
 * needs. Notes keep their beats, or else their times in the audio. */
TactusSong *tactus_song_set_grid (const TactusTimeMap *map,
                                  const TactusTempoPoint *points,
                                  guint n_points,
                                  gboolean keep_times,
                                  GError **error);

/* Whether it is a taiko course that has neither notes nor a time signature yet. */
gboolean tactus_time_map_is_open_to_metre (const TactusTimeMap *map);

/* Gives a time signature to all such courses that have the same audio. */
TactusSong *tactus_song_set_metre (const TactusTimeMap *map, guint beats_per_bar, GError **error);

/* Changes the tempo that leads up to @position so that it falls at @time. With nothing before it,
 * the audio is shifted instead. */
TactusSong *tactus_song_fit_tempo (const TactusTimeMap *map,
                                   TactusPath path,
                                   TactusPosition position,
                                   double time,
                                   GError **error);
