/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-step-input.h"

#include "edit/tactus-editor-notes.h"
#include "edit/tactus-grid.h"

typedef struct
{
  int lane;
  TactusPosition start;
  TactusPosition end;
  gboolean is_down;
} Stroke;

struct _TactusStepInput
{
  TactusEditor *editor;
  const TactusEditorState *state;
  GArray *strokes; /* of the chord under way */
};

TactusStepInput *
tactus_step_input_new (TactusEditor *editor)
{
  TactusStepInput *self = g_new (TactusStepInput, 1);

  *self = (TactusStepInput){ g_object_ref (editor), tactus_editor_get_state (editor),
                             g_array_new (FALSE, FALSE, sizeof (Stroke)) };

  return self;
}

void
tactus_step_input_free (TactusStepInput *self)
{
  g_object_unref (self->editor);
  g_array_unref (self->strokes);
  g_free (self);
}

static Stroke *
get_stroke (const TactusStepInput *self, guint index)
{
  return &g_array_index (self->strokes, Stroke, index);
}

static gboolean
is_down (const TactusStepInput *self, int lane)
{
  for (guint i = 0; i < self->strokes->len; i++)
    if (get_stroke (self, i)->lane == lane && get_stroke (self, i)->is_down)
      return TRUE;

  return FALSE;
}

/* Escape and Undo end the gesture while keys are still down. */
gboolean
tactus_step_input_has_chord (const TactusStepInput *self)
{
  return self->strokes->len > 0 && tactus_editor_is_in_gesture (self->editor);
}

static GArray *
select_at (TactusStepInput *self, int lane, TactusPosition position)
{
  g_autoptr (GArray) notes = tactus_editor_list_between (self->editor, position, position);

  for (guint i = notes->len; i-- > 0;)
    if (g_array_index (notes, TactusPlacedNote, i).note.lane != lane)
      g_array_remove_index (notes, i);

  return tactus_selection_new (notes);
}

static gboolean
strike (TactusStepInput *self, const Stroke *stroke, GError **error)
{
  g_autoptr (GArray) old = select_at (self, stroke->lane, stroke->start);
  TactusPlacedNote placed = tactus_editor_make_note (self->editor, TACTUS_NOTE_KEY, stroke->lane,
                                                     stroke->start, stroke->end);

  if (old->len > 0 && !tactus_editor_delete_notes (self->editor, old, error))
    return FALSE;

  return (old->len > 0 && placed.ending == TACTUS_ENDING_NONE)
         || tactus_editor_put_note (self->editor, &placed, error);
}

/* Makes the chord anew, and selects it. */
static gboolean
rebuild (TactusStepInput *self, TactusPosition cursor, GError **error)
{
  g_autoptr (GArray) chord = tactus_selection_new (NULL);

  tactus_editor_rewind_gesture (self->editor);

  for (guint i = 0; i < self->strokes->len; i++)
    {
      G_GNUC_UNUSED g_autoptr (GArray) earlier = NULL;

      if (!strike (self, get_stroke (self, i), error))
        return FALSE;

      earlier = chord;
      chord = tactus_selection_unite (earlier, self->state->selection);
    }

  tactus_editor_set_selection (self->editor, chord);
  tactus_editor_set_cursor (self->editor, cursor);

  return TRUE;
}

/* Takes over @strokes. If they are refused, the chord stays as it was. */
static gboolean
try_strokes (TactusStepInput *self, GArray *strokes, TactusPosition cursor, GError **error)
{
  g_autoptr (GArray) old = self->strokes;
  TactusPosition old_cursor = self->state->cursor;

  self->strokes = strokes;
  if (rebuild (self, cursor, error))
    return TRUE;

  self->strokes = g_steal_pointer (&old);
  g_array_unref (strokes);
  rebuild (self, old_cursor, NULL);

  return FALSE;
}

gboolean
tactus_step_input_press (TactusStepInput *self, int lane, GError **error)
{
  Stroke stroke = { lane, self->state->cursor, self->state->cursor, TRUE };
  GArray *strokes;
  gboolean is_placed;

  if (is_down (self, lane))
    return TRUE;

  if (!tactus_step_input_has_chord (self))
    {
      g_array_set_size (self->strokes, 0);
      tactus_editor_begin_gesture (self->editor);
    }

  strokes = g_array_copy (self->strokes);
  is_placed = try_strokes (self, g_array_append_val (strokes, stroke), stroke.start, error);

  if (self->strokes->len == 0)
    tactus_editor_end_gesture (self->editor, FALSE);

  return is_placed;
}

gboolean
tactus_step_input_stretch (TactusStepInput *self, int direction, GError **error)
{
  const TactusEditorState *state = self->state;
  TactusPosition cursor =
      tactus_grid_step (state->map, state->path, state->snap, state->cursor, direction);
  g_autoptr (GArray) strokes = g_array_copy (self->strokes);

  for (guint i = 0; i < strokes->len; i++)
    {
      Stroke *stroke = &g_array_index (strokes, Stroke, i);

      if (tactus_position_compare (cursor, stroke->start) < 0)
        return TRUE;
      if (stroke->is_down)
        stroke->end = cursor;
    }

  return !tactus_step_input_has_chord (self)
         || try_strokes (self, g_steal_pointer (&strokes), cursor, error);
}

void
tactus_step_input_release_all (TactusStepInput *self)
{
  const TactusEditorState *state = self->state;

  if (tactus_step_input_has_chord (self))
    {
      tactus_editor_set_cursor (
          self->editor, tactus_grid_step (state->map, state->path, state->snap, state->cursor, 1));
      tactus_editor_end_gesture (self->editor, TRUE);
    }

  g_array_set_size (self->strokes, 0);
}

void
tactus_step_input_release (TactusStepInput *self, int lane)
{
  gboolean any_down = FALSE;

  for (guint i = 0; i < self->strokes->len; i++)
    {
      get_stroke (self, i)->is_down &= get_stroke (self, i)->lane != lane;
      any_down |= get_stroke (self, i)->is_down;
    }

  if (!any_down)
    tactus_step_input_release_all (self);
}

void
tactus_step_input_play (TactusStepInput *self, int lane, double time)
{
  TactusPosition position =
      tactus_grid_find_played (self->state->map, self->state->path, self->state->snap, time);
  g_autoptr (GArray) old = select_at (self, lane, position);

  if (old->len == 0)
    strike (self, &(Stroke){ lane, position, position }, NULL);
}
