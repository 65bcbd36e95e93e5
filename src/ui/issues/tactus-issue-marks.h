/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-band.h"

/* Findings on the timeline. A band whose class has marks_issues shows them at their notes; the
 * overview, whose viewport is the whole song, along its edge. */
void tactus_issue_marks_paint (TactusBand *band, const TactusPainter *painter);
void tactus_issue_marks_paint_overview (TactusBand *band, const TactusPainter *painter);

/* The messages of the findings under the pointer, then @tooltip, which it takes. */
char *
tactus_issue_marks_extend_tooltip (TactusBand *band, const TactusPointer *pointer, char *tooltip);
