/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sample.h"

/* Both fill columns of @width seconds each, starting @from seconds into the file. */

/* The sound's outline, the same on both sides and without the ripple of low notes. Nothing rises
 * before the column that it sounds in, and a peak has its full height there. */
void tactus_envelope_measure (const TactusSample *sample,
                              double from,
                              double width,
                              TactusPeak *columns,
                              guint n_columns);

/* The wave itself, as an unbroken line. */
void tactus_envelope_trace (const TactusSample *sample,
                            double from,
                            double width,
                            TactusPeak *columns,
                            guint n_columns);
