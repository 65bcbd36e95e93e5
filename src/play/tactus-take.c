/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-take-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-editor-notes.h"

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

static gboolean
is_taiko (const TactusTake *self)
{
  return self->map->song->family == TACTUS_FAMILY_TAIKO;
}

guint
tactus_take_get_pass (const TactusTake *self, double ahead)
{
  return tactus_take_find_pass (self, self->now + ahead * self->speed);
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
  tactus_take_find_end (self, stroke, self->strokes->len);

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
  tactus_take_find_start (self, get_stroke (self, index));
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
      tactus_take_find_start (self, get_stroke (self, i));
      tactus_take_find_end (self, get_stroke (self, i), i);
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
      total += stroke->outcome == OUTCOME_NOTE ? tactus_take_get_lateness (self, stroke) : 0;
    }

  summary.mean_offset = total / self->speed / MAX (summary.n_notes, 1);

  return summary;
}
