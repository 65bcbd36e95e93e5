/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-fraction.h"

#define TACTUS_MAX_RESOLUTION 500000000 /* a measure's pulses must fit a fraction */

/* A keys chart has @resolution pulses to a beat, and four beats to a measure. */
double tactus_pulses_count (guint resolution, guint measure, TactusFraction part);

/* These fail unless the result gives exactly the same number of pulses again. */
gboolean tactus_pulses_place (guint resolution, double y, TactusPosition *position);
gboolean tactus_pulses_to_length (guint resolution, double pulses, TactusFraction *length);
