/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-grid-lines.h"

/* Those of a keys chart's own bar lines that fall between EZ2's. It starts out as zeros. */
typedef struct
{
  TactusChart *listed;
  GArray *positions; /* may be NULL */
} TactusOwnLines;

void tactus_own_lines_paint (TactusOwnLines *self,
                             const TactusPainter *painter,
                             double across,
                             double breadth);
void tactus_own_lines_clear (TactusOwnLines *self);
