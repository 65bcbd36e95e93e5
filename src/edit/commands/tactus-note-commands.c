/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#define BRUSH 0
#define PLACES TACTUS_COMMAND_PLACES_NOTE

static GArray *
select_at_cursor (const TactusCall *call, guint8 kind)
{
  const TactusEditorState *state = call->state;
  g_autoptr (GArray) notes =
      tactus_editor_list_between (call->editor, state->cursor, state->cursor);

  for (guint i = notes->len; i-- > 0;)
    {
      const TactusNote *note = &g_array_index (notes, TactusPlacedNote, i).note;
      gboolean is_other_sound =
          note->kind == TACTUS_NOTE_KEY && note->lane == 0 && note->sound != state->sound;

      if (note->lane != state->lane || is_other_sound || (kind != 0 && note->kind != kind))
        g_array_remove_index (notes, i);
    }

  return tactus_selection_new (notes);
}

static void
step_past_selection (const TactusCall *call)
{
  const TactusEditorState *state = call->state;
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  TactusPosition end =
      notes->len > 0 ? g_array_index (notes, TactusPlacedNote, 0).end : state->cursor;

  tactus_editor_set_cursor (call->editor,
                            tactus_grid_step (state->map, state->path, state->snap, end, 1));
}

/* Like typing: the cursor steps on. The key of the note that is there already takes it away. */
static gboolean
put_note (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  guint8 kind = call->data != BRUSH ? call->data : state->brush;
  gboolean has_range = tactus_position_compare (state->anchor, state->cursor) != 0;
  TactusPlacedNote placed =
      tactus_editor_make_note (call->editor, kind, state->lane, state->cursor, state->anchor);
  g_autoptr (GArray) same = select_at_cursor (call, kind);

  if (same->len > 0 && call->is_drummed)
    return TRUE;

  if (!(same->len > 0 && !has_range ? tactus_editor_delete_notes (call->editor, same, error)
                                    : tactus_editor_put_note (call->editor, &placed, error)))
    return FALSE;

  if (kind != TACTUS_NOTE_KEY)
    step_past_selection (call);

  return TRUE;
}

/* The selection, or else the note under the cursor. */
static gboolean delete (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) doomed = call->state->selection->len > 0 ? g_array_ref (call->state->selection)
                                                              : select_at_cursor (call, 0);

  return tactus_editor_delete_notes (call->editor, doomed, error);
}

static gboolean
backspace (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  g_autoptr (GArray) doomed = NULL;

  tactus_editor_set_cursor (
      call->editor, tactus_grid_step (state->map, state->path, state->snap, state->cursor, -1));
  doomed = select_at_cursor (call, 0);

  return tactus_editor_delete_notes (call->editor, doomed, error);
}

static gboolean
nudge (const TactusCall *call, GError **error)
{
  return tactus_editor_move_selection (
      call->editor, tactus_fraction_new (call->data, call->state->snap), 0, error);
}

static gboolean
nudge_sideways (const TactusCall *call, GError **error)
{
  return tactus_editor_move_selection (call->editor, TACTUS_FRACTION (0, 1), call->data, error);
}

static gboolean
resize (const TactusCall *call, GError **error)
{
  return tactus_editor_resize_selection (
      call->editor, tactus_fraction_new (call->data, call->state->snap), error);
}

const TactusCommand tactus_note_commands[] = {
  { "put-note", N_ ("Place Note"), BOTH | PLACES, put_note, BRUSH, "Return Insert" },
  { "put-don", N_ ("Place Don"), TAIKO | PLACES, put_note, '1', "f j" },
  { "put-ka", N_ ("Place Ka"), TAIKO | PLACES, put_note, '2', "d k" },
  { "put-big-don", N_ ("Place Big Don"), TAIKO | PLACES, put_note, '3', "<Alt>f <Alt>j" },
  { "put-big-ka", N_ ("Place Big Ka"), TAIKO | PLACES, put_note, '4', "<Alt>d <Alt>k" },
  { "put-roll", N_ ("Place Roll"), TAIKO | PLACES, put_note, '5', "r u" },
  { "put-big-roll", N_ ("Place Big Roll"), TAIKO | PLACES, put_note, '6', "<Alt>r <Alt>u" },
  { "put-balloon", N_ ("Place Balloon"), TAIKO | PLACES, put_note, '7', "e i" },
  { "put-kusudama", N_ ("Place Kusudama"), TAIKO | PLACES, put_note, '9', "<Alt>e <Alt>i" },
  { "put-partner-don", N_ ("Place Partner Don"), TAIKO | PLACES, put_note, 'A' },
  { "put-partner-ka", N_ ("Place Partner Ka"), TAIKO | PLACES, put_note, 'B' },
  { "put-bomb", N_ ("Place Bomb"), TAIKO | PLACES, put_note, 'C' },
  { "put-fuse", N_ ("Place Fuse"), TAIKO | PLACES, put_note, 'D' },
  { "put-ad-lib", N_ ("Place Ad-Lib"), TAIKO | PLACES, put_note, 'F' },
  { "put-don-and-ka", N_ ("Place Don and Ka"), TAIKO | PLACES, put_note, 'G' },
  { "put-don-roll", N_ ("Place Don Roll"), TAIKO | PLACES, put_note, 'H' },
  { "put-ka-roll", N_ ("Place Ka Roll"), TAIKO | PLACES, put_note, 'I' },
  { "delete", N_ ("Delete"), BOTH, delete, 0, "Delete" },
  { "backspace", N_ ("Step Back and Delete"), BOTH, backspace, 0, "BackSpace" },
  { "move-later", N_ ("Move Later"), BOTH | SELECTED, nudge, 1, "<Control>Right",
    "<Control>Up <Alt>Up" },
  { "move-earlier", N_ ("Move Earlier"), BOTH | SELECTED, nudge, -1, "<Control>Left",
    "<Control>Down <Alt>Down" },
  { "move-left", N_ ("Move a Lane Left"), KEYS | SELECTED, nudge_sideways, -1,
    "<Control>Left <Alt>Left" },
  { "move-right", N_ ("Move a Lane Right"), KEYS | SELECTED, nudge_sideways, 1,
    "<Control>Right <Alt>Right" },
  { "lengthen", N_ ("Lengthen"), BOTH | SELECTED, resize, 1, "<Control><Shift>Right",
    "<Control><Shift>Up" },
  { "shorten", N_ ("Shorten"), BOTH | SELECTED, resize, -1, "<Control><Shift>Left",
    "<Control><Shift>Down" },
  { NULL },
};
