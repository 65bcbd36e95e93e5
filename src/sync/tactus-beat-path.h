/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-beat-curve.h"

/* The ticks, as int, of the best sequence of beats at any tempo near the main one. */
GArray *tactus_beat_path_find (const TactusBeatCurve *curve, GCancellable *cancellable);
