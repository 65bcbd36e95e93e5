/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"
#include "edit/keys/tactus-layers.h"
#include "edit/tactus-beats.h"
#include "edit/tactus-warp.h"
#include "model/tactus-mode.h"

#define RATIO(num, den) ((num) *10 + (den))
#define MAX_STRETCH 64

static TactusPlacedNote *
get_note (GArray *notes, guint index)
{
  return &g_array_index (notes, TactusPlacedNote, index);
}

static gboolean
replace (const TactusCall *call, const GArray *removed, GArray *notes, GError **error)
{
  tactus_placed_notes_settle (notes);

  return tactus_placed_notes_check (notes, call->state->map, error)
         && tactus_editor_replace_notes (call->editor, call->title, removed, notes, error);
}

static gboolean
replace_selection (const TactusCall *call, GArray *notes, GError **error)
{
  return replace (call, call->state->selection, notes, error);
}

/* The first note goes to @to, or stays if that is NULL. */
static gboolean
warp_selection (const TactusCall *call,
                const TactusPosition *to,
                TactusFraction factor,
                GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  TactusWarp warp = { call->state->map, call->state->map, call->state->path, .factor = factor };

  if (notes->len == 0)
    return TRUE;

  warp.from = get_note (notes, 0)->start;
  warp.to = to != NULL ? *to : warp.from;

  return tactus_warp_notes (&warp, notes, error) && replace_selection (call, notes, error);
}

static gboolean
reverse (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  TactusPosition last = tactus_placed_notes_find_end (notes, TACTUS_POSITION (0, 0, 1));

  return warp_selection (call, &last, TACTUS_FRACTION (-1, 1), error);
}

static gboolean
stretch (const TactusCall *call, GError **error)
{
  TactusFraction factor = TACTUS_FRACTION (call->data / 10, call->data % 10);

  if (call->text != NULL && !tactus_ratio_parse (call->text, &factor, error))
    return FALSE;
  if (factor.num > (gint64) factor.den * MAX_STRETCH
      || factor.den > (gint64) factor.num * MAX_STRETCH)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("A stretch is from 1:%d to %d:1"),
                        MAX_STRETCH, MAX_STRETCH);

  return warp_selection (call, NULL, factor, error);
}

static gboolean
move_to (const TactusCall *call, GError **error)
{
  TactusPosition to;

  return tactus_place_parse (call->state->map, call->state->path, call->text, &to, error)
         && warp_selection (call, &to, TACTUS_FRACTION (1, 1), error);
}

/* A long note keeps at least one step. */
static gboolean
quantize (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *placed = get_note (notes, i);

      placed->start = tactus_warp_to_grid (state->map, state->path, state->snap, placed->start);
      placed->end = tactus_warp_to_grid (state->map, state->path, state->snap, placed->end);

      if (tactus_placed_note_has_deadline (placed))
        placed->deadline =
            tactus_warp_to_grid (state->map, state->path, state->snap, placed->deadline);
      if (placed->ending != TACTUS_ENDING_NONE
          && tactus_position_compare (placed->start, placed->end) == 0)
        placed->end = tactus_grid_step (state->map, state->path, state->snap, placed->start, 1);
    }

  return replace_selection (call, notes, error);
}

static gboolean
set_length (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  g_autoptr (GArray) notes = tactus_editor_list_layers (call->editor, state->selection);
  g_autoptr (GArray) layers = tactus_selection_new (notes);
  TactusFraction beats;

  if (!tactus_ratio_parse (call->text, &beats, error))
    return FALSE;
  if (beats.num == 0 && state->song->family == TACTUS_FAMILY_TAIKO)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("A roll must end after it starts"));

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *placed = get_note (notes, i);
      TactusPosition end = placed->start;

      if (placed->note.kind == TACTUS_NOTE_KEY && placed->note.lane == TACTUS_LANE_BACKGROUND)
        continue;

      tactus_grid_shift (state->map, state->path, &end,
                         tactus_fraction_divide (beats, TACTUS_FRACTION (4, 1)));
      tactus_placed_note_set_end (placed, tactus_warp_to_pulse (state->map, end));
    }

  return replace (call, layers, notes, error);
}

const TactusCommand tactus_transform_commands[] = {
  { "reverse", N_ ("Reverse"), BOTH | SELECTED, reverse },
  { "quantize", N_ ("Quantize to the Snap"), BOTH | SELECTED, quantize, 0, "<Shift>q" },
  { "stretch-2-1", N_ ("Stretch 2:1"), BOTH | SELECTED, stretch, RATIO (2, 1) },
  { "stretch-3-2", N_ ("Stretch 3:2"), BOTH | SELECTED, stretch, RATIO (3, 2) },
  { "stretch-4-3", N_ ("Stretch 4:3"), BOTH | SELECTED, stretch, RATIO (4, 3) },
  { "stretch-3-4", N_ ("Shrink 3:4"), BOTH | SELECTED, stretch, RATIO (3, 4) },
  { "stretch-2-3", N_ ("Shrink 2:3"), BOTH | SELECTED, stretch, RATIO (2, 3) },
  { "stretch-1-2", N_ ("Shrink 1:2"), BOTH | SELECTED, stretch, RATIO (1, 2) },
  { "stretch", N_ ("Stretch by a Ratio"), BOTH | SELECTED, stretch, .example = "5:4" },
  { "move-to", N_ ("Move to Measure and Beat"), BOTH | SELECTED, move_to, .example = "2:1.5" },
  { "set-length", N_ ("Set Length in Beats"), BOTH | SELECTED, set_length, .example = "1.5" },
  { NULL },
};
