/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-palette.h"
#include "ui/workspace/tactus-workspace.h"

/* Paints in the timeline's own coordinates: "along" is pixels in time from the viewport's start,
 * and "across" is pixels from the widget's top, or from its left when time runs upwards. */
typedef struct
{
  GtkSnapshot *snapshot;
  GtkWidget *widget;
  const TactusPalette *palette;
  const TactusViewport *viewport;
  const TactusEditorState *state;
  gboolean is_vertical;
  double origin;      /* the x or y of along 0; the gutter lies before it */
  GHashTable *labels; /* from tactus_painter_new_label_cache() */
  guint revision;     /* changes with all but the view, the cursor and the playhead */
  int text_size;      /* of labels, in pixels; 0 for the usual */
} TactusPainter;

typedef enum
{
  TACTUS_LABEL_PLAIN = 0,
  TACTUS_LABEL_BOLD = 1 << 0,
  TACTUS_LABEL_CENTER_ALONG = 1 << 1,
  TACTUS_LABEL_CENTER_ACROSS = 1 << 2,
  TACTUS_LABEL_CENTER = TACTUS_LABEL_CENTER_ALONG | TACTUS_LABEL_CENTER_ACROSS,
} TactusLabelFlags;

GHashTable *tactus_painter_new_label_cache (void);

/* Where a time or position is, rounded, and held within reach of the screen. */
double tactus_painter_at_time (const TactusPainter *self, double time);
double tactus_painter_at (const TactusPainter *self, TactusPosition position);

graphene_rect_t tactus_painter_get_rect (const TactusPainter *self,
                                         double along,
                                         double length,
                                         double across,
                                         double breadth);

/* @length may be negative. */
void tactus_painter_fill (const TactusPainter *self,
                          GdkRGBA color,
                          double along,
                          double length,
                          double across,
                          double breadth);
void tactus_painter_outline (const TactusPainter *self,
                             GdkRGBA color,
                             double thickness,
                             double along,
                             double length,
                             double across,
                             double breadth);

/* Upright plain text, cut to @max_width unless that is 0. Returns the room it takes along. */
double tactus_painter_label (const TactusPainter *self,
                             const char *text,
                             GdkRGBA color,
                             double along,
                             double across,
                             int max_width,
                             TactusLabelFlags flags);
