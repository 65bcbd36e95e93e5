/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/tactus-song.h"

TactusSong *tactus_song_new_empty (TactusFamily family);

/* A taiko song that belongs beside the audio file, named after its tags or else the file. It reads
 * the file, so it is for a worker thread. Messages name the file. */
TactusSong *tactus_song_new_from_audio (const char *path, GError **error);
