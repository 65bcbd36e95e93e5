/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The charts opened last, kept in the desktop's list of recent files. */
void tactus_recent_add (const char *path);

/* Paths, the newest first. */
GStrv tactus_recent_list (guint limit);

/* The file's name and its folder's, since many songs have a chart of the same name. */
char *tactus_recent_dup_label (const char *path);
