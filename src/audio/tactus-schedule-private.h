/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"

/* Each fills @cues with a family's cues, in any order, and returns the names that they refer to. */
GStrv tactus_schedule_add_taiko (GArray *cues, const TactusTimeMap *map, TactusPath path);
GStrv tactus_schedule_add_keys (GArray *cues, const TactusTimeMap *map, TactusPath path);

/* Takes over both, and sorts the cues. */
TactusSchedule *tactus_schedule_new_take (GArray *cues, GStrv names);

/* The notes of one sound at one pulse of a keys chart, regardless of the slices around them. The
 * cue has no end, and its origin is INFINITY if it continues the sound. */
typedef struct
{
  TactusCue cue;
  TactusPosition position;
} TactusSlice;

/* Those of the measures from @first to before @end, in chart order. */
GArray *tactus_slices_read (const TactusTimeMap *map, TactusPath path, guint first, guint end);

/* For each channel that names the same file as another, the first such channel plus one; else 0. */
guint *tactus_chart_number_shared_files (const TactusChart *chart);

/* Fills @cues with what @slices play. These must be all the slices of their channels, and of those
 * that share their @files. Without @files, channels do not cut each other off. */
void tactus_slices_to_cues (const GArray *slices, const guint *files, GArray *cues);

/* A hit sound or, as @kind says, a click. */
static inline TactusCue
tactus_cue_for_hit (TactusHitSound sound, TactusCueKind kind, double time)
{
  return (TactusCue){ .time = time,
                      .end = time + tactus_hit_sound_get_duration (sound),
                      .origin = time,
                      .sound = sound,
                      .gain = 1,
                      .kind = kind };
}
