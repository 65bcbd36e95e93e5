/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/building/tactus-keys-builder.h"
#include "formats/osu/tactus-osu-private.h"

/* Turns a map's times into the beats of a keys chart. That has no offset and no short measures, so
 * the stretch before a tempo point that is off the beat gets a tempo of its own. */
typedef struct
{
  double start;    /* the map's time at beat 0 */
  guint n_bridges; /* such stretches */

  /*< private >*/
  TactusTolerance tolerance;
  GArray *sections;
} TactusOsuGrid;

/* Gives @builder its tempi and bar lines too. */
TactusOsuGrid *
tactus_osu_grid_new (const TactusOsuFile *file, TactusKeysBuilder *builder, GError **error);
void tactus_osu_grid_free (TactusOsuGrid *self);

double tactus_osu_grid_get_beat (const TactusOsuGrid *self, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusOsuGrid, tactus_osu_grid_free)
