/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Says to which column of a target each lane of a keys chart, or each kind of taiko note, goes.
 * As text: "11=1,12=2,10=bg", where what is not named stays as the exporter suggests. */

/* No column: the notes only sound. */
#define TACTUS_COLUMN_BACKGROUND (-1)

typedef struct
{
  int id;     /* the lane's x, or the note's kind */
  char *name; /* in the text: "11", or the TJA symbol */
  char *title;
  int column; /* an index into the columns, or TACTUS_COLUMN_BACKGROUND */
} TactusLaneSource;

typedef struct
{
  int id; /* the exporter's own, such as a channel */
  char *name;
  char *title;
} TactusLaneColumn;

/* The rows and the columns of a grid. */
typedef struct
{
  GArray *sources; /* TactusLaneSource */
  GArray *columns; /* TactusLaneColumn */
} TactusColumnMap;

/* Without columns. Its sources are the lanes of the chart's mode, left to right, or the kinds of
 * note that a taiko chart uses. All go to the background. */
TactusColumnMap *tactus_column_map_new (const TactusSong *song, guint chart);
void tactus_column_map_free (TactusColumnMap *self);

/* Returns its index. A NULL @name is its number from 1, and a NULL @title its name. */
int
tactus_column_map_add_column (TactusColumnMap *self, int id, const char *name, const char *title);

/* A source that the map lacks is passed over, and is in the background. */
void tactus_column_map_set (TactusColumnMap *self, int source_id, int column);
int tactus_column_map_get (const TactusColumnMap *self, int source_id);

gboolean tactus_column_map_parse (TactusColumnMap *self, const char *text, GError **error);
char *tactus_column_map_to_string (const TactusColumnMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusColumnMap, tactus_column_map_free)
