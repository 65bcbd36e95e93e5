/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-take.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-editor-notes.h"
#include "edit/tactus-grid.h"
#include "edit/tactus-room.h"

#define SAME_TIME 1e-6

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

TactusTake *
tactus_take_new (TactusEditor *editor, double start, const TactusPace *pace)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  TactusTake *self = g_new (TactusTake, 1);

  tactus_editor_begin_gesture (editor);
  *self = (TactusTake){ .editor = g_object_ref (editor),
                        .state = state,
                        .map = tactus_time_map_ref (state->map),
                        .pace = *pace,
                        .speed = (double) pace->speed / TACTUS_USUAL_SPEED,
                        .loop_length = MAX (pace->loop_end - pace->loop_start, 0),
                        .start = start,
                        .now = -INFINITY,
                        .snap = state->snap,
                        .strokes = g_array_new (FALSE, FALSE, sizeof (Stroke)) };
  tactus_editor_set_selection (editor, NULL);
  tactus_editor_suspend_gesture (editor);

  return self;
}

void
tactus_take_free (TactusTake *self)
{
  g_object_unref (self->editor);
  tactus_time_map_unref (self->map);
  g_array_unref (self->strokes);
  g_free (self);
}

gboolean
tactus_take_is_open (const TactusTake *self)
{
  return self->is_editing || tactus_editor_is_suspended (self->editor);
}

static Stroke *
get_stroke (const TactusTake *self, guint index)
{
  return &g_array_index (self->strokes, Stroke, index);
}

static gboolean
is_taiko (const TactusTake *self)
{
  return self->map->song->family == TACTUS_FAMILY_TAIKO;
}

static guint
find_pass (const TactusTake *self, double time)
{
  return self->loop_length > 0 && time > self->pace.loop_start
             ? (guint) ((time - self->pace.loop_start) / self->loop_length)
             : 0;
}

guint
tactus_take_get_pass (const TactusTake *self, double ahead)
{
  return find_pass (self, self->now + ahead * self->speed);
}

/* Puts a time of the player in the pass that is nearest to the present, and makes it the present if
 * it is later. */
static double
unroll (TactusTake *self, double time)
{
  if (self->loop_length > 0 && self->now > time)
    time += round ((self->now - time) / self->loop_length) * self->loop_length;

  self->now = MAX (self->now, time);

  return time;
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

static double
get_lateness (const TactusTake *self, const Stroke *stroke)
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

static void
find_start (TactusTake *self, Stroke *stroke)
{
  stroke->pass = find_pass (self, stroke->down);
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
static void
find_end (const TactusTake *self, Stroke *stroke, guint n_strokes)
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

static TactusPlacedNote
make_note (const TactusTake *self, const Stroke *stroke)
{
  TactusNote note = { .kind = TACTUS_NOTE_KEY,
                      .lane = (gint16) stroke->lane,
                      .sound = stroke->sound };

  if (is_taiko (self))
    {
      note.count = TACTUS_COUNT_MISSING;
      note.kind = tactus_drum_input_is_don (stroke->input) ? TACTUS_NOTE_DON : TACTUS_NOTE_KA;
      if (tactus_position_compare (stroke->start, stroke->end) != 0)
        note.kind = TACTUS_NOTE_ROLL;
      if (stroke->other_hand >= 0)
        note.kind = tactus_note_kinds[note.kind].resized;
    }

  return tactus_placed_note_new (&note, stroke->start, stroke->end);
}

/* Puts the notes of some strokes in the song, and adds them to @selection. Classic mode refuses a
 * note that has no sound to take over, and halving finds it. */
static void
write_strokes (TactusTake *self, guint first, guint end, GArray **selection)
{
  g_autoptr (GArray) notes = tactus_placed_notes_new ();

  for (guint i = first; i < end; i++)
    if (get_stroke (self, i)->outcome == OUTCOME_NOTE)
      {
        TactusPlacedNote placed = make_note (self, get_stroke (self, i));

        g_array_append_val (notes, placed);
      }

  if (notes->len == 0)
    return;

  if (tactus_editor_replace_notes (self->editor, _ ("Record Notes"), NULL, notes, NULL))
    {
      g_autoptr (GArray) earlier = *selection;

      *selection = tactus_selection_unite (earlier, self->state->selection);
    }
  else if (end - first == 1)
    get_stroke (self, first)->outcome = OUTCOME_LEFT_OUT;
  else
    {
      write_strokes (self, first, (first + end) / 2, selection);
      write_strokes (self, (first + end) / 2, end, selection);
    }
}

/* Adds the strokes from @first on to the song, unless all must be written anew. */
static void
show (TactusTake *self, guint first)
{
  TactusPosition cursor = self->state->cursor;
  g_autoptr (GArray) selection = NULL;

  /* Measures get other indices when a chart that ends in a branch grows. */
  if (self->is_stale || self->map->ends_in_branch)
    first = 0;

  selection = first > 0 ? g_array_ref (self->state->selection) : tactus_selection_new (NULL);
  self->is_editing = TRUE;
  tactus_editor_resume_gesture (self->editor);
  if (first == 0)
    tactus_editor_rewind_gesture (self->editor);

  write_strokes (self, first, self->strokes->len, &selection);
  tactus_editor_set_selection (self->editor, selection);
  if (tactus_position_compare (cursor, self->state->cursor) != 0)
    tactus_editor_set_cursor (self->editor, cursor);

  self->is_editing = self->is_stale = FALSE;
  tactus_editor_suspend_gesture (self->editor);
}

/* Returns whether that changes its note. */
static gboolean
hold_until (TactusTake *self, Stroke *stroke, double time)
{
  TactusPosition end = stroke->end;

  stroke->up = time;
  find_end (self, stroke, self->strokes->len);

  return tactus_position_compare (end, stroke->end) != 0;
}

void
tactus_take_advance (TactusTake *self, double time)
{
  gboolean has_grown = FALSE;

  if (!tactus_take_is_open (self))
    return;

  unroll (self, time);
  for (guint i = 0; i < self->strokes->len; i++)
    if (get_stroke (self, i)->is_down)
      has_grown |= hold_until (self, get_stroke (self, i), self->now);

  if (has_grown)
    show (self, 0);
}

static gboolean
is_other_hand (const TactusTake *self, const Stroke *first, const Stroke *second)
{
  return is_taiko (self) && first->other_hand < 0 && first->input != second->input
         && tactus_drum_input_is_don (first->input) == tactus_drum_input_is_don (second->input)
         && second->down - first->down <= TACTUS_TAKE_BOTH_HANDS_SECONDS * self->speed;
}

void
tactus_take_press (TactusTake *self, int input, double time)
{
  guint index = self->strokes->len;
  Stroke stroke = { .input = input,
                    .other_hand = -1,
                    .sound = self->state->sound,
                    .is_down = TRUE,
                    .lane = is_taiko (self) ? 0 : input };

  if (!tactus_take_is_open (self))
    return;

  stroke.down = stroke.up = unroll (self, time);

  if (index > 0 && is_other_hand (self, get_stroke (self, index - 1), &stroke))
    {
      get_stroke (self, index - 1)->other_hand = input;
      show (self, 0);
      return;
    }

  g_array_append_val (self->strokes, stroke);
  find_start (self, get_stroke (self, index));
  show (self, index);
}

void
tactus_take_release (TactusTake *self, int input, double time)
{
  if (!tactus_take_is_open (self))
    return;

  time = unroll (self, time);
  for (guint i = 0; i < self->strokes->len; i++)
    {
      Stroke *stroke = get_stroke (self, i);

      if (!stroke->is_down || (stroke->input != input && stroke->other_hand != input))
        continue;

      stroke->is_down = FALSE;
      if (hold_until (self, stroke, time))
        show (self, 0);
    }
}

void
tactus_take_stop (TactusTake *self)
{
  for (guint i = 0; i < self->strokes->len; i++)
    get_stroke (self, i)->is_down = FALSE;
}

void
tactus_take_follow_snap (TactusTake *self)
{
  if (!tactus_take_is_open (self) || self->snap == self->state->snap)
    return;

  self->snap = self->state->snap;
  for (guint i = 0; i < self->strokes->len; i++)
    {
      find_start (self, get_stroke (self, i));
      find_end (self, get_stroke (self, i), i);
    }

  show (self, 0);
}

TactusTakeSummary
tactus_take_summarise (const TactusTake *self)
{
  TactusTakeSummary summary = { 0 };
  double total = 0;

  for (guint i = 0; i < self->strokes->len; i++)
    {
      const Stroke *stroke = get_stroke (self, i);

      summary.n_left_out += stroke->outcome == OUTCOME_LEFT_OUT;
      summary.n_notes += stroke->outcome == OUTCOME_NOTE;
      total += stroke->outcome == OUTCOME_NOTE ? get_lateness (self, stroke) : 0;
    }

  summary.mean_offset = total / self->speed / MAX (summary.n_notes, 1);

  return summary;
}
