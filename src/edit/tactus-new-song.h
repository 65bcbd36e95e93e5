/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/tactus-mode.h"

#define TACTUS_USUAL_MODE "ez2-7k"

TactusSong *tactus_song_new_empty (TactusFamily family);

/* A taiko song that belongs beside the audio file, named after its tags or else the file. It reads
 * the file, so it is for a worker thread. Messages name the file. */
TactusSong *tactus_song_new_from_audio (const char *path, GError **error);

/* The same for a keys song, which starts each of @paths in the background. They end in NULL, and
 * must be in the first one's folder or below it. There may be none. */
TactusSong *
tactus_song_new_from_stems (const TactusMode *mode, const char *const *paths, GError **error);
