/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* For formats that give times instead of beats: how many seconds a note, and a change of tempo, may
 * move to reach a simple division of the beat. The first must be the larger, and both above 0. */
typedef struct
{
  double note;
  double tempo;
} TactusTolerance;

/* Moves @beat to the simplest everyday division, down to a 64th note, that lies from @least to
 * @most. Returns its parts to a beat, or 0 and leaves @beat alone. */
guint tactus_snap_simply (double *beat, double least, double most);

/* Goes on to ever finer divisions where no everyday one is within @reach beats. */
double tactus_snap (double beat, double reach);
