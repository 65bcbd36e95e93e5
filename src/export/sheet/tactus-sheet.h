/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "play/tactus-statistics.h"

/* A chart laid out as players share it: lines of measures, which are rows for taiko and columns for
 * keys. Space goes by beats, so tempo, scroll and time that runs backwards move no note. Lengths
 * are in pixels at scale 1. */

#define TACTUS_SHEET_MAX_LINES 1000
#define TACTUS_SHEET_MAX_NOTES 60000

typedef enum
{
  TACTUS_SHEET_PNG,
  TACTUS_SHEET_SVG,
  TACTUS_SHEET_PDF,
} TactusSheetFormat;

typedef struct
{
  TactusSheetFormat format;
  guint paths; /* a bit for each TactusPath to show */
  guint beats_per_line;
  double spacing; /* 1 is the usual room for a beat */
  double scale;   /* of a PNG */
} TactusSheetOptions;

typedef struct
{
  guint count;
  TactusPosition first;
} TactusSheetTally;

typedef struct
{
  TactusTimeMap *map;
  TactusSheetOptions options;
  const struct TactusSheetStyle *style;
  double line_length;
  GArray *lines;
  GArray *lanes;                               /* keys: TactusLane */
  TactusStatistics statistics[TACTUS_N_PATHS]; /* of those that are shown */

  TactusSheetTally resized;       /* measures that are too short or too long to draw to scale */
  TactusSheetTally hidden_notes;  /* less than a pixel from another */
  TactusSheetTally hidden_labels; /* without room */
  TactusSheetTally cut;           /* 1 if the limits above end the sheet early */
} TactusSheet;

/* It draws nothing, and is quick. */
TactusSheet *
tactus_sheet_new (const TactusSong *song, guint chart, const TactusSheetOptions *options);
void tactus_sheet_free (TactusSheet *self);

/* The scale that was asked for, unless the PNG would be too large at that. */
double tactus_sheet_get_scale (const TactusSheet *self);

/* One file. Only a PDF takes several @sheets, each from a new page. */
GBytes *tactus_sheets_write (const GPtrArray *sheets, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSheet, tactus_sheet_free)
