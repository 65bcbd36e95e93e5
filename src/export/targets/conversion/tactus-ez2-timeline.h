/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-flat.h"
#include "formats/building/tactus-keys-builder.h"

/* A taiko chart's timing in the terms that EZ2 plays exactly: tempo changes and nothing else.
 * A #DELAY slows the moment before it down, so the notes stay on the grid. */
typedef struct
{
  double lead_in;    /* the whole measures, in beats, that cover the audio before the first one */
  double start_time; /* of beat 0, on the audio's clock; never above 0 */
  GArray *tempi;
} TactusEz2Timeline;

TactusEz2Timeline tactus_ez2_timeline_make (const TactusFlat *flat);
void tactus_ez2_timeline_clear (TactusEz2Timeline *self);

/* The beat of @time. @hint is the flat chart's beat, which is kept if it fits, or else NAN. */
double tactus_ez2_timeline_place (const TactusEz2Timeline *self, double time, double hint);

/* Adds the tempi, the speeds and the measure lines, and reports what changes. */
void tactus_ez2_timeline_write (const TactusEz2Timeline *self,
                                const TactusFlat *flat,
                                TactusKeysBuilder *builder,
                                TactusExport *export);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TactusEz2Timeline, tactus_ez2_timeline_clear)
