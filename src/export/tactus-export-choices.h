/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export.h"

/* What an author has chosen so far. Unlike a request it owns its members, so a thread can be given
 * a copy, and it forgives settings that were made for an earlier state of the song. */
typedef struct
{
  const TactusExporter *exporter;
  TactusSong *song;
  char *source;      /* or NULL */
  char *destination; /* or NULL */
  TactusPacking packing;
  GArray *charts;       /* guint; empty for all */
  GHashTable *settings; /* values by name */
} TactusExportChoices;

TactusExportChoices *tactus_export_choices_new (const TactusExporter *exporter,
                                                const TactusSong *song,
                                                const char *source);
TactusExportChoices *tactus_export_choices_copy (const TactusExportChoices *self);
void tactus_export_choices_free (TactusExportChoices *self);

/* A NULL @value brings the default back. What the exporter would refuse is passed over. */
void tactus_export_choices_set (TactusExportChoices *self, const char *name, const char *value);
const char *tactus_export_choices_get (const TactusExportChoices *self,
                                       const TactusExportOption *option);

/* As "NAME=VALUE": either the lane maps, which belong to the song, or all the rest. */
GStrv tactus_export_choices_list (const TactusExportChoices *self, gboolean lists_lanes);
void tactus_export_choices_add (TactusExportChoices *self, const char *const *settings);

/* A destination within @parent that is named after the song. */
char *tactus_export_choices_suggest_destination (const TactusExportChoices *self,
                                                 const char *parent);

/* Gives the destination the ending that @packing calls for. */
void tactus_export_choices_repack (TactusExportChoices *self, TactusPacking packing);

/* One chart's map for one option. */
typedef struct
{
  const TactusExportOption *option;
  guint chart;
  TactusColumnMap *suggested;
  TactusColumnMap *map;
} TactusChartLanes;

/* These two may read the disk. A lane map whose columns are gone counts as the suggested one. */
GArray *tactus_export_choices_list_lanes (const TactusExportChoices *self);
TactusExport *tactus_export_choices_plan (const TactusExportChoices *self, GError **error);

/* Keeps what @lanes has that was not suggested. */
void tactus_export_choices_set_lanes (TactusExportChoices *self, const TactusChartLanes *lanes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusExportChoices, tactus_export_choices_free)
