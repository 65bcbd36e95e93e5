/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-read-options.h"
#include "model/tactus-song.h"

/* TECHMANIA's tracks and setlists, as the game holds them. */

#define TACTUS_TECH_TRACK_NAME "track.tech"
#define TACTUS_TECH_PULSES 240 /* to a beat */
#define TACTUS_TECH_MAX_LANES 4
#define TACTUS_TECH_LAST_HIDDEN_LANE 63
#define TACTUS_TECH_FULL_VOLUME 100

/* The lane of an imported chart that the top lane becomes. */
#define TACTUS_TECH_FIRST_X 11

/* What an imported chart's info remembers, for its export. The lead is the beats from pulse 0 to
 * the measure of the first playable note. */
#define TACTUS_TECH_FIELD_TRACK "x_tech_track_guid"
#define TACTUS_TECH_FIELD_GUID "x_tech_guid"
#define TACTUS_TECH_FIELD_NAME "x_tech_name"
#define TACTUS_TECH_FIELD_AUTHOR "x_tech_author"
#define TACTUS_TECH_FIELD_SCHEME "x_tech_scheme"
#define TACTUS_TECH_FIELD_LANES "x_tech_lanes"
#define TACTUS_TECH_FIELD_BPS "x_tech_bps"
#define TACTUS_TECH_FIELD_LEAD "x_tech_lead"

typedef enum
{
  TACTUS_TECH_TOUCH,
  TACTUS_TECH_KEYS,
  TACTUS_TECH_KM,
} TactusTechScheme;

/* Which of a pattern's three arrays holds a note. */
typedef enum
{
  TACTUS_TECH_TAP,
  TACTUS_TECH_HOLD,
  TACTUS_TECH_DRAG,
  TACTUS_TECH_N_FORMS
} TactusTechForm;

extern const char *const tactus_tech_note_arrays[TACTUS_TECH_N_FORMS];

typedef struct
{
  const char *type; /* static, such as "Basic" */
  TactusTechForm form;
  int pulse;
  int lane;
  int duration;
  int volume;
  int pan;
  int flag; /* end of scan; of a drag, its curve */
  char *sound;
} TactusTechNote;

typedef struct
{
  int pulse;
  double value; /* a tempo, or the pulses of a stop */
} TactusTechEvent;

/* Any text may be NULL. */
typedef struct
{
  char *guid;
  char *name;
  char *author;
  char *backing_track;
  char *back_image;
  char *bga;
  int level;
  int scheme;
  int n_lanes;
  int bps;
  double bga_offset;
  double first_beat_offset;
  double bpm;
  GArray *notes; /* by pulse, then by lane */
  GArray *tempi; /* these two are in file order */
  GArray *stops;
  gboolean has_null_tempi;
  gboolean has_null_stops;
  gboolean has_overrides;
  guint n_duplicates; /* notes that the game drops, since another is in their place */
} TactusTechPattern;

/* Names a pattern of some track. */
typedef struct
{
  char *track_guid;
  char *pattern_guid;
  gboolean is_hidden;
} TactusTechReference;

/* A track, which has patterns, or a setlist, which has references. Any text may be NULL. */
typedef struct
{
  gboolean is_setlist;
  char *guid;
  char *title;
  char *artist;
  char *genre;
  char *credits;
  char *eyecatch;
  char *preview;
  double preview_start;
  double preview_end;
  GPtrArray *patterns;
  GPtrArray *references;
} TactusTechFile;

/* With the game's defaults. */
TactusTechPattern *tactus_tech_pattern_new (void);
void tactus_tech_pattern_free (TactusTechPattern *self);
TactusTechFile *tactus_tech_file_new (void);
void tactus_tech_file_free (TactusTechFile *self);

/* Sorts the notes, and keeps the first of those in one place. */
void tactus_tech_pattern_sort (TactusTechPattern *self);

/* What the game compares a record with, in hex. */
char *tactus_tech_pattern_dup_fingerprint (const TactusTechPattern *self);

/* Whether the game is known to print all its tempi as the fingerprint above does. */
gboolean tactus_tech_pattern_is_certain (const TactusTechPattern *self);

/* As the game's serializer prints a finite number. */
void tactus_tech_append_double (GString *text, double value);

gboolean tactus_tech_note_unpack (TactusTechNote *self,
                                  const char *text,
                                  TactusTechForm form,
                                  gboolean is_version_2);

/* Up to the bar before the sound. */
void tactus_tech_note_pack (const TactusTechNote *self, GString *text);

/* Reads a track of version 2 or 3, or a setlist. Only load's messages name the file. */
TactusTechFile *tactus_tech_file_read (GBytes *bytes, GError **error);
TactusTechFile *tactus_tech_file_load (const char *path, GError **error);

/* A track of version 3. It may have no drags. */
GString *tactus_tech_file_write (const TactusTechFile *self);

TactusSong *tactus_tech_import (GBytes *bytes,
                                const char *file_name,
                                const TactusReadOptions *options,
                                TactusReadChoices *choices,
                                GError **error);

/* A clock turns a pattern's pulses into seconds from pulse 0 and back. It passes over events before
 * pulse 0 and those that are not above 0. */
GArray *tactus_tech_clock_new (const TactusTechPattern *pattern);
double tactus_tech_clock_get_time (const GArray *clock, double pulse);
double tactus_tech_clock_get_pulse (const GArray *clock, double time);

static inline gboolean
tactus_tech_is_set (const char *text)
{
  return text != NULL && *text != '\0';
}

static inline gboolean
tactus_tech_event_is_usable (const TactusTechEvent *event)
{
  return event->pulse >= 0 && event->value > 0;
}

static inline double
tactus_tech_get_pulse_seconds (double bpm)
{
  return 60 / (bpm * TACTUS_TECH_PULSES);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTechPattern, tactus_tech_pattern_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTechFile, tactus_tech_file_free)
