/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reads zip archives. Each function first refuses one that would unpack to more than 4 GiB. Entries
 * that are not plain files, or whose names lead out of the folder, are passed over. */

/* Calls @func for each file whose name ends in @extension. */
gboolean tactus_archive_read_charts (const char *path,
                                     const char *extension,
                                     void (*func) (const char *name, GBytes *bytes, gpointer data),
                                     gpointer data,
                                     GError **error);

/* Puts the audio, pictures and movies into @folder, which it makes. A file that is there already
 * stays. If one is unlike the archive's, it fails with G_FILE_ERROR_EXIST and writes nothing. */
gboolean tactus_archive_unpack_media (const char *path, const char *folder, GError **error);

/* The same into a folder beside the archive and named after it, which is returned. */
char *tactus_archive_unpack_beside (const char *path, GError **error);

/* The same into a temporary folder, whose path this is. Freeing it removes the folder. */
typedef char TactusUnpacked;

TactusUnpacked *tactus_unpacked_new (const char *path, GError **error);
void tactus_unpacked_free (TactusUnpacked *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusUnpacked, tactus_unpacked_free)
