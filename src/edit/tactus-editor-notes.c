/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-editor-notes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-classic.h"
#include "edit/keys/tactus-layers.h"
#include "edit/tactus-field-edit.h"
#include "edit/tactus-grid.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"

#define BALLOON_HITS_PER_SECOND 10

GArray *
tactus_editor_list_selected (TactusEditor *self)
{
  const TactusEditorState *state = tactus_editor_get_state (self);

  return tactus_selection_list_notes (state->selection, state->map, state->path);
}

GArray *
tactus_editor_list_between (TactusEditor *self, TactusPosition from, TactusPosition to)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  gboolean is_reversed = tactus_position_compare (from, to) > 0;
  TactusPosition first = is_reversed ? to : from;
  TactusPosition last = is_reversed ? from : to;
  GArray *notes = tactus_placed_notes_new ();
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init_range (&iter, state->map, state->path, first.measure, last.measure + 1);

  while (tactus_note_iter_next (&iter, &placed))
    if (tactus_position_compare (placed.start, first) >= 0
        && tactus_position_compare (placed.start, last) <= 0)
      g_array_append_val (notes, placed);

  return notes;
}

gboolean
tactus_editor_get_range (TactusEditor *self, TactusPosition *from, TactusPosition *to)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  int order = tactus_position_compare (state->anchor, state->cursor);

  *from = order < 0 ? state->anchor : state->cursor;
  *to = order < 0 ? state->cursor : state->anchor;

  return order != 0;
}

GArray *
tactus_editor_list_up_to (TactusEditor *self, TactusPosition from, TactusPosition to)
{
  GArray *notes = tactus_editor_list_between (self, from, to);

  while (
      notes->len > 0
      && tactus_position_compare (g_array_index (notes, TactusPlacedNote, notes->len - 1).start, to)
             == 0)
    g_array_set_size (notes, notes->len - 1);

  return notes;
}

GArray *
tactus_editor_list_in_range (TactusEditor *self)
{
  TactusPosition from, to;

  tactus_editor_get_range (self, &from, &to);

  return tactus_editor_list_up_to (self, from, to);
}

/* A note needs a channel even if it is to be silent. */
static void
ensure_sound (TactusDraft *draft)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);

  if (map->song->family == TACTUS_FAMILY_KEYS && map->chart->sounds->len == 0)
    tactus_song_add_sound (tactus_draft_get_song (draft), map->chart_index, "");
}

gboolean
tactus_editor_replace_notes (TactusEditor *self,
                             const char *title,
                             const GArray *removed,
                             const GArray *added,
                             GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (TactusDraft) draft = tactus_draft_new (state->map);
  g_autoptr (GArray) selection = tactus_selection_new (added);

  if (selection->len > 0)
    ensure_sound (draft);

  if (tactus_editor_is_classic (self))
    return tactus_classic_replace_notes (self, title, draft, removed, added, error);

  return tactus_draft_replace_notes (draft, state->path, removed, added, error)
         && tactus_editor_apply_draft (self, title, draft, selection, error);
}

TactusPlacedNote
tactus_editor_make_note (TactusEditor *self,
                         guint8 kind,
                         int lane,
                         TactusPosition start,
                         TactusPosition end)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  TactusNote note = { .kind = kind, .lane = (gint16) lane, .count = TACTUS_COUNT_MISSING };

  if (kind == TACTUS_NOTE_KEY)
    note.sound = state->sound;
  if (kind == TACTUS_NOTE_KEY && lane == TACTUS_LANE_BACKGROUND)
    end = start;

  if (tactus_note_has (&note, TACTUS_TRAIT_LONG) && tactus_position_compare (start, end) == 0)
    tactus_grid_shift (state->map, state->path, &end, TACTUS_FRACTION (1, 4));

  if (tactus_note_has (&note, TACTUS_TRAIT_COUNTED))
    {
      double seconds = fabs (tactus_time_map_get_time (state->map, end)
                             - tactus_time_map_get_time (state->map, start));

      note.count = (gint32) CLAMP (round (seconds * BALLOON_HITS_PER_SECOND), 1, 999);
    }

  return tactus_placed_note_new (&note, start, end);
}

gboolean
tactus_editor_put_note (TactusEditor *self, const TactusPlacedNote *placed, GError **error)
{
  g_autoptr (GArray) added = g_array_append_vals (tactus_placed_notes_new (), placed, 1);

  return tactus_editor_replace_notes (self, _ ("Place Note"), NULL, added, error);
}

gboolean
tactus_editor_delete_notes (TactusEditor *self, const GArray *selection, GError **error)
{
  return tactus_editor_replace_notes (self, _ ("Delete Notes"), selection, NULL, error);
}

int
tactus_editor_get_column (TactusEditor *self, int lane)
{
  return (int) tactus_lanes_find (tactus_editor_get_state (self)->lanes, lane);
}

int
tactus_editor_get_lane_of_column (TactusEditor *self, int column)
{
  const GArray *lanes = tactus_editor_get_state (self)->lanes;

  return MAX (column, 0) < (int) lanes->len ? g_array_index (lanes, TactusLane, MAX (column, 0)).x
                                            : TACTUS_LANE_BACKGROUND;
}

static gboolean
change_column (TactusEditor *self, TactusPlacedNote *placed, int columns, GError **error)
{
  int column = tactus_editor_get_column (self, placed->note.lane) + columns;

  if (column < 0 || column > (int) tactus_editor_get_state (self)->lanes->len)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("There is no lane there"));

  placed->note.lane = (gint16) tactus_editor_get_lane_of_column (self, column);

  return TRUE;
}

gboolean
tactus_editor_move_selection (TactusEditor *self,
                              TactusFraction distance,
                              int columns,
                              GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (GArray) notes = tactus_editor_list_selected (self);

  if (distance.num == 0 && columns == 0)
    return TRUE;

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *placed = &g_array_index (notes, TactusPlacedNote, i);

      if (!tactus_grid_shift (state->map, state->path, &placed->start, distance)
          || !tactus_grid_shift (state->map, state->path, &placed->end, distance))
        return tactus_fail (error, TACTUS_ERROR_REFUSED,
                            _ ("A note cannot stand before the first measure"));
      if (tactus_placed_note_has_deadline (placed))
        tactus_grid_shift (state->map, state->path, &placed->deadline, distance);
      if (columns != 0 && !change_column (self, placed, columns, error))
        return FALSE;
    }

  return tactus_editor_replace_notes (self, _ ("Move Notes"), state->selection, notes, error);
}

/* A hold can shrink to a tap, but a roll needs a length. */
static gboolean
resize (const TactusEditorState *state, TactusPlacedNote *placed, TactusFraction distance)
{
  TactusPosition end = placed->end;

  if (placed->note.kind == TACTUS_NOTE_KEY && placed->note.lane == TACTUS_LANE_BACKGROUND
      && placed->ending == TACTUS_ENDING_NONE)
    return TRUE;

  if (!tactus_grid_shift (state->map, state->path, &end, distance)
      || tactus_position_compare (end, placed->start) <= 0)
    end = placed->start;

  if (tactus_note_has (&placed->note, TACTUS_TRAIT_LONG)
      && tactus_position_compare (end, placed->start) == 0)
    return FALSE;

  tactus_placed_note_set_end (placed, end);

  return TRUE;
}

gboolean
tactus_editor_resize_selection (TactusEditor *self, TactusFraction distance, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (GArray) notes = tactus_editor_list_layers (self, state->selection);
  g_autoptr (GArray) layers = tactus_selection_new (notes);
  gboolean can_be_long = state->song->family == TACTUS_FAMILY_KEYS;

  for (guint i = 0; i < notes->len; i++)
    can_be_long |= g_array_index (notes, TactusPlacedNote, i).ending != TACTUS_ENDING_NONE;

  if (distance.num == 0 || !can_be_long)
    return TRUE;

  for (guint i = 0; i < notes->len; i++)
    if (!resize (state, &g_array_index (notes, TactusPlacedNote, i), distance))
      return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("A roll must end after it starts"));

  if (state->song->family == TACTUS_FAMILY_KEYS
      && !tactus_placed_notes_check (notes, state->map, error))
    return FALSE;

  return tactus_editor_replace_notes (self, _ ("Change Length"), layers, notes, error);
}
