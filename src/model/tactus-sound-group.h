/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-chart.h"

/* What the sounds of one instrument have in common: "piano" for "keys/Piano_C#4.wav" and
 * "piano02.ogg". It is in lower case, and empty for a name that starts with no word. */
char *tactus_sound_dup_group (const char *name);

/* As 0xRRGGBB: the channel's x_color, or else one that all its group shares. */
guint32 tactus_chart_get_sound_color (const TactusChart *self, guint sound);
guint32 tactus_sound_group_get_color (const char *group);

/* Reads "#RRGGBB". */
gboolean tactus_sound_color_parse (const char *text, guint32 *color);
