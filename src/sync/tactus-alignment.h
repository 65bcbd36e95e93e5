/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"
#include "sync/tactus-analysis.h"

typedef enum
{
  TACTUS_ALIGNMENT_UNKNOWN, /* too few notes, or they match nothing in the audio */
  TACTUS_ALIGNMENT_IN_SYNC,
  TACTUS_ALIGNMENT_OFF, /* by the same amount throughout */
  TACTUS_ALIGNMENT_DRIFTS,
} TactusAlignmentVerdict;

/* Why a verdict is unknown. */
typedef enum
{
  TACTUS_DOUBT_NO_MATCH,
  TACTUS_DOUBT_FEW_NOTES, /* a chart that has only been begun */
  TACTUS_DOUBT_SLICES,    /* the notes are the music */
  TACTUS_DOUBT_KEYSOUNDS, /* they may well play between the backing track's sounds */
} TactusAlignmentDoubt;

/* How the notes of a chart sit on the sounds of its audio. Lateness is the seconds by which a note
 * comes after its sound; a negative one is early. */
typedef struct
{
  TactusAlignmentVerdict verdict;
  double lateness;     /* for a drift, at the start of the chart */
  double end_lateness; /* at the last note */
  gboolean is_alone;   /* it is off, and the courses that share its OFFSET are not off alike */

  TactusAlignmentDoubt doubt;

  /* For a drift */
  TactusPosition drift_start;
  guint drift_measure; /* the same, as the player counts */
  double bpm;          /* the one tempo that cures it, or 0 if there is none */
} TactusAlignment;

/* The name of the file to check against: the WAVE or the backing track. NULL if there is none, as
 * in a Dan course. */
const char *tactus_alignment_get_audio (const TactusTimeMap *map);

/* Whether correcting one of two TJA charts corrects the other. */
gboolean tactus_song_shares_offset (const TactusSong *song, guint chart, guint other);

/* @analysis is of that file. It takes a few milliseconds, on any thread. */
TactusAlignment tactus_alignment_check (const TactusTimeMap *map, const TactusAnalysis *analysis);

/* A translated sentence, such as "The notes are 12 ms late". */
char *tactus_alignment_describe (const TactusAlignment *self);

gboolean tactus_alignment_can_correct (const TactusAlignment *self);

/* A translated title for a button, or NULL if there is nothing that tactus_alignment_correct()
 * could do. */
char *tactus_alignment_describe_correction (const TactusAlignment *self);

/* A new version of the @song that was checked, with @chart on its music. */
TactusSong *tactus_alignment_correct (const TactusAlignment *self,
                                      const TactusSong *song,
                                      guint chart,
                                      GError **error);
