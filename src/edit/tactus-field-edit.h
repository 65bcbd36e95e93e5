/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* These change a song that is not shared yet. A TJA header is set as its scope says; a bmson's
 * info member is set in that chart. */
gboolean tactus_song_set_text (TactusSong *song,
                               guint chart,
                               const char *name,
                               const char *text,
                               GError **error);
gboolean tactus_song_set_number (TactusSong *song,
                                 guint chart,
                                 const char *name,
                                 double number,
                                 GError **error);

/* Keys only. Sinks @value; NULL removes the member. */
void tactus_song_set_member (TactusSong *song, guint chart, const char *name, GVariant *value);

/* Keys only. Returns the new channel's index. */
guint tactus_song_add_sound (TactusSong *song, guint chart, const char *name);

/* Every chart that plays the file @name plays @new_name instead. No file is touched. */
void tactus_song_swap_sound (TactusSong *song, const char *name, const char *new_name);
