/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-analysis.h"

#define TACTUS_CELLS_PER_BEAT 4

typedef struct
{
  guint cell; /* the first that begins a bar */
  guint beats_per_bar;
} TactusDownbeat;

/* Finds the bar lines among @times, which are successive sixteenth notes at any tempo. Any of the
 * first four may be the one on a beat: @weights says how likely each is. */
TactusDownbeat tactus_downbeat_find (const TactusAnalysis *analysis,
                                     const double *times,
                                     guint n_times,
                                     const double weights[TACTUS_CELLS_PER_BEAT]);
