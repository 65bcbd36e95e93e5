/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-painter.h"

/* Paints the part of @sample that @cue plays, between two lines across. @body, the colour of its
 * average level, may be NULL for peaks alone in coarser columns. */
void tactus_waveform_paint (const TactusPainter *painter,
                            const TactusSample *sample,
                            const TactusCue *cue,
                            double across,
                            double breadth,
                            GdkRGBA peaks,
                            const GdkRGBA *body);
