/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-painter.h"

/* Keeps a costly layer in short stretches, so that scrolling paints only the one that comes into
 * view. It starts as zeros, and forgets all when the zoom, the palette or the revision changes. */
typedef struct
{
  GHashTable *tiles;
  double zoom;
  const TactusPalette *palette;
  guint revision;
} TactusTiles;

/* Gets a painter whose viewport is one stretch. */
typedef void (*TactusTileFunc) (gpointer data, const TactusPainter *painter);

void tactus_tiles_paint (TactusTiles *self,
                         const TactusPainter *painter,
                         TactusTileFunc paint,
                         gpointer data);
void tactus_tiles_clear (TactusTiles *self);
