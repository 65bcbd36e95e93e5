/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"
#include "edit/keys/tactus-chop.h"
#include "edit/keys/tactus-classic.h"
#include "model/tactus-mode.h"
#include "model/tactus-song-file.h"

static gboolean
find_slice (const TactusCall *call, TactusPlacedNote *slice, GError **error)
{
  return tactus_editor_find_slice (call->editor, call->state->sound,
                                   tactus_time_map_get_time (call->state->map, call->state->cursor),
                                   slice, error);
}

static gboolean
cut (const TactusCall *call, GError **error)
{
  return tactus_editor_cut (call->editor, call->state->sound, call->state->cursor, error);
}

/* The current sound's cuts in the range, or else the selected ones, or else the last before the
 * cursor. */
static gboolean
heal (const TactusCall *call, GError **error)
{
  TactusPosition from, to;
  gboolean has_range = tactus_editor_get_range (call->editor, &from, &to);
  g_autoptr (GArray) notes = has_range ? tactus_editor_list_between (call->editor, from, to)
                                       : tactus_editor_list_selected (call->editor);
  TactusPlacedNote slice;
  guint n_kept = 0;

  for (guint i = 0; i < notes->len; i++)
    if (!has_range || g_array_index (notes, TactusPlacedNote, i).note.sound == call->state->sound)
      g_array_index (notes, TactusPlacedNote, n_kept++) =
          g_array_index (notes, TactusPlacedNote, i);

  if (g_array_set_size (notes, n_kept)->len == 0 && !has_range)
    {
      if (!find_slice (call, &slice, error))
        return FALSE;

      g_array_append_val (notes, slice);
    }

  return tactus_editor_heal (call->editor, notes, error);
}

static gboolean
heal_all (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_placed_notes_new ();
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, call->state->map, call->state->path);
  while (tactus_note_iter_next (&iter, &placed))
    if (placed.note.sound == call->state->sound && placed.note.continues)
      g_array_append_val (notes, placed);

  return tactus_editor_heal (call->editor, notes, error);
}

static gboolean
move_cut (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  TactusPlacedNote slice;
  TactusPosition to;

  if (!find_slice (call, &slice, error))
    return FALSE;

  to = tactus_grid_step (state->map, state->path, state->snap, slice.start, call->data);
  if (!tactus_editor_move_cut (call->editor, &slice, to, error))
    return FALSE;

  tactus_editor_set_cursor (call->editor, to);

  return TRUE;
}

static gboolean
key_slice (const TactusCall *call, GError **error)
{
  TactusPlacedNote slice;

  if (call->data && call->state->lane == TACTUS_LANE_BACKGROUND)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("Put the cursor on a lane first"));

  return find_slice (call, &slice, error)
         && tactus_editor_key_slice (
             call->editor, &slice, call->data ? call->state->lane : TACTUS_LANE_BACKGROUND, error);
}

static gboolean
chop (const TactusCall *call, GError **error)
{
  return tactus_editor_chop_to_grid (call->editor, call->state->sound, error);
}

static gboolean
toggle_classic (const TactusCall *call, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (call->state->song);
  gboolean is_on = !tactus_editor_is_classic (call->editor);

  tactus_song_file_set (song, "classic", g_variant_new_boolean (is_on));
  tactus_editor_apply (
      call->editor, is_on ? _ ("Turn Classic Mode On") : _ ("Turn Classic Mode Off"), song, NULL);

  return TRUE;
}

static gboolean
cycle (const TactusCall *call, GError **error)
{
  return tactus_classic_cycle (call->editor, error);
}

const TactusCommand tactus_slice_commands[] = {
  { "cut-slice", N_ ("Cut the Sound at the Cursor"), KEYS, cut, 0, "slash" },
  { "heal-cuts", N_ ("Heal Cuts"), KEYS, heal, 0, "backslash" },
  { "heal-all-cuts", N_ ("Heal All Cuts of the Sound"), KEYS | SWEEPS, heal_all },
  { "move-cut-later", N_ ("Move the Cut Later"), KEYS, move_cut, 1, "<Control><Alt>period" },
  { "move-cut-earlier", N_ ("Move the Cut Earlier"), KEYS, move_cut, -1, "<Control><Alt>comma" },
  { "key-slice", N_ ("Key the Slice on the Cursor’s Lane"), KEYS, key_slice, TRUE, "<Alt>Return" },
  { "unkey-slice", N_ ("Send the Slice to the Background"), KEYS, key_slice, FALSE,
    "<Alt>BackSpace" },
  { "chop-to-grid", N_ ("Chop to the Grid"), KEYS | SWEEPS, chop, 0, "<Alt>g" },
  { "toggle-classic", N_ ("Classic Mode"), KEYS, toggle_classic, 0, "<Control><Shift>k" },
  { "next-candidate", N_ ("Take Over the Next Sound"), KEYS, cycle, 0, "q" },
  { NULL },
};
