/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-take-private.h"

#include "edit/tactus-grid.h"
#include "edit/tactus-room.h"

#define SAME_TIME 1e-6

guint
tactus_take_find_pass (const TactusTake *self, double time)
{
  return self->loop_length > 0 && time > self->pace.loop_start
             ? (guint) ((time - self->pace.loop_start) / self->loop_length)
             : 0;
}

static double
get_time (const TactusTake *self, TactusPosition position)
{
  return tactus_time_map_get_time (self->map, position);
}

static TactusPosition
find_line (const TactusTake *self, double time)
{
  return tactus_grid_find_played (self->map, self->state->path, self->snap, time);
}

static TactusPosition
step (const TactusTake *self, TactusPosition position, int direction)
{
  return tactus_grid_step (self->map, self->state->path, self->snap, position, direction);
}

double
tactus_take_get_lateness (const TactusTake *self, const Stroke *stroke)
{
  return stroke->down - stroke->pass * self->loop_length - get_time (self, stroke->start);
}

/* Before a chart's first grid line there is no other for a press to be nearer to. */
static gboolean
is_in_count_in (const TactusTake *self, const Stroke *stroke)
{
  double line = get_time (self, stroke->start);
  double reach = (get_time (self, step (self, stroke->start, 1)) - line) / 2;

  return stroke->down < self->start
         && (line < self->start - SAME_TIME || line - stroke->down > reach);
}

static void
keep_in_loop (const TactusTake *self, Stroke *stroke)
{
  if (get_time (self, stroke->start) > self->pace.loop_end - SAME_TIME)
    {
      stroke->pass++;
      stroke->start = find_line (self, self->pace.loop_start);
    }

  if (get_time (self, stroke->start) < self->pace.loop_start - SAME_TIME)
    stroke->start = step (self, stroke->start, 1);
}

static gboolean
shares_lane (const Stroke *note, const Stroke *stroke)
{
  return note != stroke && note->outcome == OUTCOME_NOTE && note->lane == stroke->lane;
}

static void
stop_short (const TactusTake *self, Stroke *stroke, TactusPosition limit)
{
  stroke->end = step (self, limit, -1);
  if (tactus_position_compare (stroke->end, stroke->start) < 0)
    stroke->end = stroke->start;
}

/* A key that came up a little late gives way to the next press; an earlier pass does not. */
static gboolean
make_way (TactusTake *self, const Stroke *stroke)
{
  for (Stroke *note = get_stroke (self, 0); note < stroke; note++)
    if (shares_lane (note, stroke) && tactus_position_compare (note->start, stroke->start) <= 0
        && tactus_position_compare (stroke->start, note->end) <= 0)
      {
        if (note->pass != stroke->pass || tactus_position_compare (note->start, stroke->start) == 0)
          return FALSE;

        stop_short (self, note, stroke->start);
        self->is_stale = TRUE;
      }

  return TRUE;
}

void
tactus_take_find_start (TactusTake *self, Stroke *stroke)
{
  stroke->pass = tactus_take_find_pass (self, stroke->down);
  stroke->start = find_line (self, stroke->down - stroke->pass * self->loop_length);
  stroke->outcome = is_in_count_in (self, stroke) ? OUTCOME_COUNT_IN : OUTCOME_LEFT_OUT;

  if (self->loop_length > 0)
    keep_in_loop (self, stroke);

  stroke->end = stroke->start;
  if (stroke->outcome == OUTCOME_LEFT_OUT
      && tactus_room_is_free (self->map, stroke->lane, stroke->start) && make_way (self, stroke))
    stroke->outcome = OUTCOME_NOTE;
}

/* Only the first @n_strokes can be in its way. */
void
tactus_take_find_end (const TactusTake *self, Stroke *stroke, guint n_strokes)
{
  double up = stroke->up - stroke->pass * self->loop_length;

  stroke->end = stroke->start;
  if (stroke->outcome != OUTCOME_NOTE
      || stroke->up - stroke->down < TACTUS_TAKE_HOLD_SECONDS * self->speed)
    return;

  stroke->end = find_line (self, self->loop_length > 0 ? MIN (up, self->pace.loop_end) : up);

  if (tactus_position_compare (stroke->end, stroke->start) <= 0)
    stroke->end = stroke->start;
  else if (tactus_room_find_limit (self->map, self->state->path, stroke->lane, stroke->start,
                                   &stroke->end))
    stop_short (self, stroke, stroke->end);

  for (guint i = 0; i < n_strokes; i++)
    {
      const Stroke *note = get_stroke (self, i);

      if (shares_lane (note, stroke) && tactus_position_compare (stroke->start, note->start) < 0
          && tactus_position_compare (note->start, stroke->end) <= 0)
        stop_short (self, stroke, note->start);
    }
}
