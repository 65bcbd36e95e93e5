/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-analysis.h"

/* Keeps the analysis of one sound, which it makes on a worker thread. */
typedef struct TactusAnalyser TactusAnalyser;

/* Called whenever the analysis comes or goes. */
typedef void (*TactusAnalyserFunc) (gpointer user_data);

TactusAnalyser *tactus_analyser_new (TactusAnalyserFunc changed, gpointer user_data);

/* Cancels what is under way. */
void tactus_analyser_free (TactusAnalyser *self);

/* @sample is fully decoded, or NULL. Giving the same one again costs nothing. */
void tactus_analyser_set_sample (TactusAnalyser *self, const TactusSample *sample);
gboolean tactus_analyser_is_busy (TactusAnalyser *self);

/* Both are NULL until they are ready. The levels are for tactus_proof_stack(). */
const TactusAnalysis *tactus_analyser_get_analysis (TactusAnalyser *self);
const GArray *tactus_analyser_get_levels (TactusAnalyser *self);
