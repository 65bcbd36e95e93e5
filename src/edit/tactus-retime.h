/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* The simplest place within a millisecond of @time, in a chart without branches. In a keys chart it
 * is a whole pulse. */
TactusPosition tactus_retime_find_position (const TactusTimeMap *map, double time);

/* @after is @before with other timing. Returns its song with the notes and commands back at their
 * old times in the audio. */
TactusSong *tactus_retime (const TactusTimeMap *before, const TactusTimeMap *after, GError **error);
