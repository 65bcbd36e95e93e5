/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-scene.h"
#include "ui/canvas/tactus-painter.h"

#define TACTUS_TAIKO_FIELD_MOST_ITEMS 160

/* The game's lane, at any size, across the whole of a painter's viewport. */
typedef struct
{
  double start; /* across */
  double breadth;
  TactusSceneMoment moment;
  GArray *items;       /* TactusSceneItem */
  TactusPath path;     /* tints the ground */
  gboolean is_playing; /* hits flash only then */
} TactusTaikoField;

void tactus_taiko_field_paint (const TactusTaikoField *self, const TactusPainter *painter);

/* Of a small note. */
int tactus_taiko_field_get_radius (const TactusTaikoField *self);

/* Where the judge mark is. */
double tactus_taiko_field_get_mark (const TactusTaikoField *self);
double tactus_taiko_field_get_middle (const TactusTaikoField *self);
