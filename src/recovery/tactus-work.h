/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"

/* The format is described in docs/recovery.md. Every later version must open this one. */
#define TACTUS_DRAFT_VERSION 1
#define TACTUS_DRAFT_INDEX "draft.ini"

/* What a document knows of one of its files: see TactusStoredFile. */
typedef struct
{
  char *key;
  char *path;
  char *port_name;
  char *copy_path;
  gboolean is_protected;

  /* What the file held: as a song when captured, by checksum and encoding when read. The checksum
   * is empty if the disk was known to hold something else. */
  TactusSong *song;
  guint chart;
  char *checksum;
  char *encoding;
} TactusWorkFile;

/* All that a draft holds, apart from any document, so that another thread may use it. */
typedef struct
{
  TactusSong *song;
  char *folder;
  char *encoding; /* that the user named, or NULL */

  gint64 time;

  guint chart;
  TactusPath path;
  TactusPosition cursor;
  int lane;

  GPtrArray *files;
  GVariant *renames;    /* a(ayay): from and to, of sounds that have yet to move */
  GVariant *identities; /* read from a draft: "ams", of each rename's file; or NULL */

  /* The song file that the folder had, in the same two ways. Both are NULL if there was none. */
  TactusField *song_file;
  char *song_file_checksum;
} TactusWork;

TactusWork *tactus_work_new (void);
TactusWork *tactus_work_capture (TactusDocument *document);
void tactus_work_free (TactusWork *self);
TactusWorkFile *tactus_work_add_file (TactusWork *self);

/* What Save writes for @chart; and the SHA-256 of that, or NULL if it cannot be written. */
GBytes *tactus_work_encode_chart (const TactusSong *song, guint chart, GError **error);
char *tactus_work_sum_chart (const TactusSong *song, guint chart);

/* NULL for no @file, and empty for one that could not be read. */
char *tactus_work_sum_song_file (const TactusField *file);

/* Remembers what it has written, so that only what has changed is encoded again. */
typedef struct TactusDraftWriter TactusDraftWriter;

TactusDraftWriter *tactus_draft_writer_new (void);
void tactus_draft_writer_free (TactusDraftWriter *self);
gboolean tactus_draft_writer_write (TactusDraftWriter *self,
                                    const TactusWork *work,
                                    const char *folder,
                                    GError **error);

TactusWork *tactus_work_read (const char *folder, GError **error);

/* Reads the song's files as they are now, and makes the work an edit of them. Adds a line to
 * @notes for each that has changed or gone. */
TactusDocument *tactus_work_restore (const TactusWork *self, GString *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusWork, tactus_work_free)
