/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-chart.h"
#include "model/tactus-members.h"

/* What a keys chart has at a pulse besides notes and events. All of it stays in the chart's extra
 * members as the file had it. These lists are sorted by position and pass over unreadable entries.
 */

typedef enum
{
  TACTUS_BGA_BASE,
  TACTUS_BGA_LAYER,
  TACTUS_BGA_POOR,
  TACTUS_N_BGA_TRACKS
} TactusBgaTrack;

/* The arrays' names within "bga". */
extern const char *const tactus_bga_arrays[TACTUS_N_BGA_TRACKS];

typedef struct
{
  TactusPosition position;
  TactusBgaTrack track;
  guint index; /* in its track's array */
  double id;
  char *name; /* the file; NULL if the header lacks the id */
} TactusBgaEvent;

/* A scroll change that an older import kept in x_ez_records. */
typedef struct
{
  TactusPosition position;
  guint index; /* in that array */
  guint32 second_word;
  double rate;
  double track;
} TactusOldScroll;

/* TactusPosition. NULL if the chart has no list of its own, and so a line every four beats. */
GArray *tactus_chart_list_lines (const TactusChart *chart);

/* NULL unless the chart has a "bga" object. */
GVariant *tactus_chart_dup_bga (const TactusChart *chart);

/* TactusBgaEvent, which own their names. */
GArray *tactus_chart_list_bga (const TactusChart *chart);

/* TactusOldScroll. Time maps count them among the chart's scroll changes, after those at their
 * pulse. */
GArray *tactus_chart_list_old_scrolls (const TactusChart *chart);
