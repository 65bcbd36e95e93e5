/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* Numbers as authors write them: "2", "1.5", "3/2", "3:2" or "1 1/3". None is negative. */
gboolean tactus_ratio_parse (const char *text, TactusFraction *ratio, GError **error);

/* A distance in whole notes, as a number of beats that tactus_ratio_parse() reads exactly. */
char *tactus_beats_to_string (TactusFraction distance);

/* A place as the player counts it, such as "12:2.5" for halfway through beat 2 of measure 12. */
char *tactus_place_to_string (const TactusTimeMap *map, TactusPosition position);
gboolean tactus_place_parse (const TactusTimeMap *map,
                             TactusPath path,
                             const char *text,
                             TactusPosition *position,
                             GError **error);
