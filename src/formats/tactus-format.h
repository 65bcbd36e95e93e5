/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-read-options.h"
#include "model/tactus-song.h"

typedef struct
{
  const char *name;
  const char *extension;               /* the one that it is saved with */
  const char *const *other_extensions; /* or NULL */
  TactusFamily family;
  gboolean lacks_tiers;   /* its keys charts are ranked when they are joined */
  gboolean is_whole_song; /* importing one file leaves the others beside it alone */

  /* For a format that the model holds without loss. @encoding is NULL unless the user named one.
   * Messages give the line, but not the file. */
  TactusSong *(*read) (GBytes *bytes, const char *file_name, const char *encoding, GError **error);

  /* For one that opening converts, instead of read. No argument but @error is NULL. */
  TactusSong *(*import) (GBytes *bytes,
                         const char *file_name,
                         const TactusReadOptions *options,
                         TactusReadChoices *choices,
                         GError **error);

  /* For an archive with its media inside, instead of both. */
  TactusSong *(*import_archive) (const char *path,
                                 const TactusReadOptions *options,
                                 GError **error);

  /* Writes the file that holds @chart. NULL for a format that is only opened. */
  GBytes *(*write) (const TactusSong *song, guint chart, GError **error);
} TactusFormat;

/* Ends in one without a name. */
extern const TactusFormat tactus_formats[];

/* These return NULL if there is none. */
const TactusFormat *tactus_format_for_name (const char *name);
const TactusFormat *tactus_format_for_path (const char *path);

gboolean tactus_path_is_archive (const char *path);

/* The format that a family's songs are saved in. */
const TactusFormat *tactus_format_for_family (TactusFamily family);

/* The format that @chart was opened from. */
const TactusFormat *tactus_format_for_chart (const TactusSong *song, guint chart);

typedef enum
{
  TACTUS_FORMATS_OPENED,
  TACTUS_FORMATS_SAVED,
} TactusFormatUse;

/* For filters and messages: the extensions with their dots. */
GStrv tactus_formats_list_extensions (TactusFormatUse use);
char *tactus_formats_join_extensions (TactusFormatUse use);

/* The names of the folder's files in @format, sorted. Hidden ones, such as the "._" files of
 * macOS, are no charts. */
GPtrArray *tactus_format_list_files (const TactusFormat *format, const char *folder);

/* Loads one file. @options may be NULL. Messages name the file. */
TactusSong *tactus_format_load (const char *path, const TactusReadOptions *options, GError **error);
TactusSong *tactus_format_load_noting (const char *path,
                                       const TactusReadOptions *options,
                                       TactusReadChoices *choices,
                                       GError **error);

/* Notes on a @chart that is not shared yet why another of its song is missing. */
void
tactus_format_remark_left_out (const TactusChart *chart, const char *rule, const GError *error);

/* Loads a file with the rest of its song: for keys, the others of its format in its folder that can
 * be read. @path may be that folder. @chart is set to the file's first chart. */
TactusSong *tactus_format_load_song (const char *path,
                                     const TactusReadOptions *options,
                                     guint *chart,
                                     GError **error);

/* The bytes to save, unless they are past the limit for opening. */
GBytes *tactus_format_write (const TactusFormat *format,
                             const TactusSong *song,
                             guint chart,
                             GError **error);
gboolean tactus_format_save (const TactusFormat *format,
                             const TactusSong *song,
                             guint chart,
                             const char *path,
                             GError **error);
