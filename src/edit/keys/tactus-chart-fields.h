/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-header-table.h"
#include "model/tactus-ez2-deltas.h"

/* The members of a bmson's info that belong to one chart. One delta is named as in
 * "life_deltas.MISS". */
extern const TactusHeader tactus_chart_fields[];

/* NULL unless @name is exactly one of theirs. */
const TactusHeader *tactus_chart_field_find (const char *name);

/* A mistyped value is given as JSON, and a delta as it is in force. */
char *tactus_chart_field_dup_value (const TactusSong *song, guint chart, const TactusHeader *field);

/* Whether the file has the member, but with a value that cannot be used. */
gboolean
tactus_chart_field_is_mistyped (const TactusSong *song, guint chart, const TactusHeader *field);

/* For a song that is not shared yet, and a value that has been checked. An empty one brings back
 * the default. */
gboolean tactus_chart_field_set (TactusSong *song,
                                 guint chart,
                                 const TactusHeader *field,
                                 const char *value,
                                 GError **error);

/* Sets all four, from a text such as "9/27/53/73". */
gboolean tactus_song_set_deltas (TactusSong *song,
                                 guint chart,
                                 TactusDeltaKind kind,
                                 const char *text,
                                 GError **error);
char *tactus_deltas_to_string (const TactusDeltas *deltas);

const TactusHeader *tactus_delta_get_field (TactusDeltaKind kind, guint index);

/* What one delta does in this chart, such as "KOOL: ±25 ms". */
char *
tactus_delta_describe (const TactusSong *song, guint chart, TactusDeltaKind kind, guint index);

/* JSON on one line, cut short if it is long. */
char *tactus_member_to_string (GVariant *value);
