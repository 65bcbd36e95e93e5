/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Which EZ2 lanes a foreign chart's keys go to. */
typedef enum
{
  TACTUS_LANE_MAP_AUTO,
  TACTUS_LANE_MAP_EZ2,
  TACTUS_LANE_MAP_KEYS,
  TACTUS_LANE_MAP_PMS,
  TACTUS_N_LANE_MAPS
} TactusLaneMap;

typedef struct
{
  const char *name;  /* on the command line */
  const char *title; /* untranslated */
} TactusLaneMapInfo;

extern const TactusLaneMapInfo tactus_lane_maps[TACTUS_N_LANE_MAPS];

/* How the user wants a file read. Zeroed, or NULL, it gives the defaults. */
typedef struct
{
  const char *encoding; /* of files without a BOM */
  TactusLaneMap lanes;
  gboolean keeps_invisible; /* invisible notes become background sounds */

  /* A guint from 1 for each of the file's random choices. The last goes for all that follow, and
   * one that is too high means the highest. */
  GArray *random;

  const char *folder; /* loading sets it to the file's, for importers that read others beside it */
} TactusReadOptions;

typedef struct
{
  guint line;
  guint range;
  guint value;
} TactusRandomChoice;

/* What an importer finds that the options could change. */
typedef struct
{
  GArray *random; /* TactusRandomChoice, in file order; the caller makes it */
  gboolean has_lane_choice;
  gboolean has_invisible;
  gboolean looks_garbled;
} TactusReadChoices;

/* From a name in tactus_lane_maps, and from numbers with commas between them. */
gboolean
tactus_read_options_parse_lanes (TactusReadOptions *self, const char *text, GError **error);
gboolean
tactus_read_options_parse_random (TactusReadOptions *self, const char *text, GError **error);

/* The value for choice @index, from 1 to @range. */
guint tactus_read_options_choose (const TactusReadOptions *self, guint index, guint range);
