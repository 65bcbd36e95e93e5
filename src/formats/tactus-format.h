/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

typedef struct
{
  const char *name;
  const char *extension;
  TactusFamily family;

  /* @encoding is NULL unless the user named one. Messages give the line, but not the file. */
  TactusSong *(*read) (GBytes *bytes, const char *file_name, const char *encoding, GError **error);

  /* Writes the file that holds @chart. */
  GBytes *(*write) (const TactusSong *song, guint chart, GError **error);
} TactusFormat;

/* Ends in one without a name. */
extern const TactusFormat tactus_formats[];

/* These return NULL if there is none. */
const TactusFormat *tactus_format_for_name (const char *name);
const TactusFormat *tactus_format_for_path (const char *path);

/* The format that a family's songs are saved in. */
const TactusFormat *tactus_format_for_family (TactusFamily family);

/* Loads one file. Messages name it. */
TactusSong *tactus_format_load (const char *path, const char *encoding, GError **error);

/* Loads a file with the rest of its song: for a bmson, the others in its folder that can be read.
 * @path may be that folder. @chart is set to the file's first chart. */
TactusSong *
tactus_format_load_song (const char *path, const char *encoding, guint *chart, GError **error);

gboolean tactus_format_save (const TactusFormat *format,
                             const TactusSong *song,
                             guint chart,
                             const char *path,
                             GError **error);
