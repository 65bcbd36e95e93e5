/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"

/* What other programs have done to a document's files, read and ready to be taken in. */
typedef struct TactusReload TactusReload;

typedef enum
{
  TACTUS_RELOAD_NOTHING,
  TACTUS_RELOAD_READY,
  TACTUS_RELOAD_UNREADABLE, /* a file has changed, and is no chart now */
  TACTUS_RELOAD_MISSING,    /* the song's files are gone; it counts as modified meanwhile */
} TactusReloadState;

/* Compares the files with what was last read or written, on another thread. The result is NULL if
 * that was cancelled, or overtaken by a save. */
void tactus_reload_new_async (TactusDocument *document,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
TactusReload *tactus_reload_new_finish (GAsyncResult *result);
void tactus_reload_free (TactusReload *self);

TactusReloadState tactus_reload_get_state (const TactusReload *self);

/* A sentence for the author. The state must not be TACTUS_RELOAD_NOTHING. */
char *tactus_reload_describe (const TactusReload *self);

/* The folders in which the document's files lie, also behind symbolic links, as a set. */
GHashTable *tactus_reload_get_folders (const TactusReload *self);

/* Takes in the files that changed, as one step of the history; other charts keep their edits. The
 * state must be TACTUS_RELOAD_READY. Like the next, it does nothing once a save has overtaken it.
 * Returns whether there is a step to undo. */
gboolean tactus_reload_apply (TactusReload *self);

/* Leaves the song as it is, and lets Save write it over the files that changed. */
void tactus_reload_decline (TactusReload *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusReload, tactus_reload_free)
