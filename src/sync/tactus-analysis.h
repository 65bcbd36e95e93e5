/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "audio/tactus-sample.h"

/* A moment at which a sound begins. */
typedef struct
{
  double time;    /* of the attack, to about a millisecond for a sharp one */
  float strength; /* the curve's height there */
} TactusOnset;

#define TACTUS_N_TIMBRES 12
#define TACTUS_N_PITCHES 12

/* How a short stretch sounds. */
typedef struct
{
  float timbre[TACTUS_N_TIMBRES];  /* compressed loudness by band, from low to high */
  float pitches[TACTUS_N_PITCHES]; /* strength by pitch class */
} TactusColour;

/* What is measured once in a song so that its beat can be found. It never changes, so any thread
 * may read it. Times are seconds in the audio file. */
typedef struct
{
  double duration;

  /* The onset curve: how much new sound begins at each moment, never negative. Frame i is at
   * curve_start + i / curve_rate, with the delay of the analysis window removed. */
  float *curve;
  guint n_frames;
  double curve_rate; /* about 170 a second */
  double curve_start;

  TactusOnset *onsets; /* sorted by time */
  guint n_onsets;

  /* Colour i is centred on i / colour_rate. */
  TactusColour *colours;
  guint n_colours;
  double colour_rate;

  /*< private >*/
  float *treble; /* the level of the high frequencies, in bins of about 0.25 ms */
  guint n_treble;
  double treble_rate;
} TactusAnalysis;

/* @sample must be fully decoded, and is not kept. NULL only when cancelled. */
TactusAnalysis *tactus_analysis_new (const TactusSample *sample, GCancellable *cancellable);
TactusAnalysis *tactus_analysis_ref (const TactusAnalysis *self);
void tactus_analysis_unref (TactusAnalysis *self);

/* The onset curve between its frames; 0 outside the song. */
float tactus_analysis_get_strength (const TactusAnalysis *self, double time);

/* The index of the first onset at or after @time; n_onsets if there is none. */
guint tactus_analysis_find_onset (const TactusAnalysis *self, double time);

/* Stacks the audio around all of @times, which may be one moment or every beat of a grid, and
 * returns the seconds to add to them, at most @reach either way, to put them on the steepest
 * attack. Good to a fraction of a millisecond. 0 if nothing rises there. */
double tactus_analysis_refine (const TactusAnalysis *self,
                               const double *times,
                               guint n_times,
                               double reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusAnalysis, tactus_analysis_unref)
