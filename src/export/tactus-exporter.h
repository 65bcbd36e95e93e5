/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-column-map.h"

/* An exporter is one file in export/targets/ that defines a TactusExporter, and its row in
 * tactus-exporter.c. The dialog, the command line and tests/test-exporters.c follow from the row.
 * Its plan function works with tactus-export.h, tactus-export-media.h and tactus-flat.h. */

typedef struct TactusExport TactusExport;

#define TACTUS_FROM_TAIKO (1U << TACTUS_FAMILY_TAIKO)
#define TACTUS_FROM_KEYS (1U << TACTUS_FAMILY_KEYS)

/* What the destination is. A set of them is the same type. */
typedef enum
{
  TACTUS_PACK_FILE = 1 << 0,   /* the main file; any others go beside it */
  TACTUS_PACK_FOLDER = 1 << 1, /* files that it has already, under other names, stay */
  TACTUS_PACK_ZIP = 1 << 2,
} TactusPacking;

/* Every option's value is text. */
typedef enum
{
  TACTUS_OPTION_SWITCH, /* "yes" or "no" */
  TACTUS_OPTION_CHOICE, /* the name of one of the choices */
  TACTUS_OPTION_NUMBER, /* from least to most */
  TACTUS_OPTION_TEXT,
  TACTUS_OPTION_LANES, /* see tactus-column-map.h; "NAME.2" sets it for chart 2 alone */
} TactusOptionKind;

typedef struct
{
  const char *name;
  const char *title; /* untranslated */
} TactusOptionChoice;

typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding): in the order of the tables */
{
  const char *name;
  const char *title; /* untranslated */
  TactusOptionKind kind;
  const char *fallback;              /* the default; NULL is "" */
  guint families;                    /* those that it applies to; 0 for all of the exporter's */
  const TactusOptionChoice *choices; /* ends in one without a name */
  double least;
  double most;
  guint n_decimals;

  /* Lanes: adds the columns to a new @map and sends its sources there. It may read other options.
   */
  void (*suggest) (const TactusExport *export, guint chart, TactusColumnMap *map);
} TactusExportOption;

/* What the target asks of file names, besides that Windows can store them and that they differ in
 * more than letter case. */
typedef struct
{
  gboolean ascii_only;
  const char *forbidden; /* ASCII characters, or NULL */
  const char *encoding;  /* one that every character must fit, or NULL */
  guint max_length;      /* of a stem, in characters; 0 for the usual */
} TactusNameRules;

typedef struct
{
  const char *name;              /* for --to; stable */
  const char *title;             /* untranslated */
  const char *description;       /* untranslated: one line on who plays it; or NULL */
  guint families;                /* TACTUS_FROM_TAIKO, TACTUS_FROM_KEYS or both */
  const char *extension;         /* of its main file, with the dot */
  const char *archive_extension; /* NULL for ".zip" */
  TactusPacking packings;
  TactusPacking usual_packing;       /* 0 for a folder if it may be one, else a zip, else a file */
  const TactusExportOption *options; /* ends in one without a name; or NULL */
  TactusNameRules names;
  gboolean is_rendering; /* a sheet or a mix, which no game plays */

  /* Adds the files and the losses. It must be quick, decode no audio and write nothing, and depend
   * on neither the clock nor chance. Any thread may call it. */
  gboolean (*plan) (TactusExport *export, GError **error);
} TactusExporter;

/* Ends in NULL. */
extern const TactusExporter *const tactus_exporters[];

/* These return NULL if none takes @family. A path is told by its extension, and the first row wins.
 */
const TactusExporter *tactus_exporter_find (const char *name, TactusFamily family);
const TactusExporter *tactus_exporter_for_path (const char *path, TactusFamily family);

/* Such as "bms, beat". */
char *tactus_exporters_join_names (guint families);

static inline gboolean
tactus_exporter_takes (const TactusExporter *self, TactusFamily family)
{
  return (self->families & (1U << family)) != 0;
}

static inline gboolean
tactus_export_option_applies (const TactusExportOption *self, TactusFamily family)
{
  return self->families == 0 || (self->families & (1U << family)) != 0;
}

/* What a destination packed so ends in: "" for a folder. */
const char *tactus_exporter_get_suffix (const TactusExporter *self, TactusPacking packing);

/* The packing that @path's extension asks for; else a folder if it may be one; else, or if @path is
 * NULL, the usual one. */
TactusPacking tactus_exporter_choose_packing (const TactusExporter *self, const char *path);

/* NULL if there is none. */
const TactusExportOption *tactus_exporter_find_option (const TactusExporter *self,
                                                       const char *name);

/* Fails, naming what is allowed, unless the exporter has that option and it can take @value. */
gboolean tactus_exporter_check_setting (const TactusExporter *self,
                                        const char *name,
                                        const char *value,
                                        GError **error);

/* The choices of an option that picks a branched chart's path, in the order of TactusPath. */
extern const TactusOptionChoice tactus_path_choices[];
