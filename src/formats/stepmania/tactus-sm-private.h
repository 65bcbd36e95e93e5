/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/building/tactus-keys-builder.h"
#include "formats/stepmania/tactus-stepmania.h"

/* Tags are tables from a name in upper case to its value. */
typedef struct
{
  gboolean is_old; /* an .sm file */
  GHashTable *tags;
  GPtrArray *charts; /* the tags of each */
  GStrv keysounds;

  /* In the charts so far. The limits hold for all of them together. */
  gsize n_notes;
  gsize n_measures;
  gsize n_timings; /* entries and bar lines: each chart gets the song's again */
} TactusSmFile;

TactusSmFile *tactus_sm_file_parse (const char *text, gboolean is_old, GError **error);
void tactus_sm_file_free (TactusSmFile *self);

/* NULL if the tag is missing or empty. */
const char *tactus_sm_tags_get (GHashTable *tags, const char *name);

typedef struct
{
  int row;
  int end_row; /* of a hold or roll; -1 while it has none */
  guint column;
  int keysound; /* or -1 */
  char symbol;
} TactusSmNote;

/* A row on which something happens. */
typedef struct
{
  int row;
  double bpm;    /* 0 if it stays */
  double scroll; /* NAN if it stays */
  double delay;  /* seconds */
  double stop;
  int n_warped; /* rows from here on */
  int n_faked;
  gboolean has_line;

  double beat;         /* where its notes are in the new chart */
  gboolean is_skipped; /* the game does not play them */
} TactusSmRow;

/* One chart on its way into a builder. */
typedef struct
{
  TactusSmFile *file;
  GHashTable *tags;
  TactusKeysBuilder *builder;
  GArray *notes; /* TactusSmNote */
  GArray *rows;  /* TactusSmRow, in order and from row 0 */
  guint n_columns;
  guint n_measures;
  guint8 lanes[TACTUS_MAX_COLUMNS];
  double offset;
  double music_beat;
} TactusSmChart;

/* The steps, in order. Placing adds the timing to the builder. */
gboolean tactus_sm_chart_read_notes (TactusSmChart *self, GError **error);
gboolean tactus_sm_chart_list_rows (TactusSmChart *self, GError **error);
void tactus_sm_chart_place_rows (TactusSmChart *self);
void tactus_sm_chart_add_notes (TactusSmChart *self);

/* For @row, which must be a note's start or end. */
const TactusSmRow *tactus_sm_chart_find_row (const TactusSmChart *self, int row);

/* Above this, as below zero, an .sm file's tempo is a way to skip beats. */
#define TACTUS_SM_MAX_BPM 9999999

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSmFile, tactus_sm_file_free)
