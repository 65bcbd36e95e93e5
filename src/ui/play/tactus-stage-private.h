/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-keys-field.h"
#include "ui/canvas/tactus-painter.h"
#include "ui/play/tactus-stage.h"

#define TACTUS_STAGE_TEXT TACTUS_COLOR (0xffffff, 1)
#define TACTUS_STAGE_DIM_TEXT TACTUS_COLOR (0xa9a6b3, 1)
#define TACTUS_STAGE_GROUND TACTUS_COLOR (0x17161b, 1)

struct _TactusStage
{
  GtkWidget parent_instance;

  const TactusRun *run;
  TactusPainter painter; /* along is x, and across is y */
  TactusViewport viewport;
  double width;
  double height;
  GPtrArray *key_names;
  GArray *items;
  TactusKeysField field;
};

void tactus_stage_paint_taiko (TactusStage *stage);
void tactus_stage_paint_keys (TactusStage *self);

/* Bold text that is @size pixels high, centred on @x and @y. */
void tactus_stage_write (TactusStage *self,
                         const char *text,
                         GdkRGBA color,
                         double size,
                         double x,
                         double y);

/* A number above its caption. */
void tactus_stage_paint_figure (TactusStage *self,
                                const char *caption,
                                GdkRGBA color,
                                gint64 value,
                                double size,
                                double x,
                                double y);

/* The latest judgement, with early or late above it. */
void tactus_stage_paint_verdict (TactusStage *self, double size, double x, double y);
void tactus_stage_paint_count_in (TactusStage *self, double size, double x, double y);

/* It fills to the right, or upwards if it is taller than wide. */
void tactus_stage_paint_gauge (TactusStage *self, double x, double y, double width, double height);
