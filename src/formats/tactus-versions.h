/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* What some files held at one moment: a table from paths to GBytes. They are compared by content,
 * since two versions can have the same size and timestamp. A file that cannot be read counts as
 * empty, and one that does not exist has no entry. */
GHashTable *tactus_versions_new (void);
GHashTable *tactus_versions_copy (GHashTable *self);

/* @bytes may be NULL, for a file that does not exist. */
void tactus_versions_set (GHashTable *self, const char *path, GBytes *bytes);

/* Read before loading the same files, so that a change in between is not missed. */
void tactus_versions_read (GHashTable *self, const char *path);

/* Reads the charts and the song file of a keys song. */
void tactus_versions_read_song_folder (GHashTable *self, const char *folder);

gboolean tactus_versions_differ (GHashTable *a, GHashTable *b, const char *path);

/* Fails with G_IO_ERROR_WRONG_ETAG if writing to @path would destroy a version that @self lacks.
 * The message names the file. */
gboolean tactus_versions_check (GHashTable *self, const char *path, GError **error);

gboolean tactus_path_is_song_file (const char *path);
