/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-flat.h"
#include "formats/stepmania/tactus-stepmania.h"

#define TACTUS_SSC_MAX_COLUMNS 19

/* The choices of the "game" option. */
enum
{
  TACTUS_SSC_STEPMANIA,
  TACTUS_SSC_OUTFOX,
};

char *tactus_ssc_dup_steps_type (const TactusExport *export, guint chart);
void tactus_ssc_suggest_lanes (const TactusExport *export, guint chart, TactusColumnMap *map);

/* The tags from #BPMS on. Under them, every row has the time that its beat has in @flat. */
char *tactus_ssc_dup_timing (TactusExport *export, const TactusFlat *flat);

/* Reports what the chart has besides notes and timing. */
void tactus_ssc_report_chart (TactusExport *export, const TactusFlat *flat);

/* What a note of the flat chart has become. */
typedef struct
{
  int column; /* or TACTUS_COLUMN_BACKGROUND */
  int row;
  int end_row;  /* the row again, unless it is long */
  int keysound; /* or -1 */
  char symbol;
} TactusSscNote;

/* One for each of @flat's notes, without keysounds. */
GArray *
tactus_ssc_place_notes (TactusExport *export, const TactusFlat *flat, const TactusColumnMap *map);

/* Stops early once @text is larger than a chart file may be. */
void tactus_ssc_append_notes (GString *text, const GArray *notes, guint n_columns);

/* Where @beat lies among the rows. It is whole if the beat is on one. */
double tactus_ssc_count_rows (double beat);
