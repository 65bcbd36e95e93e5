/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"

/* One file, and the version of the song that it holds. */
typedef struct
{
  char *path;
  TactusSong *song;
  guint chart;
  gboolean is_protected; /* it must not be replaced by the converted chart */
  gboolean is_gone;      /* its chart was deleted, and that was saved */

  /* If it is named in the port's way: the name that its chart called for when it got that one. */
  char *port_name;

  char *copy_path; /* if it is protected: where the user agreed to save its chart, or NULL */
} TactusStoredFile;

/* Why a file does not hold the version that was saved in it. */
typedef enum
{
  TACTUS_LOSS_MISSING,
  TACTUS_LOSS_EMPTIED,
  TACTUS_LOSS_OVERRULED, /* another program changed it, and the author prefers the document's */
} TactusLoss;

struct _TactusDocument
{
  GObject parent_instance;

  TactusEditor *editor;
  char *folder;
  GHashTable *files;      /* TactusStoredFile by tactus_stored_file_key() */
  TactusField *song_file; /* the version that the folder has, or NULL */

  char *encoding;       /* that the user named, or NULL */
  GHashTable *versions; /* as last read or written, or NULL; replaced and never changed */
  GHashTable *newer;    /* the versions that stopped the last save, or NULL */
  GHashTable *lost;     /* TactusLoss by path */
  GHashTable *arrivals; /* by key, the song with which a chart came in from outside */
  GHashTable *disputed; /* the set of paths whose versions recovered work does not build on */
  guint n_saving;
};

TactusStoredFile *tactus_stored_file_new (const char *path, const TactusSong *song, guint chart);

/* A bmson chart is known by the name it was opened or made under, which saving and undo leave
 * alone. */
const char *tactus_stored_file_key (const TactusSong *song, guint chart);
guint tactus_song_count_files (const TactusSong *song);

/* The first chart in the file with that key, or -1. */
int tactus_song_find_file (const TactusSong *song, const char *key);

const TactusSong *tactus_document_get_song (TactusDocument *self);
const TactusStoredFile *tactus_document_get_file (TactusDocument *self, guint chart);

/* Takes over @file. */
void tactus_document_remember (TactusDocument *self, TactusStoredFile *file);
void tactus_document_announce (TactusDocument *self);

gboolean tactus_document_chart_is_changed (TactusDocument *self, guint chart);
gboolean tactus_document_song_file_is_changed (TactusDocument *self);

/* The TactusStoredFile of each deleted chart that is still on disk. */
GPtrArray *tactus_document_list_deleted (TactusDocument *self);

/* The versions of the files that opening @path will load; NULL for an import. */
GHashTable *tactus_document_read_versions (const char *path);

/* The versions that Save may replace without asking, or NULL. */
GHashTable *tactus_document_dup_replaceable (TactusDocument *self);

/* @bytes is NULL if there is no file. Unless it @is_overruled, it holds what is saved. */
void tactus_document_note_version (TactusDocument *self,
                                   const char *path,
                                   GBytes *bytes,
                                   gboolean is_overruled);
gboolean tactus_document_has_lost (TactusDocument *self, const char *path);
gboolean tactus_document_has_lost_song_file (TactusDocument *self);

/* Undoing the reload that brought a chart in is no wish to delete its file. */
gboolean tactus_document_undid_arrival (TactusDocument *self, const char *key);
