/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"
#include "export/tactus-export.h"
#include "model/tactus-note-iter.h"

/* One path of a chart as two sorted lists. Times are seconds on the time map's clock, and beats are
 * quarter notes from 0.
 *
 * In both lists beats and times never fall, every tempo is finite and above 0, and the points alone
 * turn a note's beat into its time. Where the chart's time runs backwards, the notes keep their
 * times, the points lose the part that is played twice, and beats follow from the times. */

#define TACTUS_FLAT_MAX_SECONDS (24 * 60 * 60)
#define TACTUS_FLAT_MAX_BEATS 4000000

/* In the order that they have at one beat. The notes come between the last two. */
typedef enum
{
  TACTUS_POINT_DELAY,   /* value seconds, above 0, from its time on */
  TACTUS_POINT_MEASURE, /* a measure begins and lasts value beats */
  TACTUS_POINT_TEMPO,   /* value BPM; there is one at beat 0 */
  TACTUS_POINT_SCROLL,  /* value + value2 i, if it is not 1; turned round under a negative tempo */
  TACTUS_POINT_GOGO,    /* value is 1 where it starts and 0 where it ends */
  TACTUS_POINT_STOP,    /* value seconds, above 0, which are value2 beats */
} TactusPointKind;

typedef struct
{
  TactusPointKind kind;
  TactusPosition position;
  double beat;
  double time;
  double value;
  double value2;
  double bpm;               /* from here on */
  const TactusState *state; /* the chart's own, with the signature and whether bar lines show */
} TactusFlatPoint;

/* A slice that a keys note plays. */
typedef struct
{
  const TactusCue *cue; /* its file is schedule->names[cue->sound] */
  TactusNote note;      /* the layer that plays it; its extra is borrowed */

  /* It starts at its file's start, and only another such sound of that file cuts it off; and that
   * one has the same velocity and pan too. */
  gboolean is_retriggered;
  gboolean is_retriggered_alike;
} TactusFlatSound;

/* A note as the player meets it: the layers on one lane and pulse are one, as long as the longest.
 * Each sound of the background is a note of its own. */
typedef struct
{
  TactusPlacedNote
      placed; /* of the first layer, with the kind, the count and the lane as written */
  double beat;
  double time;
  double end_beat; /* the start again, unless it is long */
  double end_time;
  gboolean is_long;
  int lane;     /* keys: x; 0 for the background and for lanes that the mode lacks. Taiko: 0. */
  int velocity; /* keys: 0 to 127 */
  int pan;      /* keys: 0 to 127, with 64 in the middle */
  const TactusFlatSound *sounds;
  guint n_sounds; /* 0 for taiko, and where another lane's note plays the same slice */
} TactusFlatNote;

typedef struct
{
  TactusTimeMap *map;
  TactusSchedule *schedule;
  guint chart;
  TactusPath path;
  GArray *notes;            /* TactusFlatNote, by time and then by lane */
  GArray *points;           /* TactusFlatPoint */
  double start_time;        /* of beat 0; it may be negative */
  double bpm;               /* at beat 0 */
  gboolean is_straightened; /* time ran backwards, so beats are not those of the positions */

  /*< private >*/
  GArray *sounds;
} TactusFlat;

/* Reports to @export, which may be NULL, where time runs backwards and tempi that cannot be played.
 * Fails with TACTUS_ERROR_LIMIT if a note lies past the limits above; points there are left out. */
TactusFlat *tactus_flat_new (const TactusSong *song,
                             guint chart,
                             TactusPath path,
                             TactusExport *export,
                             GError **error);
void tactus_flat_free (TactusFlat *self);

static inline const TactusFlatNote *
tactus_flat_get_note (const TactusFlat *self, guint index)
{
  return &g_array_index (self->notes, TactusFlatNote, index);
}

static inline const TactusFlatPoint *
tactus_flat_get_point (const TactusFlat *self, guint index)
{
  return &g_array_index (self->points, TactusFlatPoint, index);
}

/* The beat at @time, which stands still in a stop or delay; and when a note at @beat sounds. */
double tactus_flat_get_beat (const TactusFlat *self, double time);
double tactus_flat_get_time (const TactusFlat *self, double beat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusFlat, tactus_flat_free)
