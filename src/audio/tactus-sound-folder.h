/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-spelling.h"
#include "model/tactus-song.h"

/* Finds the sound files that a chart names. It reads each directory once, when first needed, so
 * make a new one to see new files. Any thread may use it. */
typedef struct TactusSoundFolder TactusSoundFolder;

/* Keysounds may have another audio extension than the one written, and must lie inside the
 * folder. A taiko song's audio may be anywhere. */
TactusSoundFolder *tactus_sound_folder_new (const char *path, TactusFamily family);

/* The folder as it will be once @song is saved: a renamed file is found by its new name. Paths are
 * where the files are now. */
TactusSoundFolder *tactus_sound_folder_new_for_song (const char *path, const TactusSong *song);
TactusSoundFolder *tactus_sound_folder_ref (TactusSoundFolder *self);
void tactus_sound_folder_unref (TactusSoundFolder *self);

/* The path of the regular file that @name means, with either slash, dash or letter case.
 * @exact, which may be NULL, says whether its letters and extension are as written.
 * Fails with G_FILE_ERROR_NOENT, or TACTUS_ERROR_REFUSED for a name that leaves the folder. */
char *tactus_sound_folder_find (TactusSoundFolder *self,
                                const char *name,
                                gboolean *exact,
                                GError **error);

/* That path, and then those of the files that stand in for a keysound which cannot be played. */
GStrv tactus_sound_folder_find_all (TactusSoundFolder *self, const char *name);

/* What a chart calls the file at @path, or NULL if it lies outside. */
char *tactus_sound_folder_dup_name (TactusSoundFolder *self, const char *path);

/* The sorted names of the audio files directly in the folder. */
GStrv tactus_sound_folder_list (TactusSoundFolder *self);

/* The song's TactusMove whose files are in @folder, which may be NULL. */
GArray *tactus_song_list_sound_moves (const TactusSong *song, const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSoundFolder, tactus_sound_folder_unref)
