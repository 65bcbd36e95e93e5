/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-format.h"

/* Makes one song of the files in a folder that Tactus only imports. */

typedef struct
{
  char *name;
  gboolean is_wanted;
  TactusSong *song; /* NULL if it could not be read, as error tells */
  GError *error;
  TactusReadChoices choices; /* the values of its random ones may be changed */
} TactusImportFile;

typedef struct
{
  char *folder;
  GPtrArray *files; /* TactusImportFile, by name */
  guint opened;     /* the one that the user named, else the first that can be read */

  GStrv previews; /* a title and such in each of tactus_encodings, or NULL */

  /* These may be changed before finishing. The encoding is interned. */
  TactusReadOptions options;

  /*< private >*/
  TactusReadOptions first_options;
} TactusImport;

/* Whether opening @path is an import: it is such a file, or a folder of them without a bmson. */
gboolean tactus_import_is_needed (const char *path);

/* Reads @path and the other files of its format beside it. Fails if @path cannot be read, or no
 * file in it. Messages name the file. */
TactusImport *
tactus_import_new (const char *path, const TactusReadOptions *options, GError **error);
TactusImport *tactus_import_copy (const TactusImport *self);
void tactus_import_free (TactusImport *self);

static inline TactusImportFile *
tactus_import_get_file (const TactusImport *self, guint index)
{
  return g_ptr_array_index (self->files, index);
}

/* What the options could change in any file. It has no random choices. */
TactusReadChoices tactus_import_merge_choices (const TactusImport *self);
gboolean tactus_import_has_choices (const TactusImport *self);

/* Sets the previews, if any file's text looks garbled. */
void tactus_import_make_previews (TactusImport *self);

/* Gives every random choice a value by chance. */
void tactus_import_roll_dice (TactusImport *self);

/* Reads the files again that the options and random values change, as finishing would. It is for
 * a look ahead at a copy, which is not to be finished. */
void tactus_import_follow_choices (TactusImport *self);

/* Before finishing a song that is to be edited: an archive's media goes into a folder beside it,
 * which becomes the import's. */
gboolean tactus_import_unpack (TactusImport *self, GError **error);

/* The song of the wanted files. Its charts are named as the port expects, and unlike each other and
 * anything in the folder. @chart is set to the opened file's first. */
TactusSong *tactus_import_finish (TactusImport *self, guint *chart, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusImport, tactus_import_free)
