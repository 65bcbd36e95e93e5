/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/tactus-song.h"

/* Added to the name of a file that makes way for another. */
#define TACTUS_RENAMING_SUFFIX ".renaming"

#define TACTUS_SOUND_COPY_FLAGS (G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_ALL_METADATA)

/* Carries out a song's renames around the writing of its charts, all or nothing. A sound is copied
 * first and loses its old name last, so a chart finds it whenever the program may stop, unless
 * another sound takes that name. TactusSaveJournal covers that. */
typedef struct TactusSoundMoves TactusSoundMoves;

/* @paths, which ends in NULL, are the files about to be written. Unless they are all that the song
 * has to save, the sounds keep their old names too. @folder may be NULL. */
TactusSoundMoves *tactus_sound_moves_begin (const TactusSong *song,
                                            const char *folder,
                                            const char *const *paths,
                                            gboolean is_whole,
                                            GError **error);

/* Frees it. Returns TRUE if, since not all were written, it put the files back as they were. */
gboolean tactus_sound_moves_end (TactusSoundMoves *self, gboolean were_written);

/* Whether one of the TactusMove in @moves takes the old name of @move. */
gboolean tactus_move_is_in_the_way (const TactusMove *move, const GArray *moves);

/* But for letter case. A rename between such names may change no chart. */
gboolean tactus_sound_names_match (const char *a, const char *b);

/* Whether Save has such a rename to make in @folder, which may be NULL. */
gboolean tactus_song_respells_sounds (const TactusSong *song, const char *folder);
