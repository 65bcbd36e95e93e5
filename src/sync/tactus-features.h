/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-analysis.h"

/* Fills in the curve, the colours and the treble of @analysis. FALSE when cancelled. */
gboolean tactus_features_measure (TactusAnalysis *analysis,
                                  const TactusSample *sample,
                                  GCancellable *cancellable);
