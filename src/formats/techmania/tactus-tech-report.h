/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/techmania/tactus-tech-records.h"

/* The records on the patterns and setlists at a path, and whether the game still counts them. */

typedef enum
{
  TACTUS_TECH_VALID,
  TACTUS_TECH_CHANGED,
  TACTUS_TECH_UNCERTAIN, /* it differs, but the game may print a tempo in another way */
  TACTUS_TECH_NOT_FOUND, /* a track of the setlist is not at hand */
} TactusTechValidity;

typedef struct
{
  const TactusTechRecord *record;
  TactusTechValidity validity;
} TactusTechResult;

/* A pattern or a setlist. Texts that the file lacks are empty. */
typedef struct
{
  char *path;
  char *guid;
  char *name;
  char *track_guid; /* from here on, only of a pattern */
  char *track_title;
  char *fingerprint;
  gboolean is_certain;
  GArray *results; /* TactusTechResult */
} TactusTechEntry;

typedef struct
{
  char *records_path; /* NULL if none was found */
  GPtrArray *records;
  GPtrArray *patterns; /* TactusTechEntry */
  GPtrArray *setlists;
  GPtrArray *warnings; /* about the files of a folder that could not be read */
} TactusTechReport;

/* @path is a track, a setlist or a folder to search. Inside the game's Tracks or Setlists folder,
 * the setlists that use those tracks and the tracks of those setlists are found too. A NULL
 * @records_path is looked for. Messages name the file. */
TactusTechReport *
tactus_tech_report_new (const char *path, const char *records_path, GError **error);
void tactus_tech_report_free (TactusTechReport *self);

/* A few translated words. */
const char *tactus_tech_validity_describe (TactusTechValidity validity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTechReport, tactus_tech_report_free)
