/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export-media.h"

/* What BMS and standard bmson, which the same games play, have in common. */

#define TACTUS_BEAT_AUDIO                                                                          \
  ((TactusAudioStyle){ .copies = TACTUS_AUDIO_WAV | TACTUS_AUDIO_OGG,                              \
                       .container = TACTUS_AUDIO_WAV })

/* The id of the column that @note goes to, or else 0, which is reported for a playable note. */
int tactus_beat_find_column (TactusExport *export,
                             const TactusFlat *flat,
                             const TactusColumnMap *map,
                             const TactusFlatNote *note);

/* Adds the picture or the preview that a member of the chart's info names. Returns its name. */
const char *tactus_beat_add_asset (TactusExport *export, guint chart, const char *member);

/* The stem of the chart's own file. */
char *tactus_beat_dup_stem (const TactusExport *export, guint chart);

gint64 tactus_beat_get_pulse (const TactusFlat *flat, double beat);
gint64 tactus_beat_place (const TactusFlat *flat, TactusPosition position);
