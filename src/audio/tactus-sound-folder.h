/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Finds the sound files that a chart names. It reads each directory once, when first needed, so
 * make a new one to see new files. Any thread may use it. */
typedef struct TactusSoundFolder TactusSoundFolder;

/* Keysounds may have another audio extension than the one written, and must lie inside the
 * folder. A taiko song's audio may be anywhere. */
TactusSoundFolder *tactus_sound_folder_new (const char *path, TactusFamily family);
void tactus_sound_folder_unref (TactusSoundFolder *self);

/* The path of the regular file that @name means, with either slash and in any letter case.
 * @exact, which may be NULL, says whether its letters and extension are as written.
 * Fails with G_FILE_ERROR_NOENT, or TACTUS_ERROR_REFUSED for a name that leaves the folder. */
char *tactus_sound_folder_find (TactusSoundFolder *self,
                                const char *name,
                                gboolean *exact,
                                GError **error);

/* The sorted names of the audio files directly in the folder. */
GStrv tactus_sound_folder_list (TactusSoundFolder *self);

gboolean tactus_has_audio_extension (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSoundFolder, tactus_sound_folder_unref)
