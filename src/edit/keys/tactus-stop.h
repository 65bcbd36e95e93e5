/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* A stop as an author thinks of it: in beats, or in milliseconds at the tempo where it stands. */

/* Reads "1", "1.5", "1/3" or "250 ms". Beats must be whole pulses; milliseconds are rounded. */
gboolean tactus_stop_parse (const TactusTimeMap *map,
                            TactusPosition position,
                            const char *text,
                            TactusEvent *stop,
                            GError **error);

char *tactus_stop_dup_beats (const TactusTimeMap *map, const TactusEvent *stop);

/* Its milliseconds, tempo and pulses. */
char *
tactus_stop_describe (const TactusTimeMap *map, TactusPosition position, const TactusEvent *stop);
