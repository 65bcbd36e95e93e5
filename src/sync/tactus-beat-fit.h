/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-beat-tracker.h"

/* Moves @beats onto the onsets, in as few stretches of constant tempo as keep them there. Returns
 * the indices (guint) of the beats that bound the stretches, from 0 to the last; NULL when
 * cancelled. */
GArray *
tactus_beats_fit (TactusBeats *beats, const TactusAnalysis *analysis, GCancellable *cancellable);
