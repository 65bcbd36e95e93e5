/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-tiles.h"

/* One stripe of the timeline: it paints itself and handles the pointer within it. A kind of band
 * is a struct that begins with a TactusBand, and a TactusBandClass. */
typedef struct _TactusBand TactusBand;

/* In the painter's coordinates. */
typedef struct
{
  double along;
  double across;
  double time;
  guint button;
  int n_presses;
  GdkModifierType modifiers;
} TactusPointer;

/* All but paint may be NULL. */
typedef struct
{
  gsize size;
  void (*paint) (TactusBand *self, const TactusPainter *painter);

  /* Along is negative there. The default shows the band's label. */
  void (*paint_gutter) (TactusBand *self, const TactusPainter *painter);

  /* Returns the name of a mouse cursor, or NULL. @pointer is NULL once it has left. */
  const char *(*hover) (TactusBand *self, const TactusPointer *pointer);
  char *(*dup_tooltip) (TactusBand *self, const TactusPointer *pointer);

  /* A press and its release enclose a gesture of the editor, which is rewound before each drag.
   * Drags begin once the pointer has really moved. Release returns a menu to show, or NULL. */
  void (*press) (TactusBand *self, const TactusPointer *pointer);
  gboolean (*drag) (TactusBand *self,
                    const TactusPointer *from,
                    const TactusPointer *to,
                    GError **error);
  const char *(*release) (TactusBand *self, const TactusPointer *pointer, gboolean was_dragged);

  void (*press_gutter) (TactusBand *self, double across);
  void (*clear) (TactusBand *self);
  gboolean has_own_scale; /* it does not follow the viewport, so the cursor does not cross it */
  gboolean marks_issues;  /* it is a TactusNoteBand of the editor's chart */
} TactusBandClass;

struct _TactusBand
{
  const TactusBandClass *klass;
  TactusWorkspace *workspace;
  TactusEditor *editor;
  const TactusEditorState *state;
  GtkWidget *widget; /* the timeline */
  const char *label;
  TactusTiles backdrop;
  TactusTiles issue_marks;

  /* The timeline gives each band its least breadth, and shares out the rest by weight. */
  double least;
  double wanted; /* it gets this before optional bands show, or others grow */
  double most;
  double weight;
  gboolean is_optional; /* it is left out when there is no room to spare */
  double start;         /* across */
  double breadth;
};

gpointer tactus_band_new (const TactusBandClass *klass,
                          TactusWorkspace *workspace,
                          const char *label,
                          double least,
                          double most,
                          double weight);
void tactus_band_free (TactusBand *self);

/* The bands that suit the editor's chart, in order. */
GPtrArray *tactus_bands_new (TactusWorkspace *workspace);

/* Bands stay as they are for as long as this does. */
guint tactus_bands_hash (TactusWorkspace *workspace);

/* The grid line under the pointer, on the editor's path. */
TactusPosition tactus_band_snap (TactusBand *self, const TactusPointer *pointer);

/* Whether it lies between the editor's anchor and cursor. */
gboolean tactus_band_is_in_range (TactusBand *self, const TactusPointer *pointer);

/* The background, and the grid of @path. */
void tactus_band_paint_surface (TactusBand *self,
                                const TactusPainter *painter,
                                const TactusSurface *surface,
                                TactusPath path);

/* Calls @paint with the band. Where too many measures are in view to go through in every frame,
 * what it paints is kept in the backdrop. */
void
tactus_band_paint_measures (TactusBand *self, const TactusPainter *painter, TactusTileFunc paint);

TactusBand *tactus_preview_band_new (TactusWorkspace *workspace);
TactusBand *tactus_keys_preview_band_new (TactusWorkspace *workspace);
TactusBand *tactus_ruler_band_new (TactusWorkspace *workspace);
TactusBand *tactus_wave_band_new (TactusWorkspace *workspace);
TactusBand *tactus_taiko_band_new (TactusWorkspace *workspace, TactusPath path);
TactusBand *tactus_compared_band_new (TactusWorkspace *workspace);
TactusBand *tactus_branch_band_new (TactusWorkspace *workspace);
TactusBand *tactus_lanes_band_new (TactusWorkspace *workspace);
TactusBand *tactus_background_band_new (TactusWorkspace *workspace, TactusBand *lanes);
TactusBand *tactus_overview_band_new (TactusWorkspace *workspace);
