/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* What ez2bms.song.json says about a keys song. A @path names a member, or one within members:
 * "classic", "eyecatch.src", "preview.startMs", "source". Values are as TactusField describes. */

#define TACTUS_SONG_FILE_NAME "ez2bms.song.json"

/* A new reference, or NULL if it is absent or not of @type, which may be NULL for any. */
GVariant *
tactus_song_file_lookup (const TactusSong *song, const char *path, const GVariantType *type);

/* A member that is absent, empty or of another type gives NULL or @fallback. */
char *tactus_song_file_dup_text (const TactusSong *song, const char *path);
double tactus_song_file_get_number (const TactusSong *song, const char *path, double fallback);

/* For a song that is not shared yet. Sinks @value; NULL removes the member, and the objects which
 * that leaves empty. A song without the file gets one, with its key. */
void tactus_song_file_set (TactusSong *song, const char *path, GVariant *value);

/* Whether it is charted in Classic mode. Unless the file says, that is when any note continues its
 * sound, which may take a walk through every note. */
gboolean tactus_song_is_classic (const TactusSong *song);
