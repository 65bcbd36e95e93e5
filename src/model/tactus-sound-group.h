/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-chart.h"

/* The words that two thirds of the sounds' names begin with, such as "mysong_"; or "". */
char *tactus_chart_dup_sound_prefix (const TactusChart *self);

/* What the sounds of one instrument have in common: "piano" for "keys/Piano_C#4.wav" and
 * "piano02.ogg". It is in lower case, and empty for a name that starts with no word. The chart's
 * @prefix does not count. */
char *tactus_sound_dup_group (const char *name, const char *prefix);

/* Colours are 0xRRGGBB. Groups take them in turn, so none is used twice until all are. Go through a
 * chart's sounds in order, and its groups have the same colours everywhere. */
GHashTable *tactus_sound_group_colors_new (void);
guint32 tactus_sound_group_take_color (GHashTable *taken, const char *group);

/* The channel's x_color, or else @group_color. */
guint32 tactus_chart_get_sound_color (const TactusChart *self, guint sound, guint32 group_color);

/* Reads "#RRGGBB". */
gboolean tactus_sound_color_parse (const char *text, guint32 *color);

/* For tight places. Stems are usually named alike up to their last word, so it is that. */
char *tactus_chart_dup_short_sound_name (const TactusChart *self, guint sound);

/* At most @room characters from about the end of @name, without its extension. */
char *tactus_sound_abbreviate (const char *name, guint room);
