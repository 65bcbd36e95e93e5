/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* The way a player takes through a chart. Without branches, all three are the same. */
typedef enum
{
  TACTUS_PATH_NORMAL,
  TACTUS_PATH_EXPERT,
  TACTUS_PATH_MASTER,
  TACTUS_N_PATHS
} TactusPath;

#define TACTUS_ALL_PATHS 7U

/* Which paths play the measures that follow. A chart starts with all, outside a branch. */
typedef struct
{
  guint paths;
  gboolean in_branch;
} TactusBranching;

void tactus_branching_follow (TactusBranching *self, const TactusEvent *event);

/* What the commands so far have put in force. */
typedef struct
{
  double bpm;
  double numerator;
  double denominator;
  double scroll;
  double scroll_y;
  guint song; /* how many #NEXTSONG commands have passed */
  guint8 gogo;
  guint8 bar_lines;
} TactusState;

typedef struct
{
  double start; /* seconds, before the delays that open it */
  double end;
  double latest;   /* the latest time in this measure or any before it */
  double earliest; /* the earliest time in this measure or any after it */
  guint number;    /* as the player counts, from 1 */
  guint paths;     /* a bit for each TactusPath that plays it */
  guint first_point;
} TactusMeasureTiming;

/* One song of a Dan course. Its audio starts at @time. */
typedef struct
{
  TactusPosition position;
  const TactusEvent *event;
  double time;
} TactusDanSong;

/* Turns a chart's positions into seconds of audio and back. Time can run backwards, so measures
 * may overlap. A Dan course has one timeline on which its songs follow each other. */
typedef struct
{
  TactusSong *song;
  guint chart_index;
  const TactusChart *chart;
  guint n_measures;
  gboolean has_branches;
  gboolean ends_in_branch;
  guint reach;       /* the longest of any measure */
  GArray *dan_songs; /* TactusDanSong */

  /*< private >*/
  TactusMeasureTiming *timings;
  GArray *points;
} TactusTimeMap;

TactusTimeMap *tactus_time_map_new (const TactusSong *song, guint chart);
TactusTimeMap *tactus_time_map_ref (const TactusTimeMap *self);
void tactus_time_map_unref (TactusTimeMap *self);

/* These hold for positions past the last measure too, where the last tempo goes on. */
TactusMeasureTiming tactus_time_map_get_timing (const TactusTimeMap *self, guint measure);
double tactus_time_map_get_time (const TactusTimeMap *self, TactusPosition position);
double tactus_time_map_get_beat (const TactusTimeMap *self, TactusPosition position);
const TactusState *tactus_time_map_get_state (const TactusTimeMap *self, TactusPosition position);

/* Like get_time, but on the clock of the Dan song that plays there. */
double tactus_time_map_get_audio_time (const TactusTimeMap *self, TactusPosition position);

/* When the last measure of any path is over. */
double tactus_time_map_get_end (const TactusTimeMap *self);

/* How many paths differ, counted from the first. */
static inline guint
tactus_time_map_count_paths (const TactusTimeMap *self)
{
  return self->has_branches ? TACTUS_N_PATHS : 1;
}

/* Whether @path goes through @measure, which may be a seam. */
gboolean tactus_time_map_passes (const TactusTimeMap *self, TactusPath path, guint measure);

/* Whether @path plays @measure. No path plays a seam. */
gboolean tactus_time_map_plays (const TactusTimeMap *self, TactusPath path, guint measure);

/* The first measure of @path from @measure on. There always is one. */
guint tactus_time_map_next (const TactusTimeMap *self, TactusPath path, guint measure);

/* Moves @measure to the one before it on @path, if there is one. */
gboolean tactus_time_map_previous (const TactusTimeMap *self, TactusPath path, guint *measure);

/* No measure before @first or from @end on has anything between the two times. */
void tactus_time_map_find_range (const TactusTimeMap *self,
                                 double from,
                                 double to,
                                 guint *first,
                                 guint *end);

/* The measure of @path that is playing at @time, or the nearest, and in @part how much of it has
 * gone by, from 0 to 1. */
guint
tactus_time_map_locate (const TactusTimeMap *self, TactusPath path, double time, double *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTimeMap, tactus_time_map_unref)
