/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sound-folder.h"
#include "lint/tactus-library.h"

/* Whether the file is one song with the others of its format in its folder. */
gboolean tactus_lint_has_siblings (const char *path);

/* Fills in each TactusLintResult from its path. There is one, or else they are siblings.
 * @taiko_sounds is their folder, for a song that turns out to be a taiko one. */
void tactus_lint_song_files (const GPtrArray *results,
                             TactusSoundFolder *taiko_sounds,
                             const TactusLibraryOptions *options);
