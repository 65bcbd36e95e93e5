/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#define MAX_COUNT 99999

enum
{
  FLIP,
  RESIZE,
};

typedef void (*Change) (const TactusCall *call, TactusPlacedNote *placed, int value);

static void
change_head (TactusDraft *draft, const TactusPlacedNote *placed)
{
  const TactusChart *chart = tactus_draft_get_map (draft)->chart;
  guint index = tactus_measure_find_note (tactus_chart_get_measure (chart, placed->start.measure),
                                          placed->start.at);

  g_array_index (tactus_draft_edit_notes (draft, placed->start.measure), TactusNote, index) =
      placed->note;
}

/* Where it can, this touches only a note's first symbol, so a roll keeps its end on every path. */
static gboolean
change_selection (const TactusCall *call, Change change, int value, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  g_autoptr (GArray) reshaped = tactus_placed_notes_new ();
  g_autoptr (GArray) removed = NULL;
  TactusPosition anchor = call->state->anchor;

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *placed = &g_array_index (notes, TactusPlacedNote, i);
      TactusPlacedNote old = *placed;

      change (call, placed, value);

      if (placed->ending != old.ending
          || (placed->note.kind != old.note.kind && tactus_placed_note_has_deadline (&old)))
        g_array_append_val (reshaped, *placed);
      else if (placed->note.kind != old.note.kind || placed->note.count != old.note.count)
        change_head (draft, placed);
    }

  removed = tactus_selection_new (reshaped);

  if (!tactus_placed_notes_check (notes, call->state->map, error)
      || !tactus_draft_replace_notes (draft, call->state->path, removed, reshaped, error)
      || !tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error))
    return FALSE;

  /* The range stays, so that Duplicate still goes by its length. */
  tactus_editor_set_range (call->editor, anchor, call->state->cursor);
  return TRUE;
}

/* A note that becomes long lasts one step. */
static void
change_kind (const TactusCall *call, TactusPlacedNote *placed, int kind)
{
  const TactusEditorState *state = call->state;
  gboolean was_long = placed->ending != TACTUS_ENDING_NONE;
  TactusPlacedNote fresh;

  if (kind == 0 || kind == placed->note.kind)
    return;

  fresh = tactus_editor_make_note (
      call->editor, (guint8) kind, 0, placed->start,
      was_long ? placed->end
               : tactus_grid_step (state->map, state->path, state->snap, placed->start, 1));

  if (tactus_note_has (&fresh.note, TACTUS_TRAIT_COUNTED)
      && tactus_note_has (&placed->note, TACTUS_TRAIT_COUNTED))
    fresh.note.count = placed->note.count;
  if (was_long && fresh.ending != TACTUS_ENDING_NONE)
    fresh.ending = placed->ending;

  fresh.note.at = placed->note.at;
  *placed = fresh;
}

static void
change_to_twin (const TactusCall *call, TactusPlacedNote *placed, int twin)
{
  const TactusNoteKind *kind = &tactus_note_kinds[placed->note.kind];

  change_kind (call, placed, twin == FLIP ? kind->flipped : kind->resized);
}

static void
change_count (const TactusCall *call, TactusPlacedNote *placed, int count)
{
  if (tactus_note_has (&placed->note, TACTUS_TRAIT_COUNTED))
    placed->note.count = count;
}

static void
add_to_count (const TactusCall *call, TactusPlacedNote *placed, int step)
{
  gint64 count = (gint64) tactus_note_get_count (&placed->note) + step;

  change_count (call, placed, (int) CLAMP (count, 1, G_MAXINT32));
}

static gboolean
swap_for_twins (const TactusCall *call, GError **error)
{
  return change_selection (call, change_to_twin, call->data, error);
}

static gboolean
set_kind (const TactusCall *call, GError **error)
{
  guint8 kind;

  return tactus_call_get_kind (call, &kind, error)
         && change_selection (call, change_kind, kind, error);
}

static gboolean
set_count (const TactusCall *call, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (call->text));
  guint64 count;

  if (!g_ascii_string_to_unsigned (text, 10, 1, MAX_COUNT, &count, NULL))
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("A balloon takes from 1 to %d hits"),
                        MAX_COUNT);

  return change_selection (call, change_count, (int) count, error);
}

static gboolean
step_count (const TactusCall *call, GError **error)
{
  return change_selection (call, add_to_count, call->data, error);
}

const TactusCommand tactus_kind_commands[] = {
  { "flip-color", N_ ("Swap Don and Ka"), TAIKO | SELECTED, swap_for_twins, FLIP, "w" },
  { "toggle-size", N_ ("Toggle Size"), TAIKO | SELECTED, swap_for_twins, RESIZE, "q" },
  { "set-kind", N_ ("Change Kind"), TAIKO | SELECTED, set_kind, .example = "7" },
  { "set-count", N_ ("Set Balloon Hits"), TAIKO | SELECTED, set_count, .example = "12" },
  { "more-hits", N_ ("More Balloon Hits"), TAIKO | SELECTED, step_count, 1, "plus equal KP_Add" },
  { "fewer-hits", N_ ("Fewer Balloon Hits"), TAIKO | SELECTED, step_count, -1,
    "minus KP_Subtract" },
  { NULL },
};
