/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sound-bank.h"
#include "model/tactus-time-map.h"
#include "sync/tactus-analysis.h"

/* A long sound that a keys chart starts once: one part of the song's music. Short or repeated
 * sounds are left out, since they would only echo the chart's own tempo. */
typedef struct
{
  TactusSample *sample;
  double start; /* in seconds of the backing track */
} TactusStem;

/* An empty array of them, which will own their samples. */
GArray *tactus_stems_new (void);

/* The names of the sounds that may be stems, for a bank to load. */
GStrv tactus_stems_list_names (const TactusTimeMap *map);

/* The TactusStem that @bank has ready, the backing track first. NULL if there are not several. */
GArray *tactus_stems_collect (const TactusTimeMap *map, TactusSoundBank *bank);

/* Of all of them together, on the backing track's clock. For any thread. NULL when cancelled or
 * short of memory. */
TactusAnalysis *tactus_stems_analyse (const GArray *stems, GCancellable *cancellable);
