/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/workspace/tactus-workspace.h"

/* Where the background band shows each sound: stems in strips of their own, and the rest in a rack
 * whose columns hold sounds with like names. */

typedef struct
{
  double across;
  double breadth;
  char *label;
  guint sound; /* its first */
  gboolean is_strip;
  double gain; /* of a strip: it makes a quiet stem fill it */
} TactusSoundColumn;

typedef struct
{
  double across;
  double breadth;
  guint column;
  guint32 color;
  guint group; /* in the order of their names */
  gboolean is_strip;
} TactusSoundSlot;

/* It starts as zeros. */
typedef struct
{
  GArray *columns; /* TactusSoundColumn, from the left */
  GArray *slots;   /* TactusSoundSlot, by sound */

  /*< private >*/
  GPtrArray *sounds;
  GPtrArray *groups;
  GArray *by_group;
} TactusBackgroundLayout;

void tactus_background_layout_update (TactusBackgroundLayout *self,
                                      TactusWorkspace *workspace,
                                      double start,
                                      double breadth);
void tactus_background_layout_clear (TactusBackgroundLayout *self);

/* NULL if there is none. */
const TactusSoundSlot *tactus_background_layout_get_slot (const TactusBackgroundLayout *self,
                                                          guint sound);
const TactusSoundColumn *tactus_background_layout_find_column (const TactusBackgroundLayout *self,
                                                               double across);
