/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export-media.h"
#include "formats/osu/tactus-osu.h"

/* One .osu file in the making. Its times are milliseconds, with the shift. */

/* What osu! has in force from a point of the chart on. */
typedef struct
{
  double time;
  double earliest; /* a note from there on must not be rounded to before this */
  double beat_length;
  double speed;
} TactusOsuSpan;

typedef struct
{
  TactusExport *export;
  const TactusFlat *flat;
  double shift;
  double difficulty;
  GString *text;
  GArray *spans; /* TactusOsuSpan, which writing the timing fills in */

  /* Mania */
  TactusColumnMap *lanes;
  guint n_columns;
  int columns[TACTUS_OSU_MAX_COLUMNS]; /* by those of the lane map */
} TactusOsuSheet;

static inline gboolean
tactus_osu_sheet_is_taiko (const TactusOsuSheet *self)
{
  return self->export->song->family == TACTUS_FAMILY_TAIKO;
}

static inline double
tactus_osu_sheet_get_time (const TactusOsuSheet *self, double seconds)
{
  return seconds * 1000 + self->shift;
}

/* Each writes the lines of its section, and the timing must come first. Mania marks in @played, by
 * index, the notes that it gives a column. */
void tactus_osu_write_timing (TactusOsuSheet *self);
void tactus_osu_write_taiko (TactusOsuSheet *self);
void tactus_osu_write_mania (TactusOsuSheet *self, gboolean *played);

/* Columns that no lane goes to are left out. */
void tactus_osu_choose_columns (TactusOsuSheet *self);
