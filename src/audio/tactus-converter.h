/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define TACTUS_OGG_RATE 44100

/* Writes the audio of @path into @folder as 44.1 kHz Ogg Vorbis, in which every sound keeps its
 * time, and returns the new file's path. It takes a name that is free, and leaves nothing behind if
 * it fails. It blocks, and counts @percent up atomically. Link with output_dep. */
char *tactus_convert_to_ogg (const char *path,
                             const char *folder,
                             int *percent,
                             GCancellable *cancellable,
                             GError **error);
