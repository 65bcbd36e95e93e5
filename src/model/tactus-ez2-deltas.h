/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-mode.h"

#define TACTUS_N_DELTAS 4

/* How well a note was played. The judgement deltas are those of the first four. */
typedef enum
{
  TACTUS_GRADE_KOOL,
  TACTUS_GRADE_COOL,
  TACTUS_GRADE_GOOD,
  TACTUS_GRADE_MISS, /* pressed, but outside GOOD */
  TACTUS_GRADE_FAIL, /* never pressed */
} TactusGrade;

typedef enum
{
  TACTUS_DELTAS_JUDGEMENT, /* KOOL, COOL, GOOD and MISS, in 1/192 beat */
  TACTUS_DELTAS_LIFE,      /* COOL, GOOD, MISS and FAIL */
  TACTUS_N_DELTA_KINDS
} TactusDeltaKind;

typedef struct
{
  double values[TACTUS_N_DELTAS];
} TactusDeltas;

typedef struct
{
  const char *title; /* untranslated */
  TactusDeltas deltas;
} TactusDeltaPreset;

typedef struct
{
  const char *member; /* of a bmson's info */
  const char *names[TACTUS_N_DELTAS];
  const TactusDeltaPreset *presets; /* the default first; ends in one without a title */
} TactusDeltaTable;

extern const TactusDeltaTable tactus_delta_tables[TACTUS_N_DELTA_KINDS];

/* Fails, and leaves @deltas alone, unless @value has the four numbers and nothing else. */
gboolean tactus_deltas_from_variant (TactusDeltaKind kind, GVariant *value, TactusDeltas *deltas);

/* Floating. */
GVariant *tactus_deltas_to_variant (TactusDeltaKind kind, const TactusDeltas *deltas);

/* The default where the member is missing or mistyped. */
TactusDeltas tactus_song_get_deltas (const TactusSong *song, guint chart, TactusDeltaKind kind);

/* The preset's index, or -1. */
int tactus_deltas_find_preset (TactusDeltaKind kind, const TactusDeltas *deltas);

/* How many milliseconds early or late a press may be for @grade, the edge included. */
double tactus_deltas_get_window (const TactusDeltas *judgement, TactusGrade grade, double bpm);

/* What @grade adds to the gauge. @mode may be NULL. */
double tactus_deltas_get_life (const TactusDeltas *life, TactusGrade grade, const TactusMode *mode);
