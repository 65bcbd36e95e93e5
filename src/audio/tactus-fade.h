/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* A stretch that rises from silence and sinks back into it, in seconds. Without a duration it
 * changes nothing. */
typedef struct
{
  double start;
  double end;
  double duration; /* of each slope */
} TactusFade;

/* @frames are stereo, the first at @time and the others @step apart. */
void
tactus_fade_apply (const TactusFade *self, float *frames, guint n_frames, double time, double step);

/* The stretch that a keys song's preview plays, of its file or of a chart of @duration seconds. */
TactusFade tactus_song_get_preview (const TactusSong *song, double duration);
