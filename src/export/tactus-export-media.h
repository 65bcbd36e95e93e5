/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-audio-encoder.h"
#include "export/tactus-flat.h"

/* The pictures, movies and audio of an export. Each add function returns the name that the file
 * will have, which the export owns; the same request gives the same file again. What is missing or
 * is not what it claims to be is reported ("missing-audio", "missing-media") and gives NULL. Names
 * are as a chart writes them, and a NULL or empty one gives NULL without a report. */

#define TACTUS_EXPORT_RATE 44100

/* A set of them is the same type. */
typedef enum
{
  TACTUS_MEDIA_PNG = 1 << 0,
  TACTUS_MEDIA_JPEG = 1 << 1,
  TACTUS_MEDIA_BMP = 1 << 2,
  TACTUS_MEDIA_OTHER_PICTURE = 1 << 3,
  TACTUS_MEDIA_MP4 = 1 << 4,
  TACTUS_MEDIA_WMV = 1 << 5,
  TACTUS_MEDIA_OTHER_VIDEO = 1 << 6,
  TACTUS_MEDIA_PICTURE = (1 << 4) - 1,
  TACTUS_MEDIA_VIDEO = TACTUS_MEDIA_MP4 | TACTUS_MEDIA_WMV | TACTUS_MEDIA_OTHER_VIDEO,
} TactusMediaKind;

/* How a target wants its audio. */
typedef struct
{
  TactusAudioKind copies;    /* whole files of these kinds are copied as they are */
  TactusAudioKind container; /* of all else: WAV, OGG or RAW */
  guint rate;                /* 0 for TACTUS_EXPORT_RATE */
  guint n_channels;          /* 0 for 1 where that loses nothing, and else 2 */

  /* The target has no velocity and pan of its own, so they go into the files. Layers that differ in
   * them always get theirs so; see tactus_sounds_share_voicing(). */
  gboolean bakes_voicing;

  /* The target cuts a file off when it starts again, so a sound that is retriggered stays whole.
   * For targets that add their sounds one at a time. */
  gboolean retrigger_cuts;

  /* RAW: the extension with its dot, and what puts the target's header before the data. */
  const char *extension;
  GBytes *(*wrap) (GBytes *pcm, guint rate, guint n_channels);
} TactusAudioStyle;

typedef struct
{
  char *path;
  TactusAudioKind kind;
  guint rate;
  guint n_channels;
  double duration;
} TactusAudioInfo;

/* These only look, and report like the add functions. The export owns what they return. */
const TactusAudioInfo *tactus_export_find_audio (TactusExport *self, const char *name, int chart);
const char *
tactus_export_find_media (TactusExport *self, const char *name, TactusMediaKind kinds, int chart);

/* Copies a picture or movie of one of @kinds. */
const char *
tactus_export_add_media (TactusExport *self, const char *name, TactusMediaKind kinds, int chart);

/* Copies a WebVTT or LRC file. */
const char *tactus_export_add_lyrics (TactusExport *self, const char *name, int chart);

/* A whole file, copied or converted. */
const char *tactus_export_add_audio (TactusExport *self,
                                     const char *name,
                                     const TactusAudioStyle *style,
                                     int chart);

/* One file with what @note plays, all layers together; or with one layer alone. It is NULL too if
 * the slices lie past the ends of their files. */
const char *tactus_export_add_note_sound (TactusExport *self,
                                          const TactusFlat *flat,
                                          const TactusFlatNote *note,
                                          const TactusAudioStyle *style);
const char *tactus_export_add_layer_sound (TactusExport *self,
                                           const TactusFlat *flat,
                                           const TactusFlatNote *note,
                                           guint layer,
                                           const TactusAudioStyle *style);

/* Whether the layers have one velocity and pan, which a target may then apply itself: the gain and
 * pan of any of their cues. */
gboolean tactus_sounds_share_voicing (const TactusFlatNote *note);

/* Members that are 0 have the default. */
typedef struct
{
  double start;          /* the chart's time at the file's start; negative for silence before it */
  double duration;       /* until the last sound is over, or least_duration if that is later */
  double least_duration; /* such as the time of the last note */
  gboolean is_main;      /* see tactus_export_claim_main_name() */
  gboolean has_hits;     /* taiko: the drum too, and not only the music */

  /* Keys: the notes to mix; by default those of lane 0. It is only called while planning. */
  gboolean (*includes) (const TactusFlatNote *note, gpointer user_data);
  gpointer user_data;
} TactusPremix;

/* Mixes the background into one file, as the editor plays it. Music that needs no mixing is added
 * as a whole file, under its own name. NULL if nothing sounds and no duration is asked for. */
const char *tactus_export_add_premix (TactusExport *self,
                                      const TactusFlat *flat,
                                      const char *stem,
                                      const TactusPremix *premix,
                                      const TactusAudioStyle *style);
