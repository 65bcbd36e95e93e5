/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/ez/tactus-ez.h"
#include "formats/tactus-little-endian.h"
#include "model/tactus-ez2-ticks.h"
#include "model/tactus-members.h"

#define TACTUS_EZ_OLDEST 4
#define TACTUS_EZ_NEWEST 8
#define TACTUS_EZ_MOST_TRACKS 96
#define TACTUS_EZ_USUAL_TRACKS 64
#define TACTUS_EZ_TICKS_PER_MEASURE (4 * TACTUS_EZ2_TICKS_PER_BEAT)
#define TACTUS_EZ_NAME_SIZE 64
#define TACTUS_EZ_HOLD_BIAS 6
#define TACTUS_EZ_MOST_BPM 1000
#define TACTUS_EZ_FULL_VELOCITY 127
#define TACTUS_EZ_CENTRE_PAN 64

/* Members of our own. The first is a channel's; the others are in x_ez, and hold bytes as Base64.
 */
#define TACTUS_EZ_SLOT_MEMBER "x_ez_slot"
#define TACTUS_EZ_FORM_MEMBER "x_form"
#define TACTUS_EZ_EZI_MEMBER "x_ezi"
#define TACTUS_EZ_INI_MEMBER "x_ini"

/* tactus-ez-file.c: the container, with every byte of it */

enum
{
  TACTUS_EZ_NOTE = 1,
  TACTUS_EZ_VOLUME,
  TACTUS_EZ_TEMPO,
  TACTUS_EZ_BEATS,
  TACTUS_EZ_MARK,
  TACTUS_EZ_SCROLL,
};

/* Offsets in the file's head. */
enum
{
  TACTUS_EZ_AT_VERSION = 0x05,
  TACTUS_EZ_AT_NAME = 0x06, /* and in a track's */
  TACTUS_EZ_AT_NAME2 = 0x46,
  TACTUS_EZ_AT_MEASURE = 0x86,
  TACTUS_EZ_AT_BPM = 0x88,
  TACTUS_EZ_AT_N_TRACKS = 0x8C,
  TACTUS_EZ_AT_TOTAL = 0x8E,
  TACTUS_EZ_AT_BPM2 = 0x92,
  TACTUS_EZ_HEAD_SIZE = 0x96,
};

enum
{
  TACTUS_EZ_AT_TRACK_TICKS = 0x46,
  TACTUS_EZ_AT_TRACK_SIZE = 0x4A,
  TACTUS_EZ_TRACK_HEAD_SIZE = 0x4E,
};

/* Offsets in a note's data, which in memory is laid out as the newest version has it. */
enum
{
  TACTUS_EZ_AT_SLOT = 0,
  TACTUS_EZ_AT_VELOCITY = 2,
  TACTUS_EZ_AT_PAN,
  TACTUS_EZ_AT_KIND,
  TACTUS_EZ_AT_LENGTH,
};

typedef struct
{
  guint32 tick;
  guint8 type;
  guint8 data[8];
} TactusEzRecord;

typedef struct
{
  guint8 head[TACTUS_EZ_TRACK_HEAD_SIZE];
  GArray *records;
  GBytes *rest; /* what is too short for another record, or NULL */
} TactusEzTrack;

/* The tracks past n_tracks are there too, empty and with their usual names. */
typedef struct
{
  guint8 head[TACTUS_EZ_HEAD_SIZE];
  guint n_tracks;
  TactusEzTrack tracks[TACTUS_EZ_MOST_TRACKS];
  GBytes *rest; /* what follows the last track, or NULL */
} TactusEzFile;

TactusEzFile *tactus_ez_file_new (void);
TactusEzFile *tactus_ez_file_parse (GBytes *bytes, GError **error);
GBytes *tactus_ez_file_write (const TactusEzFile *self);
void tactus_ez_file_free (TactusEzFile *self);
void tactus_ez_file_add (TactusEzFile *self, guint track, const TactusEzRecord *record);
guint32 tactus_ez_file_get_last_tick (const TactusEzFile *self);
guint tactus_ez_file_get_measure (const TactusEzFile *self);
float tactus_ez_file_get_bpm (const TactusEzFile *self);

/* Whether its version has room for every slot and length. */
gboolean tactus_ez_file_fits_version (const TactusEzFile *self);

guint32 tactus_ez_track_get_last_tick (const TactusEzTrack *self);

static inline TactusEzRecord *
tactus_ez_track_get (const TactusEzTrack *self, guint index)
{
  return &g_array_index (self->records, TactusEzRecord, index);
}

int tactus_ez_record_compare_ticks (gconstpointer a, gconstpointer b);

/* Whether it is a tempo that the game follows. */
gboolean tactus_ez_record_is_tempo (const TactusEzRecord *self);

/* The track of lane @x, or -1; and the lane of @track, or the background. */
int tactus_ez_get_track (const TactusMode *mode, int x);
int tactus_ez_get_lane (const TactusMode *mode, guint track);

/* tactus-ez-timing.c: positions as ticks, and ticks as seconds */

typedef struct
{
  double pulses;
  double exact_tick;
  double tick;
  double seconds;
  double lead; /* the seconds by which the notes from here on come early */
  double ticks_per_pulse;
  float bpm;
} TactusEzTempo;

typedef struct
{
  const TactusEzJob *job;
  TactusTickMap *map;
  guint ticks_per_measure;
  GArray *tempi; /* TactusEzTempo: the first at tick 0; of those on one tick the last holds */
  gboolean is_too_long;
} TactusEzTiming;

void tactus_ez_timing_init (TactusEzTiming *self, const TactusEzJob *job, guint ticks_per_measure);
void tactus_ez_timing_clear (TactusEzTiming *self);

/* Reports a position that lies between two ticks. */
guint32 tactus_ez_timing_get_tick (TactusEzTiming *self, TactusPosition position);

/* The first tick that is @seconds or more after @tick. */
guint32 tactus_ez_timing_wait (const TactusEzTiming *self, guint32 tick, double seconds);
TactusEzRecord tactus_ez_timing_make_tempo (const TactusEzTiming *self, guint32 tick);

void tactus_ez_lose (const TactusEzJob *job,
                     const char *kind,
                     const TactusPosition *position,
                     const char *message);

/* tactus-ez-records.c: records as the dialect's members */

/* A whole number from 0 to @most in an object that may be NULL, or else @fallback. */
guint32 tactus_ez_get_whole (GVariant *object, const char *name, guint32 most, guint32 fallback);

/* An entry of x_ez_records, floating; and back, without its tick. */
GVariant *tactus_ez_record_describe (const TactusEzRecord *self, guint track, double y);
gboolean tactus_ez_record_from_entry (TactusEzRecord *self, GVariant *entry);

/* x_ez, floating; and back. */
GVariant *tactus_ez_head_describe (const TactusEzFile *file, const char *file_name);
void tactus_ez_head_restore (TactusEzFile *file, GVariant *members);
void tactus_ez_head_set_name (TactusEzFile *file, guint offset, const char *name);

/* The chart's x_ez, or NULL. */
GVariant *tactus_ez_dup_head (const TactusChart *chart);

/* The bytes in that member of x_ez, or NULL. keep is for a chart that is not shared yet. */
GBytes *tactus_ez_dup_kept (const TactusEzJob *job, const char *member);
void tactus_ez_keep (TactusChart *chart, const char *member, GBytes *bytes);

/* tactus-ez-form.c
 *
 * A form is a .ez that has only what the dialect cannot say of another: its heads, its tempo
 * records and its spare bytes, and the records of tracks that have an order or a padding of their
 * own. */

/* Gives the first chart of a song that is not shared yet the form of @bytes, if it needs one. */
void tactus_ez_form_keep (TactusSong *song, GBytes *bytes);

/* Adds the tempo records to @file, as @form has them wherever that gives the same tempo. These take
 * NULL for none. */
void tactus_ez_form_add_tempi (const TactusEzFile *form,
                               TactusEzFile *file,
                               const TactusEzTiming *timing);

/* Sorts the tracks, and gives them their heads. */
void tactus_ez_form_finish_tracks (const TactusEzFile *form, TactusEzFile *file);

/* tactus-ez-companions.c */

typedef struct
{
  double level; /* NAN if there is none */
  double measure_scale;
  TactusDeltas deltas[TACTUS_N_DELTA_KINDS];
} TactusEzSettings;

/* These fail for what is not text. @encoding may be NULL. */
GPtrArray *tactus_ezi_parse (GBytes *bytes, const char *encoding, guint *n_skipped, GError **error);
gboolean tactus_ez_settings_parse (TactusEzSettings *self, GBytes *bytes, GError **error);

/* The values by "section.key" in lower case. */
GHashTable *tactus_ez_ini_parse (GBytes *bytes, GError **error);

/* The file of that name in any letter case, or no bytes if there is none. @folder may be NULL. */
GBytes *tactus_ez_read_companion (const char *folder, const char *name, GError **error);

/* tactus-ez-package.c */

/* Gives the first chart of a song that is not shared yet what song.ini in @folder says. */
void tactus_ez_read_package (TactusSong *song, const char *folder);

/* For a chart that is not shared yet. */
void tactus_ez_set_field (TactusChart *chart, const char *name, GVariant *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusEzFile, tactus_ez_file_free)
