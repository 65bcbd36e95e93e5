/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-timing.h"
#include "sync/tactus-analysis.h"

typedef struct
{
  double bpm;
  double first_beat; /* a downbeat */
  double score;      /* 1 for the best candidate, less for the others */
} TactusTempoCandidate;

#define TACTUS_MAX_TEMPO_CANDIDATES 4

/* Without a beat, the numbers are 0 and there are no candidates and no points. */
typedef struct
{
  gboolean has_beat;
  double bpm;          /* the main tempo */
  double first_beat;   /* the first downbeat of the range, in seconds of the audio file */
  guint beats_per_bar; /* 3 or 4 */
  double confidence;   /* 0 to 1 */
  double steadiness;   /* the share of the range, 0 to 1, that keeps to the one grid of bpm */

  TactusTempoCandidate candidates[TACTUS_MAX_TEMPO_CANDIDATES]; /* the best first */
  guint n_candidates;

  GArray *tempo_map; /* of TactusTempoPoint; the first is a downbeat; one for a steady song */
} TactusTempo;

/* Finds the beat between the seconds @from and @to, which are clamped to the song: 0 and INFINITY
 * mean all of it. For any thread. NULL only when cancelled. */
TactusTempo *tactus_tempo_detect (const TactusAnalysis *analysis,
                                  double from,
                                  double to,
                                  GCancellable *cancellable);
void tactus_tempo_free (TactusTempo *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTempo, tactus_tempo_free)
