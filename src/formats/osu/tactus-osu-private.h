/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/building/tactus-snapping.h"
#include "formats/osu/tactus-osu.h"

/* All times are in seconds. */

typedef struct
{
  double time;
  double bpm; /* 0 for a point that only sets the speed */
  double speed;
  guint meter;
  guint effects;
} TactusOsuPoint;

/* A note, or with a type of 0 a sound of the storyboard. */
typedef struct
{
  double time;
  double end;
  double x;
  double distance; /* of a slider, with its repeats */
  guint type;
  guint hit_sound;
  guint volume;      /* percent, or 0 if it has none of its own */
  const char *sound; /* or NULL */
} TactusOsuObject;

/* Its strings point into the text. */
typedef struct
{
  const char *name;
  char *text;
  const char *encoding;
  GHashTable *values; /* of [General], [Metadata] and [Difficulty] */
  GArray *points;     /* TactusOsuPoint by time; at one time those with a tempo come first */
  GArray *tempi;      /* those with a tempo; never empty */
  GArray *objects;    /* TactusOsuObject by time */
  const char *background;
  const char *video;
  double video_time;
  TactusTolerance tolerance;
  guint n_bad_lines;
  guint first_bad_line;
  guint n_sprites;
  gboolean has_sample_sets;
  gboolean lacks_tempo;
} TactusOsuFile;

TactusOsuFile *
tactus_osu_file_read (GBytes *bytes, const char *name, const char *encoding, GError **error);
void tactus_osu_file_free (TactusOsuFile *self);

/* NULL or @fallback for a value that is missing or empty. get_title takes "Title" or "Artist", and
 * prefers the form in its own script. */
const char *tactus_osu_file_get_text (const TactusOsuFile *self, const char *key);
const char *tactus_osu_file_get_title (const TactusOsuFile *self, const char *key);
double tactus_osu_file_get_number (const TactusOsuFile *self, const char *key, double fallback);

/* NULL if the map has no music. */
const char *tactus_osu_file_get_audio (const TactusOsuFile *self);

/* Notes a second, from the first to the last. */
double tactus_osu_file_get_density (const TactusOsuFile *self);

TactusSong *tactus_osu_make_taiko (const TactusOsuFile *file, GError **error);
TactusSong *tactus_osu_make_mania (const TactusOsuFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusOsuFile, tactus_osu_file_free)
