/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-chart.h"
#include "model/tactus-renames.h"

typedef enum
{
  TACTUS_FAMILY_TAIKO,
  TACTUS_FAMILY_KEYS,
} TactusFamily;

typedef struct
{
  const char *title_field;
  const char *bpm_field;
  const char *level_field;
  double default_bpm;
} TactusFamilyInfo;

extern const TactusFamilyInfo tactus_families[2];

typedef enum
{
  TACTUS_COURSE_EASY,
  TACTUS_COURSE_NORMAL,
  TACTUS_COURSE_HARD,
  TACTUS_COURSE_ONI,
  TACTUS_COURSE_EDIT,
  TACTUS_COURSE_TOWER,
  TACTUS_COURSE_DAN,
  TACTUS_N_COURSES
} TactusCourse;

/* As COURSE spells them. */
extern const char *const tactus_course_names[TACTUS_N_COURSES];

/* How a file stores its text. */
typedef struct
{
  const char *encoding; /* an interned iconv name */
  gboolean has_bom;
  const char *newline;   /* static; for lines that edits add */
  GHashTable *spellings; /* line to GBytes, where encoding would not give them back; or NULL */
} TactusTextForm;

/* The charts of one TJA file, or the bmson files of one folder. */
typedef struct
{
  TactusFamily family;
  GPtrArray *charts;
  GPtrArray *trailer; /* TJA: the lines after the last chart, as TactusField */
  TactusTextForm form;

  /* Keys: ez2bms.song.json or NULL. Its name, its members as a{sv} or NULL if it could not be read,
   * and its text until they change. */
  TactusField *file;
  TactusRenames *renames; /* keys: of its sound files */
} TactusSong;

TactusSong *tactus_song_new (TactusFamily family);

/* A version to change before sharing it, with arrays of its own. */
TactusSong *tactus_song_copy (const TactusSong *self);
TactusSong *tactus_song_ref (const TactusSong *self);
void tactus_song_unref (TactusSong *self);

static inline const TactusChart *
tactus_song_get_chart (const TactusSong *self, guint chart)
{
  return g_ptr_array_index (self->charts, chart);
}

/* For a song that is not shared yet: swaps the chart for a copy and returns that, to change. */
TactusChart *tactus_song_edit_chart (TactusSong *self, guint chart);

/* The field in force for @chart, or NULL. A TJA header holds until it is written again, so it may
 * be an earlier chart's; @owner says whose. The number of charts stands for the trailer. */
const TactusField *
tactus_song_find_field (const TactusSong *self, guint chart, const char *name, guint *owner);

/* A field that is missing, empty or of another type gives NULL or @fallback. */
const char *tactus_song_get_text (const TactusSong *self, guint chart, const char *name);
double
tactus_song_get_number (const TactusSong *self, guint chart, const char *name, double fallback);

const char *tactus_song_get_title (const TactusSong *self, guint chart);
double tactus_song_get_bpm (const TactusSong *self, guint chart);
double tactus_song_get_offset (const TactusSong *self, guint chart);
TactusCourse tactus_song_get_course (const TactusSong *self, guint chart);

/* Who made a taiko chart: its course's own author, else the song's. NULL if nobody is named. */
const char *tactus_song_get_course_author (const TactusSong *self, guint chart);

/* 0 for single play, else 1 or 2. */
guint tactus_song_get_player (const TactusSong *self, guint chart);

/* A short name for people, such as "Oni P1 ★9" or "7 KEY HD ★12". */
char *tactus_song_describe_chart (const TactusSong *self, guint chart);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSong, tactus_song_unref)
