/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/techmania/tactus-tech.h"

/* The game's records.json, which is only ever read. */

#define TACTUS_TECH_N_STAGES 4

typedef struct
{
  char *guid; /* of the pattern or the setlist */
  gboolean is_setlist;
  guint n_stages; /* the patterns that were played: one, or a setlist's four */
  char *pattern_guids[TACTUS_TECH_N_STAGES];
  char *fingerprints[TACTUS_TECH_N_STAGES];
  int ruleset;
  int score;
  int medal;
  char *game_version; /* or NULL */
} TactusTechRecord;

/* The TactusTechRecord that the game would load. Messages name the file. */
GPtrArray *tactus_tech_records_load (const char *path, GError **error);

/* The file that the author has named, or else the first in a usual place; or NULL. */
char *tactus_tech_records_find (void);

/* A rank is the same in every language. The other two are translated. */
const char *tactus_tech_record_get_rank (const TactusTechRecord *self);
const char *tactus_tech_record_get_medal (const TactusTechRecord *self);
const char *tactus_tech_record_get_ruleset (const TactusTechRecord *self);

/* Such as "291234 (S+, All Combo), Standard ruleset, game 2.3". */
char *tactus_tech_record_describe (const TactusTechRecord *self);

/* Makes it the file that is found from now on. */
gboolean tactus_tech_remember_records (const char *path, GError **error);
