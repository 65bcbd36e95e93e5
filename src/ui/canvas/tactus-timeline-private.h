/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-band.h"
#include "ui/canvas/tactus-timeline.h"

struct _TactusTimeline
{
  TactusPanel parent_instance;

  TactusWorkspace *workspace;
  TactusViewport *viewport;
  gboolean is_vertical;
  double origin;
  double text_scale; /* that the bands were made for */
  GPtrArray *bands;
  guint bands_hash;
  guint revision;
  GHashTable *labels;
  guint tick;
  guint speaking;

  GtkWidget *menu;
  TactusBand *hovered;
  TactusBand *pressed;
  TactusPointer press;
  TactusPointer pointer;
  gboolean is_dragging;
  GError *drag_error;
  double pinch_scale;
};

void tactus_timeline_init_input (TactusTimeline *self);

/* Takes over @popover, in place of the one shown last. */
void
tactus_timeline_show_popover (TactusTimeline *self, GtkWidget *popover, const GdkRectangle *place);

/* Gives the window the action that asks for a balloon's hits, at the note. */
void tactus_timeline_init_count (TactusTimeline *self);

void tactus_timeline_show_menu (TactusTimeline *self, GMenuModel *model, double x, double y);

/* Gives the window the actions that open menus and forms at the cursor. */
void tactus_timeline_init_keyboard (TactusTimeline *self);

/* Tells assistive technology where the cursor is, once it has come to rest. */
void tactus_timeline_queue_speaking (TactusTimeline *self, guint what);
