/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "document/tactus-belongings.h"
#include "edit/tactus-editor.h"

/* An editor and the files that its song lives in: one TJA file, or a bmson for each chart.
 *
 * Signal "changed": a path has changed, or what is saved. Edits are the editor's to announce. */
#define TACTUS_TYPE_DOCUMENT (tactus_document_get_type ())
G_DECLARE_FINAL_TYPE (TactusDocument, tactus_document, TACTUS, DOCUMENT, GObject)

/* An empty song that has no file yet. */
TactusDocument *tactus_document_new (TactusFamily family);

/* A song without a file yet, whose sounds are in @folder. */
TactusDocument *tactus_document_new_in_folder (const TactusSong *song, const char *folder);

/* The same for an import, whose charts are all unsaved. */
TactusDocument *
tactus_document_new_imported (const TactusSong *song, guint chart, const char *folder);

/* @encoding is NULL unless the user named one. */
TactusDocument *tactus_document_open (const char *path, const char *encoding, GError **error);
void tactus_document_open_async (const char *path,
                                 const char *encoding,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
TactusDocument *tactus_document_open_finish (GAsyncResult *result, GError **error);

TactusEditor *tactus_document_get_editor (TactusDocument *self);

/* Where the song's audio is looked for. NULL for a new song, until it has a file or audio. */
const char *tactus_document_get_folder (TactusDocument *self);

/* What a chart calls a file in its folder. A song that has no folder yet gets the file's. */
char *tactus_document_name_file (TactusDocument *self, const char *path, GError **error);

/* Makes a file the song's WAVE, or one more of the chart's sounds. */
gboolean tactus_document_use_audio (TactusDocument *self, const char *path, GError **error);

/* The file of @chart, or NULL if it has none yet. */
const char *tactus_document_get_path (TactusDocument *self, guint chart);
gboolean tactus_document_is_modified (TactusDocument *self);

/* The song's title, or else its file's name. */
char *tactus_document_dup_song_name (TactusDocument *self);

/* The path that Save gives each file of the song; NULL where the user must choose one. */
GPtrArray *tactus_document_plan_paths (TactusDocument *self);

/* Finds a chart that Save would write but must not until it has a new name: one that opening
 * had to convert, or a new one, unless the song has a folder where the port's name is free. */
gboolean tactus_document_find_unnamed (TactusDocument *self, guint *chart);
char *tactus_document_suggest_name (TactusDocument *self, guint chart);

/* A line for each converted chart that Save would write, with its file's name and a free one in
 * the port's convention; NULL if there are none. Once accepted, Save writes them there. */
char *tactus_document_describe_copies (TactusDocument *self);
void tactus_document_accept_copies (TactusDocument *self);

/* Says why a file cannot have the name that its mode, tier and key call for, or is NULL. */
char *tactus_document_describe_kept_name (TactusDocument *self);

/* Writes @chart to @new_path, which is its file from then on; or, if that is NULL, every file that
 * has changed and has a name. Then deleted charts' files go to the trash, and those named in the
 * port's way follow their mode, tier and key unless another file has that name. Messages name the
 * file that failed, and those that were saved before it. If another program has changed a file
 * that is to be replaced, nothing is written and the error is G_IO_ERROR_WRONG_ETAG. */
void tactus_document_save_async (TactusDocument *self,
                                 guint chart,
                                 const char *new_path,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Like that with a @new_path, but the other charts and the media are written beside it, and the
 * song lives there from then on. Only @new_path may be replaced, and the old folder stays as it is.
 * Takes over @belongings. */
void tactus_document_move_async (TactusDocument *self,
                                 guint chart,
                                 const char *new_path,
                                 TactusBelongings *belongings,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean tactus_document_save_finish (TactusDocument *self, GAsyncResult *result, GError **error);

gboolean tactus_document_is_saving (TactusDocument *self);

/* After that error: lets the next save replace those versions. */
void tactus_document_overrule (TactusDocument *self);

/* A chart with unsaved changes: the one in view if it has some, or if none has. */
guint tactus_document_find_changed (TactusDocument *self);

/* Finds the chart whose file @path leads to, by whatever links: the one in view if several share
 * it, or if @path is a keys song's folder. */
gboolean tactus_document_find_path (TactusDocument *self, const char *path, guint *chart);
