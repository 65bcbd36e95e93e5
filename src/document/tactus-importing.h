/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"
#include "formats/tactus-import.h"

/* The two steps of opening an import, each on a worker thread. The user may be asked in between. */

/* The result is NULL without an error if @path turns out to need no import. Unless the user named
 * an @encoding, it has previews if any text looks garbled. */
void tactus_import_new_async (const char *path,
                              const char *encoding,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
TactusImport *tactus_import_new_finish (GAsyncResult *result, GError **error);

/* Takes over @import. Finish with tactus_document_open_finish(). */
void tactus_document_import_async (TactusImport *import,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
