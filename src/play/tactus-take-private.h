/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-take.h"

typedef enum
{
  OUTCOME_COUNT_IN,
  OUTCOME_LEFT_OUT,
  OUTCOME_NOTE,
} Outcome;

/* A press, and what the snap makes of it. Its times run on through the passes of a loop. */
typedef struct
{
  double down;
  double up;
  int input;
  int other_hand; /* the input that made it big, or -1 */
  guint sound;
  gboolean is_down;

  Outcome outcome;
  guint pass;
  int lane;
  TactusPosition start;
  TactusPosition end;
} Stroke;

struct _TactusTake
{
  TactusEditor *editor;
  const TactusEditorState *state;
  TactusTimeMap *map; /* of the chart without the take */
  TactusPace pace;
  double speed;
  double loop_length; /* 0 without a loop */
  double start;
  double now;
  guint snap;
  GArray *strokes;
  gboolean is_editing;
  gboolean is_stale; /* a note that is in the song has changed */
};

static inline Stroke *
get_stroke (const TactusTake *self, guint index)
{
  return &g_array_index (self->strokes, Stroke, index);
}

/* Where on the grid a stroke goes. */
guint tactus_take_find_pass (const TactusTake *self, double time);
double tactus_take_get_lateness (const TactusTake *self, const Stroke *stroke);
void tactus_take_find_start (TactusTake *self, Stroke *stroke);
void tactus_take_find_end (const TactusTake *self, Stroke *stroke, guint n_strokes);
