/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-header-table.h"

/* The value in force for @chart, as text; empty if there is none. */
char *tactus_header_dup_value (const TactusSong *song, guint chart, const char *name);

/* The names that a group of the song's own headers has for @chart, in the file's order and at most
 * @limit of them. A language gives both its title and its subtitle. */
GPtrArray *tactus_header_list_names (const TactusSong *song,
                                     guint chart,
                                     TactusHeaderGroupKind kind,
                                     guint limit);

/* What an author typed as the file would spell it, or NULL if no header can have that name. */
char *tactus_header_dup_name (TactusFamily family, const char *typed, GError **error);

/* These change a song that is not shared yet. Setting checks the value first. */
gboolean tactus_header_set (TactusSong *song,
                            guint chart,
                            const char *name,
                            const char *value,
                            GError **error);

/* Keeps a comment that stood on the line. Where an earlier chart's value would take over, the line
 * stays, with no value. */
gboolean tactus_header_remove (TactusSong *song, guint chart, const char *name, GError **error);
