/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "export/tactus-exporter.h"
#include "model/tactus-note-iter.h"

/* An export has two stages. Planning is quick, writes nothing, and gives the files and the losses.
 * Running writes them. Any thread may do either, and a finished plan never changes. */

/* Planning copies what it needs. */
typedef struct
{
  const TactusExporter *exporter;
  const TactusSong *song;
  const char *source;      /* the file or folder that the song came from; NULL if it has none */
  const char *destination; /* NULL for a plan that is only looked at */
  TactusPacking packing;   /* 0 to go by the destination's name */
  const guint *charts;
  guint n_charts;              /* 0 for all */
  const char *const *settings; /* "NAME=VALUE", ending in NULL; or NULL */
} TactusExportRequest;

#define TACTUS_WHOLE_SONG (-1)

/* Something that the target cannot hold, or gets in another form. */
typedef struct
{
  const char *kind; /* stable, such as "missing-audio" */
  char *message;    /* a sentence without the count */
  guint count;
  int chart; /* or TACTUS_WHOLE_SONG */
  gboolean has_position;
  TactusPosition position; /* of the first */
} TactusLoss;

/* Makes a file's bytes while the export runs, on any thread, beside other such calls. */
typedef GBytes *(*TactusLateFunc) (const TactusExport *export,
                                   gpointer user_data,
                                   GCancellable *cancellable,
                                   GError **error);

/* One of bytes, copy_of and make is set. */
typedef struct
{
  char *name; /* within the destination */
  GBytes *bytes;
  char *copy_of;
  TactusLateFunc make;
  gpointer user_data;
  GDestroyNotify destroy;
  double duration; /* of audio, in seconds; else 0 */
} TactusExportFile;

struct TactusExport
{
  const TactusExporter *exporter;
  TactusSong *song;
  char *source;      /* or NULL */
  char *folder;      /* the song's, or NULL */
  char *destination; /* absolute, or NULL */
  TactusPacking packing;
  GArray *charts;        /* guint, in order; never empty */
  TactusNameRules names; /* the exporter's, which may change them before it adds files */
  GPtrArray *files;      /* TactusExportFile */
  GPtrArray *losses;     /* TactusLoss */

  /*< private >*/
  GHashTable *settings;
  GHashTable *losses_by_key;
  GHashTable *files_by_name;
  GHashTable *taken_names;
  GPtrArray *main_names; /* as they were claimed */
  struct TactusMedia *media;
};

/* For the dialog and the command line */

TactusExport *tactus_export_plan (const TactusExportRequest *request, GError **error);

/* Checks the request and plans nothing, which is enough to read options and lane maps. */
TactusExport *tactus_export_new (const TactusExportRequest *request, GError **error);
TactusExport *tactus_export_ref (const TactusExport *self);
void tactus_export_unref (TactusExport *self);

/* The paths of the files that running would replace. */
GStrv tactus_export_list_replaced (const TactusExport *self);

/* Fails with TACTUS_ERROR_REFUSED if running would replace a folder or one of the song's own files.
 */
gboolean tactus_export_check_destination (const TactusExport *self, GError **error);

/* Blocks, and uses every core. Unless @replaces, it fails with G_IO_ERROR_EXISTS rather than
 * replace a file. After a failure or a cancel the destination is as it was. @progress, which may be
 * NULL, is called on the calling thread. */
gboolean tactus_export_run (const TactusExport *self,
                            gboolean replaces,
                            void (*progress) (double fraction, gpointer user_data),
                            gpointer user_data,
                            GCancellable *cancellable,
                            GError **error);

/* NULL if the plan has none. */
const TactusExportFile *tactus_export_find_file (const TactusExport *self, const char *name);
const TactusLoss *tactus_export_find_loss (const TactusExport *self, const char *kind);

static inline guint
tactus_export_get_chart (const TactusExport *self, guint index)
{
  return g_array_index (self->charts, guint, index);
}

/* An option's value, or its default. get_choice gives the index among the choices. */
const char *tactus_export_get_text (const TactusExport *self, const char *option);
gboolean tactus_export_get_switch (const TactusExport *self, const char *option);
guint tactus_export_get_choice (const TactusExport *self, const char *option);
double tactus_export_get_number (const TactusExport *self, const char *option);

/* The exporter's suggestion with the author's changes, which planning has checked already. */
TactusColumnMap *
tactus_export_dup_lanes (const TactusExport *self, const char *option, guint chart);

/* For exporters, while they plan */

/* Reports one loss, or @count. Those of one kind, chart and sentence add up to one item. @kind is
 * static, and @position may be NULL. A count of 0 reports nothing. */
void tactus_export_lose (TactusExport *self,
                         const char *kind,
                         int chart,
                         const TactusPosition *position,
                         guint count,
                         const char *format,
                         ...) G_GNUC_PRINTF (6, 7);

/* Report what a keys chart has of these, for a target that lacks them. Hidden notes go with mines.
 */
void tactus_export_lose_bar_lines (TactusExport *self, guint chart);
void tactus_export_lose_mines (TactusExport *self, guint chart);

/* The mines, hidden notes and EZ2 records that the chart carries along. */
void tactus_export_lose_extras (TactusExport *self, guint chart);

/* A note whose lane has no column, unless it was in the background already. */
void tactus_export_lose_lane (TactusExport *self, guint chart, const TactusPlacedNote *placed);

/* Takes a file name that is free and that the target allows, as near @stem as can be. @extension
 * has its dot. The export owns the result. */
const char *tactus_export_claim_name (TactusExport *self, const char *stem, const char *extension);

/* The same for a chart, sheet or mix. The first such is the destination, if that is one file. */
const char *
tactus_export_claim_main_name (TactusExport *self, const char *stem, const char *extension);

/* Each name is a claimed one, or else a fixed one such as "song.ini" that is added before any name
 * like it is claimed. It may have folders, with forward slashes. These take over what they get. */
TactusExportFile *tactus_export_add_bytes (TactusExport *self, const char *name, GBytes *bytes);
TactusExportFile *tactus_export_add_text (TactusExport *self, const char *name, GString *text);
TactusExportFile *tactus_export_add_late (TactusExport *self,
                                          const char *name,
                                          TactusLateFunc make,
                                          gpointer user_data,
                                          GDestroyNotify destroy);

/* For a TactusLateFunc that takes long: how much of its own file is made. */
void tactus_export_report_progress (double fraction);

/* The file @name as the destination's folder has it now, or NULL. */
GBytes *tactus_export_read_existing (const TactusExport *self, const char *name);

/* @text made safe as a stem. It is never empty. @rules may be NULL. */
char *tactus_name_make_safe (const char *text, const TactusNameRules *rules);

/* A name without its folders and its extension. */
char *tactus_name_dup_stem (const char *name);

/* @text, which may be NULL, with a space for each run of line breaks and other control characters.
 */
char *tactus_export_dup_one_line (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusExport, tactus_export_unref)
