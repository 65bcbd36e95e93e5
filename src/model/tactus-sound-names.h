/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Returns the name to write instead of @name, or NULL to leave it. */
typedef const char *(*TactusSoundNameFunc) (const char *name, gpointer user_data);

/* These change a keys song that is not shared yet, and only the charts in which a name changes.
 * The second reaches all that names a sound: channels, mines, hidden notes and previews. */
void tactus_song_map_channel_names (TactusSong *song,
                                    guint chart,
                                    TactusSoundNameFunc func,
                                    gpointer user_data);
void tactus_song_map_sound_names (TactusSong *song, TactusSoundNameFunc func, gpointer user_data);

/* The set of the names that the second would meet. */
GHashTable *tactus_song_list_sound_names (const TactusSong *song);

/* Sinks @members, the channel's others. */
void tactus_song_set_channel (TactusSong *song,
                              guint chart,
                              guint sound,
                              const char *name,
                              GVariant *members);

/* The new name by the old one, borrowed from the charts, of each channel that was renamed or
 * replaced between two versions of a chart. */
GHashTable *tactus_chart_list_new_sound_names (const TactusChart *before, const TactusChart *after);
