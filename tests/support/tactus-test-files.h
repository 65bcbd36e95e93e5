/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* A scratch folder's path. Declared g_autoptr, the folder goes when the variable does. */
typedef char TactusTestFolder;

TactusTestFolder *tactus_test_folder_new (void);
void tactus_test_folder_free (TactusTestFolder *folder);

/* Writes @name, which may hold subfolders, and returns its path. @length may be -1 for text. */
char *tactus_test_write (const char *folder, const char *name, const void *contents, gssize length);
char *tactus_test_read (const char *path);

/* With the rest of its song. It must succeed. */
TactusSong *tactus_test_load_song (const char *path);

/* The paths of everything under @folder, each subfolder after its contents. */
GPtrArray *tactus_test_list_tree (const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTestFolder, tactus_test_folder_free)
