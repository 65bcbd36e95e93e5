/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "audio/tactus-sample.h"
#include "model/tactus-time-map.h"

/* A column is a millisecond, and the beat lies between the two in the middle. */
#define TACTUS_PROOF_COLUMNS 200
#define TACTUS_PROOF_MAX_ROWS 80

/* The audio around every beat of a chart, stacked from the song's start down to its end. Sounds
 * that start on the beat make an edge down the middle, and a wrong tempo slants it. */
typedef struct
{
  guint n_rows;
  float rows[TACTUS_PROOF_MAX_ROWS][TACTUS_PROOF_COLUMNS]; /* each from 0 to 1 */
  float total[TACTUS_PROOF_COLUMNS];                       /* all rows as one, likewise */
} TactusProof;

/* The strength of the treble in each millisecond, as floats. It reads all of @sample, so it is for
 * a worker thread. NULL if cancelled. */
GArray *tactus_proof_measure_levels (const TactusSample *sample, GCancellable *cancellable);

/* The audio starts at @origin on the clock of @map. */
void tactus_proof_stack (TactusProof *self,
                         const GArray *levels,
                         const TactusTimeMap *map,
                         TactusPath path,
                         double origin);
