/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The files that were renamed on the way to one version of a song. They keep their old names on
 * disk until the song is saved, so all versions share a note of which renames were carried out.
 * Any thread may use it. */
typedef struct TactusRenames TactusRenames;

/* Names within the song's folder, with forward slashes. */
typedef struct
{
  char *from; /* as it is on disk */
  char *to;
} TactusMove;

TactusRenames *tactus_renames_new (void);
TactusRenames *tactus_renames_ref (const TactusRenames *self);
void tactus_renames_unref (TactusRenames *self);

/* A version with one rename more. */
TactusRenames *tactus_renames_add (const TactusRenames *self, const char *from, const char *to);

/* The TactusMove of each file that the disk has under another name than this version. That
 * includes renames which were saved and then undone. */
GArray *tactus_renames_list_moves (const TactusRenames *self);

/* The moves have been made. */
void tactus_renames_mark_saved (const TactusRenames *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusRenames, tactus_renames_unref)
