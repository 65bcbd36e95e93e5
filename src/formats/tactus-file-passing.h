/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A file is written under a hidden, passing name, and gets its own once it is whole. */
char *tactus_file_dup_passing_path (const char *path);

/* Removes the passing files that a crash has left in @folder. */
void tactus_file_sweep (const char *folder);

/* Leaves a whole copy or none. Fails with G_IO_ERROR_EXISTS if there is a file at @to. */
gboolean tactus_file_copy (const char *from,
                           const char *to,
                           GFileCopyFlags flags,
                           GCancellable *cancellable,
                           GError **error);
