/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* A clip is a song of one chart that holds only what was copied. */

/* An empty one for the measures of @path from @first to @last, with their time signatures. */
TactusSong *tactus_clip_new (const TactusTimeMap *map, TactusPath path, guint first, guint last);
char *tactus_clip_to_text (const TactusSong *clip, GError **error);

/* How far a clip replaces what it is pasted on, in whole notes. Unless it is set, that is all of a
 * TJA's measures and nothing of a bmson. */
TactusFraction tactus_clip_get_length (const TactusTimeMap *clip, TactusPath path);
void tactus_clip_set_length (TactusSong *clip, TactusFraction length);

/* Also reads a whole TJA file, or any run of lines from one. */
TactusSong *tactus_clip_parse (const char *text, GError **error);
