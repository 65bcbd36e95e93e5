/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-painter.h"

typedef enum
{
  TACTUS_GRID_BAR,
  TACTUS_GRID_BEAT,
  TACTUS_GRID_SNAP,
} TactusGridLevel;

typedef struct
{
  double along;
  TactusGridLevel level;
  guint measure;
} TactusGridLine;

/* The lines in view, down to @finest, leaving out those too close to tell apart. Of bar lines
 * closer than @bar_spacing pixels, only every 2nd, 4th and so on is given. */
GArray *tactus_grid_lines_list (const TactusPainter *painter,
                                TactusPath path,
                                TactusGridLevel finest,
                                double bar_spacing);
void tactus_grid_lines_paint (const TactusPainter *painter,
                              const TactusSurface *surface,
                              TactusPath path,
                              double across,
                              double breadth,
                              TactusGridLevel finest);

/* The measures in view, and how many to step by so as to visit no more than the screen can show. */
guint tactus_painter_find_measures (const TactusPainter *painter, guint *first, guint *end);
