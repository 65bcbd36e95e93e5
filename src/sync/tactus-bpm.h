/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-pulse.h"

/* Fills in the tempo and score of the likeliest candidates, the best first. Returns how many. */
guint tactus_bpm_rank (const TactusPulse *pulse,
                       TactusTempoCandidate candidates[TACTUS_MAX_TEMPO_CANDIDATES]);
