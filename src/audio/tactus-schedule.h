/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-hit-sound.h"
#include "model/tactus-time-map.h"

typedef enum
{
  TACTUS_CUE_FILE, /* a song, or a slice of a keysound */
  TACTUS_CUE_HIT,
  TACTUS_CUE_CLICK, /* a hit sound of the metronome */
  TACTUS_N_CUE_KINDS
} TactusCueKind;

/* Something that sounds. Times are seconds on the time map's clock. At time t a cue is
 * t - origin seconds into its sound, so slices that continue one another share an origin. */
typedef struct
{
  double time;
  double end; /* where it is cut off; INFINITY if the file plays out. The file may end sooner. */
  double origin;
  guint sound; /* an index into the schedule's names, or a TactusHitSound */
  float gain;
  float pan;   /* from -1, left, to 1; the far side loses that part of its gain */
  gint16 lane; /* keys: of the note that plays it; the background if the mode lacks that */
  guint8 kind; /* TactusCueKind */
} TactusCue;

/* All that one path of a chart plays. It never changes, and any thread may make or read it. */
typedef struct
{
  GStrv names; /* as written. Keys: the chart's sounds. Taiko: the WAVE, or each Dan song's. */
  guint n_names;
  TactusCue *cues; /* sorted by time */
  guint n_cues;
  GPtrArray *files; /* those of the cues that play a file */

  /*< private >*/
  double *latest_ends;
  guint n_leaves;
} TactusSchedule;

TactusSchedule *tactus_schedule_new (const TactusTimeMap *map, TactusPath path);
TactusSchedule *tactus_schedule_ref (const TactusSchedule *self);
void tactus_schedule_unref (TactusSchedule *self);

/* The first cue after @previous, which is NULL to begin, that overlaps the two times; or NULL.
 *
 *   for (const TactusCue *cue = NULL; (cue = tactus_schedule_next (schedule, cue, from, to));)
 */
const TactusCue *tactus_schedule_next (const TactusSchedule *self,
                                       const TactusCue *previous,
                                       double from,
                                       double to);

/* The slice of a keys chart's @sound that starts at @time, or NULL. */
const TactusCue *tactus_schedule_find_slice (const TactusSchedule *self, guint sound, double time);

/* @sound at time 0, as loud as a taiko chart plays its notes. */
TactusCue tactus_hit_cue (const TactusTimeMap *map, TactusHitSound sound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSchedule, tactus_schedule_unref)
