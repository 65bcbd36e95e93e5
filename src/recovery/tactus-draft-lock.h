/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A running program's hold on one draft's folder. It is a listening socket, because the system
 * closes that however the program ends, and GLib has no file locks. */
typedef struct TactusDraftLock TactusDraftLock;

char *tactus_drafts_dup_folder (void);

/* The paths of the drafts that no running program holds. Clears away the locks and the unfinished
 * folders of those that have ended. */
GPtrArray *tactus_drafts_list_abandoned (void);

/* For a draft that is yet to be written. */
TactusDraftLock *tactus_draft_lock_new (GError **error);

/* Moves the abandoned draft at @path under a new lock. Of two programs that try, one fails. */
TactusDraftLock *tactus_draft_lock_take (const char *path, GError **error);

/* Leaves the draft for the next start to offer. */
void tactus_draft_lock_free (TactusDraftLock *self);

/* Returns the folder to write in. A new draft gets its real name only once it is committed. */
const char *tactus_draft_lock_begin (TactusDraftLock *self, GError **error);
gboolean tactus_draft_lock_commit (TactusDraftLock *self, GError **error);
gboolean tactus_draft_lock_remove_draft (TactusDraftLock *self, GError **error);

/* Atomic, on the disk when it returns, and for this user's eyes only. */
gboolean tactus_drafts_write_file (const char *path, const char *data, gsize size, GError **error);

/* Deletes the files in @folder but those whose names are in the set @kept, which may be NULL. */
void tactus_drafts_prune (const char *folder, GHashTable *kept);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusDraftLock, tactus_draft_lock_free)
