/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export-choices.h"

/* Testing a song in a game: an export to a scratch folder, and a program that is started on it. */

#define TACTUS_SIMULATOR_USUAL_ARGUMENTS "{file}"

typedef struct
{
  char *program;   /* a path, or a name to look for in PATH */
  char *target;    /* an exporter's name */
  char *arguments; /* words, quoted as in a shell, that may hold {file} and {folder} */
} TactusSimulator;

TactusSimulator *
tactus_simulator_new (const char *program, const char *target, const char *arguments);
void tactus_simulator_free (TactusSimulator *self);

/* Fails if the program is not there or the arguments cannot be read. */
gboolean tactus_simulator_check (const TactusSimulator *self, GError **error);

/* The scratch folder, in the user's cache, of the song from @source, which may be NULL. */
char *tactus_simulator_dup_folder (const char *source);

/* Makes that folder hold the export and nothing else, removes the folders that have gone unused,
 * and returns the file to play. A target with a file for each chart gets only @chart. It blocks,
 * and chooses the destination, packing and charts itself. */
char *tactus_simulator_export (const TactusExportChoices *choices,
                               guint chart,
                               void (*progress) (double fraction, gpointer user_data),
                               gpointer user_data,
                               GCancellable *cancellable,
                               GError **error);

/* Starts the program in its own folder, without a shell. The words are split before the absolute
 * paths @file and @folder go into them. It finishes when the program has ended or has run for a few
 * seconds, and fails if it could not start or ended with an error by then. */
void tactus_simulator_start_async (const TactusSimulator *self,
                                   const char *file,
                                   const char *folder,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gboolean tactus_simulator_start_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSimulator, tactus_simulator_free)
