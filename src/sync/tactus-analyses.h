/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"
#include "sync/tactus-analysis.h"

/* Decodes and analyses an audio file. Messages name it. */
TactusAnalysis *tactus_analysis_new_for_file (const char *path, GError **error);

/* A table from the names of audio files, as charts write them, to their TactusAnalysis. */
GHashTable *tactus_analyses_new (void);

/* Analyses what the charts of @song can be checked against. Files that are not found are left
 * out; one that cannot be decoded is an error. */
GHashTable *tactus_analyses_load (const TactusSong *song, const char *folder, GError **error);

/* The one that the chart of @map is checked against, or NULL. */
const TactusAnalysis *tactus_analyses_lookup (GHashTable *analyses, const TactusTimeMap *map);
