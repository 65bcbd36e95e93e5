/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-note-iter.h"

/* The backing track of a keys chart: the sound that is the song, and stands in for an offset. */

#define TACTUS_SYNC_MAX_BPM 10000
#define TACTUS_SYNC_TOLERANCE 0.0005 /* seconds */

/* Of the sounds that start once and in the background, the earliest; then the least sliced. */
gboolean tactus_time_map_find_backing (const TactusTimeMap *map, TactusPlacedNote *backing);

/* The first TactusPlacedNote of each sound that starts only once, in any lane. */
GArray *tactus_time_map_list_single_starts (const TactusTimeMap *map);

/* Whether a sliced sound would stay behind if the backing track moved. Only those that start with
 * it in the background move along. */
gboolean tactus_time_map_has_fixed_stems (const TactusTimeMap *map);

/* When the audio file starts, on the time map's clock. */
double tactus_time_map_get_audio_start (const TactusTimeMap *map);

/* Both return a new song, in which the track starts on the nearest pulse. The chart gains measures
 * at its start if the audio is to begin before it. */
TactusSong *tactus_song_start_backing_at (const TactusTimeMap *map, double time, GError **error);
TactusSong *tactus_song_shift_backing (const TactusTimeMap *map, double seconds, GError **error);
