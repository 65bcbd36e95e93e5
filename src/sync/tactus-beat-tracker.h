/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-analysis.h"

/* A pad or a bowed string is heard up to so many seconds after its beat. */
#define TACTUS_SLOW_ATTACK 0.035

/* The beats of music whose tempo moves. They are good to about 10 ms, and may all be on the same
 * off-beat. */
typedef struct
{
  GArray *times;   /* of double */
  guint divisions; /* of a beat, on which the sounds fall: 3, 4 or 6 */

  /* By how much more than enough they beat the steady grid; a clear beat adds about 2. */
  float spare_proof;

  /* The seconds between which nothing speaks against the main tempo; equal if there are none. */
  double steady_from;
  double steady_to;
} TactusBeats;

/* Follows the beat between the seconds @from and @to, from two thirds of @bpm to one and a half
 * times it. NULL if the steady grid with a beat at @beat holds the music about as well, which is
 * usually found at once, and when cancelled. */
TactusBeats *tactus_beats_track (const TactusAnalysis *analysis,
                                 double from,
                                 double to,
                                 double bpm,
                                 double beat,
                                 GCancellable *cancellable);
void tactus_beats_free (TactusBeats *self);

/* The time of a @position counted in beats, continuing at the same pace past both ends. */
double tactus_beats_get_time (const TactusBeats *self, double position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusBeats, tactus_beats_free)
