/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Calls back once some folders' files have changed and then kept still for a moment, so that a file
 * written in several steps is seen whole. It costs nothing in between. */
typedef struct TactusFolderWatch TactusFolderWatch;

/* Whether a file with that path matters. Subfolders and the folders themselves always do. */
typedef gboolean (*TactusWatchFilter) (const char *path);
typedef void (*TactusWatchCallback) (gpointer user_data);

TactusFolderWatch *tactus_folder_watch_new (TactusWatchFilter filter,
                                            TactusWatchCallback callback,
                                            gpointer user_data);
void tactus_folder_watch_free (TactusFolderWatch *self);

/* @folders is a set of paths. A new one counts as a change, as it may have had one just before. */
void tactus_folder_watch_set_folders (TactusFolderWatch *self, GHashTable *folders);

/* As if a file had changed. */
void tactus_folder_watch_stir (TactusFolderWatch *self);
