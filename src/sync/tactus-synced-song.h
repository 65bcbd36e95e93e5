/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-document.h"

/* Starts a taiko song beside an audio file, with its grid on the music's beat. Finish it with
 * tactus_document_open_finish(). The result is tagged with this function. */
void tactus_synced_song_new_async (const char *path,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* After that has succeeded: a translated sentence on what was found. @result owns it. */
const char *tactus_synced_song_get_outcome (GAsyncResult *result);
