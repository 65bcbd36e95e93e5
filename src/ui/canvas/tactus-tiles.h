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

/* Keeps a layer that cannot be cut into tiles as one piece, a little longer than the view. It too
 * starts as zeros. */
typedef struct
{
  GskRenderNode *node;
  TactusViewport viewport; /* the view that it was painted around */
  const TactusPalette *palette;
  guint revision;
} TactusSheet;

#define TACTUS_SHEET_MARGIN 160 /* pixels at each end */

/* Whether the view is far enough out to hold much and to move slowly, so that a sheet pays. */
gboolean tactus_sheet_suits (const TactusPainter *painter);

/* While @is_moving, the layer may lie a pixel off. Returns where in the view the piece begins. */
double tactus_sheet_paint (TactusSheet *self,
                           const TactusPainter *painter,
                           gboolean is_moving,
                           TactusTileFunc paint,
                           gpointer data);
void tactus_sheet_clear (TactusSheet *self);
