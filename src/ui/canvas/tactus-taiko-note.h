/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-note-iter.h"
#include "ui/canvas/tactus-painter.h"

/* Paints a note's head at @along, and the body of a long one as far as @end. @radius is that of a
 * small note. Of @placed, only the note and the ending are used. */
void tactus_taiko_note_paint (const TactusPainter *painter,
                              const TactusPlacedNote *placed,
                              gboolean is_selected,
                              int radius,
                              double along,
                              double end,
                              double across);
