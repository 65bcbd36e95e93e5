/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"
#include "model/tactus-mode.h"

/* Starts a song beside its audio, with its grid on the music's beat: a keys song of @mode from the
 * stems in @paths, which ends in NULL; or without a mode, a taiko song from one file. Finish it
 * with tactus_document_open_finish(). The result is tagged with this function. */
void tactus_synced_song_new_async (const TactusMode *mode,
                                   const char *const *paths,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* After that has succeeded: a translated sentence on what was found. @result owns it. */
const char *tactus_synced_song_get_outcome (GAsyncResult *result);
