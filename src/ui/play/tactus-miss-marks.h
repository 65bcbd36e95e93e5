/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-band.h"

/* The misses of the last test play: a frame around each note in a band of notes, and a line in the
 * overview, whose painter has the whole song as its viewport. */
void tactus_miss_marks_paint (TactusBand *band, const TactusPainter *painter);
