/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sound-folder.h"
#include "export/tactus-export-media.h"

typedef struct TactusMedia
{
  TactusSoundFolder *folder; /* NULL if the song has none */
  GHashTable *audio;         /* TactusAudioSource, by the name that a chart writes */
  GHashTable *added;         /* file names, by what the files are made of */
  GHashTable *paths;         /* the set of the files that were looked at */
  GHashTable *kinds;         /* TactusMediaKind, by the members of that set */
} TactusMedia;

/* A sound file, which is decoded once for all the slices that are cut from it. */
typedef struct
{
  TactusAudioInfo info; /* without a path if it cannot be played */
  char *problem;
  GMutex lock;
  TactusSample *sample;
  guint n_slices;
  guint n_slices_done;
} TactusAudioSource;

/* Frames of output, counted from the source's start. */
typedef struct
{
  TactusAudioSource *source;
  gint64 first;
  gint64 end;
  float gains[2];
} TactusLayer;

TactusMedia *tactus_media_new (const char *folder, const TactusSong *song);
void tactus_media_free (TactusMedia *self);

/* Like tactus_export_find_audio(). */
TactusAudioSource *tactus_export_find_source (TactusExport *self,
                                              const char *name,
                                              int chart,
                                              const TactusPosition *position);

/* Adds the file at @path once, however often it is asked for. Returns its name. */
const char *tactus_export_add_copy (TactusExport *self,
                                    const char *path,
                                    const char *name,
                                    const char *extension,
                                    double duration);

TactusExportFile *tactus_export_add_file (TactusExport *self, const char *name);
void tactus_export_reserve_name (TactusExport *self, const char *name);

/* These add the recipes that tactus_export_run() follows. */
TactusExportFile *tactus_export_add_layers (TactusExport *self,
                                            const char *name,
                                            GArray *layers,
                                            const TactusAudioStyle *style);
TactusExportFile *tactus_export_add_schedule (TactusExport *self,
                                              const char *name,
                                              const TactusSchedule *schedule,
                                              double start,
                                              double duration,
                                              const TactusAudioStyle *style);

/* Where the file @name goes, unless the destination is a zip. */
char *tactus_export_dup_path (const TactusExport *self, const char *name);

/* A run keeps the file at @index under this name in its @stage folder. */
char *tactus_export_dup_staged_path (const char *stage, guint index);

/* Whether @file is a copy that would land on its own original. */
gboolean tactus_export_is_in_place (const TactusExport *self, const TactusExportFile *file);

/* Moves the staged files to the destination, or else leaves that as it was. */
gboolean tactus_export_pack (const TactusExport *self,
                             const char *stage,
                             GCancellable *cancellable,
                             GError **error);

/* Sets @error from errno, naming @path, and returns FALSE. */
gboolean tactus_export_fail_on (const char *path, GError **error);
