/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"
#include "recovery/tactus-draft-lock.h"

/* An abandoned draft, read and compared with the song's files. */
typedef struct
{
  char *path;
  TactusDocument *document; /* NULL if the draft is damaged or too new */
  gint64 time;              /* when it was written, in Unix seconds */
  char *notes; /* lines on files that have changed or gone, or on why there is no document */
  TactusDraftLock *lock; /* once it is taken */
} TactusRecovery;

void tactus_recovery_free (TactusRecovery *self);

/* Each TactusRecovery on offer, newest first and those without a document last. A draft is left as
 * it is. */
GPtrArray *tactus_recovery_list (void);
void tactus_recovery_list_async (GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *tactus_recovery_list_finish (GAsyncResult *result);

/* Reads the draft at @path afresh, and takes it from other programs. It stays on disk until a
 * drafter that adopts the lock removes it. */
TactusRecovery *tactus_recovery_take (const char *path, GError **error);
void
tactus_recovery_take_async (const char *path, GAsyncReadyCallback callback, gpointer user_data);
TactusRecovery *tactus_recovery_take_finish (GAsyncResult *result, GError **error);

gboolean tactus_recovery_discard (const TactusRecovery *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusRecovery, tactus_recovery_free)
