/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-mode.h"
#include "play/tactus-keys-scene.h"
#include "play/tactus-run.h"
#include "ui/canvas/tactus-palette.h"

/* The game's playing field, at any size. Its height always holds the same stretch of the chart. */
typedef struct
{
  const TactusKeysScene *scene; /* NULL for an empty field */
  const TactusRun *run;         /* shown in place of the scene, or NULL */
  const TactusLane *lanes;      /* left to right */
  guint n_lanes;
  double time;
  double speed;
  gboolean is_playing; /* beams and flashes show only then, except under a hold */

  /*< private >*/
  PangoLayout *combo;
  guint shown_combo;
  int combo_size;
} TactusKeysField;

/* Sets the text in the font of @widget. */
void tactus_keys_field_paint (TactusKeysField *self,
                              GtkWidget *widget,
                              GtkSnapshot *snapshot,
                              const graphene_rect_t *bounds);
void tactus_keys_field_clear (TactusKeysField *self);

/* Of all its lanes, in white keys. */
double tactus_keys_field_get_breadth (const TactusKeysField *self);

/* The x of the middle of a column. */
double tactus_keys_field_get_middle (const TactusKeysField *self,
                                     const graphene_rect_t *bounds,
                                     guint column);
