/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-header-table.h"

/* What the charts of a keys song share: info members that are set in all of them at once, and
 * members of the song file, which are named by their paths. */

extern const TactusHeader tactus_keys_song_headers[];
extern const TactusHeader tactus_keys_port_headers[];
extern const TactusHeader tactus_keys_picture_headers[];
extern const TactusHeader tactus_keys_preview_headers[];
extern const TactusHeader tactus_keys_movie_headers[];

gboolean tactus_song_header_is_shared (const char *name);

/* For a shared header. */
char *tactus_song_header_dup_value (const TactusSong *song, guint chart, const char *name);

/* For a song that is not shared yet. @value has passed tactus_header_check(); NULL removes it. */
gboolean tactus_song_header_set (TactusSong *song,
                                 guint chart,
                                 const TactusHeader *header,
                                 const char *value,
                                 GError **error);
