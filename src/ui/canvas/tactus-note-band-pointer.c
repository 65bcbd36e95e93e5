/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-layers.h"
#include "edit/tactus-grid.h"
#include "ui/canvas/tactus-note-band.h"

#define ADDING (GDK_CONTROL_MASK | GDK_SHIFT_MASK)

const char *
tactus_note_band_hover (TactusBand *band, const TactusPointer *pointer)
{
  TactusNoteBand *self = (TactusNoteBand *) band;
  gboolean had_ghost = self->is_hovered;
  gboolean at_end = FALSE;
  TactusPlacedNote found;
  gboolean is_on_note = pointer != NULL && tactus_note_band_pick (self, pointer, &found, &at_end);

  self->is_hovered =
      pointer != NULL && !is_on_note && tactus_workspace_is_drawing (band->workspace);
  if (pointer != NULL)
    self->to = *pointer;
  if (had_ghost || self->is_hovered)
    gtk_widget_queue_draw (band->widget);

  if (at_end)
    return band->state->song->family == TACTUS_FAMILY_TAIKO ? "ew-resize" : "ns-resize";

  return is_on_note ? "grab" : NULL;
}

static GArray *
select_one (TactusNoteBand *self, const TactusPlacedNote *placed)
{
  g_autoptr (GArray) notes = tactus_editor_list_layers_of (self->band.editor, placed);

  return tactus_selection_new (notes);
}

static void
grip_note (TactusNoteBand *self, const TactusPointer *pointer, gboolean at_end)
{
  const TactusEditorState *state = self->band.state;
  g_autoptr (GArray) one = select_one (self, &self->held);

  if (pointer->modifiers & ADDING)
    self->selection = tactus_selection_toggle (state->selection, one);
  else
    self->selection = g_array_ref (
        tactus_selection_contains (state->selection, &self->held) ? state->selection : one);

  self->grip = at_end ? TACTUS_GRIP_RESIZE : TACTUS_GRIP_MOVE;
  tactus_editor_set_selection (self->band.editor, self->selection);

  if (pointer->button == GDK_BUTTON_PRIMARY)
    tactus_workspace_audition (self->band.workspace, &self->held);
}

/* On a layered note, each click takes the next layer's. */
static void
pick_sound (TactusNoteBand *self)
{
  g_autoptr (GArray) layers = tactus_editor_list_layers_of (self->band.editor, &self->held);
  const TactusPlacedNote *layer = (const TactusPlacedNote *) layers->data;
  guint next = 0;

  for (guint i = 0; i < layers->len; i++)
    if (layer[i].note.sound == self->band.state->sound)
      next = (i + 1) % layers->len;

  self->grip = TACTUS_GRIP_NONE;
  tactus_editor_set_sound (self->band.editor, layer[next].note.sound);
  tactus_workspace_audition (self->band.workspace, &layer[next]);
}

static gboolean
picks_sound (TactusNoteBand *self, const TactusPointer *pointer)
{
  return self->held.note.kind == TACTUS_NOTE_KEY && pointer->button == GDK_BUTTON_PRIMARY
         && (pointer->modifiers & GDK_ALT_MASK);
}

static gboolean
draw (TactusNoteBand *self, GError **error)
{
  self->held = tactus_note_band_sketch (self, &self->from, &self->to);

  return tactus_editor_put_note (self->band.editor, &self->held, error);
}

void
tactus_note_band_press (TactusBand *band, const TactusPointer *pointer)
{
  TactusNoteBand *self = (TactusNoteBand *) band;
  g_autoptr (GError) error = NULL;
  gboolean at_end;

  /* Changing the path ends the gesture. */
  if (band->state->map->has_branches && band->state->path != self->path)
    {
      tactus_editor_show_chart (band->editor, band->state->chart, self->path);
      tactus_editor_begin_gesture (band->editor);
    }

  self->from = self->to = *pointer;
  g_clear_pointer (&self->selection, g_array_unref);

  if (tactus_note_band_pick (self, pointer, &self->held, &at_end))
    {
      if (picks_sound (self, pointer))
        pick_sound (self);
      else
        grip_note (self, pointer, at_end);
    }
  else if (pointer->button == GDK_BUTTON_PRIMARY && !(pointer->modifiers & ADDING)
           && (tactus_workspace_is_drawing (band->workspace) || pointer->n_presses == 2))
    {
      self->grip = TACTUS_GRIP_DRAW;
      if (draw (self, &error))
        tactus_workspace_audition (band->workspace, &self->held);
      else
        tactus_workspace_say (band->workspace, error->message);
    }
  else
    self->grip = TACTUS_GRIP_BOX;
}

/* How far the held place must go to stay under the pointer, onto the grid. */
static TactusFraction
measure_drag (TactusNoteBand *self, TactusPosition held)
{
  const TactusEditorState *state = self->band.state;
  double time = tactus_time_map_get_time (state->map, held);
  TactusPosition target = tactus_grid_snap (state->map, state->path, state->snap,
                                            time + self->to.time - self->from.time);

  /* A note off the grid stays where it is while it only changes lanes. */
  if (tactus_position_compare (target,
                               tactus_grid_snap (state->map, state->path, state->snap, time))
      == 0)
    return TACTUS_FRACTION (0, 1);

  return tactus_grid_get_distance (state->map, state->path, held, target);
}

static int
count_columns_dragged (TactusNoteBand *self)
{
  TactusNote aimed = self->held.note;

  if (self->style->aim != NULL)
    self->style->aim (self, self->to.across, &aimed);

  return tactus_editor_get_column (self->band.editor, aimed.lane)
         - tactus_editor_get_column (self->band.editor, self->held.note.lane);
}

static void
select_box (TactusNoteBand *self)
{
  g_autoptr (GArray) boxed = tactus_note_band_select_box (self, &self->from, &self->to);
  g_autoptr (GArray) selection = self->from.modifiers & ADDING
                                     ? tactus_selection_unite (self->band.state->selection, boxed)
                                     : g_array_ref (boxed);

  tactus_editor_set_selection (self->band.editor, selection);
}

static gboolean
erase_box (TactusNoteBand *self, GError **error)
{
  g_autoptr (GArray) boxed = tactus_note_band_select_box (self, &self->from, &self->to);

  return tactus_editor_delete_notes (self->band.editor, boxed, error);
}

gboolean
tactus_note_band_drag (TactusBand *band,
                       const TactusPointer *from,
                       const TactusPointer *to,
                       GError **error)
{
  TactusNoteBand *self = (TactusNoteBand *) band;

  self->to = *to;
  if (from->button == GDK_BUTTON_SECONDARY)
    self->grip = TACTUS_GRIP_ERASE;

  switch (self->grip)
    {
    case TACTUS_GRIP_NONE:
      return TRUE;
    case TACTUS_GRIP_MOVE:
      tactus_editor_set_selection (band->editor, self->selection);
      return tactus_editor_move_selection (band->editor, measure_drag (self, self->held.start),
                                           count_columns_dragged (self), error);
    case TACTUS_GRIP_RESIZE:
      tactus_editor_set_selection (band->editor, self->selection);
      return tactus_editor_resize_selection (band->editor, measure_drag (self, self->held.end),
                                             error);
    case TACTUS_GRIP_DRAW:
      return draw (self, error);
    case TACTUS_GRIP_ERASE:
      return erase_box (self, error);
    default:
      select_box (self);
      return TRUE;
    }
}

static gboolean
is_in_range (TactusEditor *editor, TactusPosition position)
{
  TactusPosition from, to;

  tactus_editor_get_range (editor, &from, &to);

  return tactus_position_compare (from, position) <= 0
         && tactus_position_compare (position, to) <= 0;
}

/* A plain click leaves the cursor, its lane and the current sound at what was clicked. */
static void
finish_click (TactusNoteBand *self, const TactusPointer *pointer)
{
  TactusEditor *editor = self->band.editor;
  gboolean is_on_note = self->grip != TACTUS_GRIP_BOX;
  TactusPlacedNote target =
      is_on_note ? self->held : tactus_note_band_sketch (self, pointer, pointer);
  g_autoptr (GArray) selection = is_on_note ? select_one (self, &target) : NULL;

  /* The menu that is about to open works on the range. */
  gboolean keeps_range =
      pointer->button == GDK_BUTTON_SECONDARY && is_in_range (editor, target.start);

  if (pointer->button == GDK_BUTTON_PRIMARY && self->grip != TACTUS_GRIP_DRAW)
    tactus_editor_set_selection (editor, selection);
  if (!keeps_range && (!is_on_note || !tactus_workspace_is_playing (self->band.workspace)))
    tactus_editor_set_cursor (editor, target.start);

  if (target.note.kind == TACTUS_NOTE_KEY)
    {
      tactus_editor_set_lane (editor, target.note.lane);
      tactus_editor_set_sound (editor, target.note.sound);
    }
}

const char *
tactus_note_band_release (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged)
{
  TactusNoteBand *self = (TactusNoteBand *) band;

  if (!was_dragged && !(pointer->modifiers & ADDING) && self->grip != TACTUS_GRIP_NONE)
    finish_click (self, pointer);

  if (!was_dragged && pointer->n_presses == 2 && pointer->button == GDK_BUTTON_PRIMARY
      && self->grip == TACTUS_GRIP_MOVE && tactus_note_has (&self->held.note, TACTUS_TRAIT_COUNTED))
    gtk_widget_activate_action (band->widget, "win.edit-count", NULL);

  self->grip = TACTUS_GRIP_NONE;
  self->is_hovered = FALSE;

  return !was_dragged && pointer->button == GDK_BUTTON_SECONDARY ? "notes_menu" : NULL;
}

void
tactus_note_band_clear (TactusBand *band)
{
  tactus_tiles_clear (&((TactusNoteBand *) band)->specks);
  tactus_sheet_clear (&((TactusNoteBand *) band)->details);
  g_clear_pointer (&((TactusNoteBand *) band)->selection, g_array_unref);
}
