/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/tactus-cli.h"
#include "sync/tactus-analysis.h"

/* A chart file that `sync` was given, with its audio. */
typedef struct
{
  const char *path;
  TactusSong *song;
  GHashTable *versions; /* of the file, from before it was loaded */
  GHashTable *analyses;
} TactusCliChart;

/* Returns the analysis of the first chart's audio. */
TactusAnalysis *
tactus_cli_chart_load (TactusCliChart *self, const TactusCliOptions *options, GError **error);
void tactus_cli_chart_clear (TactusCliChart *self);

/* These say how far off each chart was when it was loaded. */
void tactus_cli_chart_add_json (const TactusCliChart *self, JsonBuilder *builder);
void tactus_cli_chart_print (const TactusCliChart *self);

/* Saves the file with its corrections, or warns why not. */
gboolean tactus_cli_chart_write (const TactusCliChart *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TactusCliChart, tactus_cli_chart_clear)
