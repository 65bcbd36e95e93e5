/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song-file.h"

/* Where saving puts a song file that could not be read, to make way for a new one. */
#define TACTUS_SONG_FILE_UNREADABLE TACTUS_SONG_FILE_NAME ".unreadable"

/* Gives a song that is not shared yet the ez2bms.song.json of @folder, if there is one. Why that
 * cannot be read becomes a remark of @chart. */
void tactus_song_json_load (TactusSong *song, guint chart, const char *folder);

/* A NUL must follow @bytes. */
TactusField *tactus_song_json_read (GBytes *bytes, const char *name, GError **error);

/* The bytes that it was read from, or else the file's own layout. @file must have members. */
GBytes *tactus_song_json_write (const TactusField *file);
