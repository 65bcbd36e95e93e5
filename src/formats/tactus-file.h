/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Messages give the cause alone; this puts the file's name before one. */
void tactus_file_prefix_error (GError **error, const char *path);

/* Refuses what is not a regular file, or is past the size limit for charts. */
GBytes *tactus_file_read (const char *path, GError **error);

/* Atomic. Keeps the file's permissions, and writes through symbolic links. */
gboolean tactus_file_write (const char *path, GBytes *bytes, GError **error);

/* Where a chain of symbolic links ends, whether or not there is a file. */
char *tactus_file_follow_links (const char *path);

/* Whether two paths lead to one file or folder, by whatever links. Either may be NULL. */
gboolean tactus_file_is_same (const char *a, const char *b);

/* Whether both can be read, and hold the same bytes. */
gboolean tactus_files_are_alike (const char *a, const char *b);

/* What a chart in @folder calls the file at @path, which must be in it or below it. */
char *tactus_file_name_within (const char *folder, const char *path, GError **error);

/* The same for every path that leads to one file. NULL if there is none. */
char *tactus_file_dup_identity (const char *path);

/* Refusals of a chart with too many notes, or with something in @measure, counted from 0. */
gboolean tactus_check_note_limit (gsize n_notes, GError **error);
gboolean tactus_check_measure_limit (double measure, GError **error);

/* @path itself if it is a folder, else the folder that it is in. */
char *tactus_file_dup_folder (const char *path);

/* Links are removed and never followed. The paths in @kept, which may be NULL, stay, and so do the
 * folders around them. */
void tactus_file_remove_tree (const char *path, GHashTable *kept);
