/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"
#include "edit/keys/tactus-layers.h"
#include "edit/keys/tactus-shown-lanes.h"

/* Which lanes key notes are on, and whether they are held. */

static TactusPlacedNote *
get_note (const GArray *notes, guint index)
{
  return &g_array_index (notes, TactusPlacedNote, index);
}

static const TactusLane *
get_lane (const TactusCall *call, guint column)
{
  return &g_array_index (call->state->lanes, TactusLane, column);
}

static gboolean
is_played (const TactusCall *call, int lane)
{
  return (guint) tactus_editor_get_column (call->editor, lane)
         < tactus_shown_lanes_count_played (call->state->lanes);
}

static gboolean
replace (const TactusCall *call, const GArray *removed, const GArray *notes, GError **error)
{
  return tactus_placed_notes_check (notes, call->state->map, error)
         && tactus_editor_replace_notes (call->editor, call->title, removed, notes, error);
}

/* A mode that we do not know has no banks of keys, so its whole row is turned round. */
static int
mirror_lane (const TactusCall *call, int lane)
{
  int last = (int) tactus_shown_lanes_count_played (call->state->lanes) - 1;

  if (tactus_song_get_mode (call->state->song, call->state->chart) != NULL)
    return tactus_lane_mirror (lane);

  return is_played (call, lane)
             ? get_lane (call, last - tactus_editor_get_column (call->editor, lane))->x
             : lane;
}

/* A note does not leave the mode by this. */
static int
swap_lane (const TactusCall *call, int lane)
{
  int twin = tactus_lane_swap_side (lane);

  return is_played (call, twin) || !is_played (call, lane) ? twin : lane;
}

static gboolean
map_lanes (const TactusCall *call,
           int (*map) (const TactusCall *, int),
           const char *refusal,
           GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  gboolean has_moved = FALSE;

  for (guint i = 0; i < notes->len; i++)
    {
      TactusNote *note = &get_note (notes, i)->note;
      int lane = map (call, note->lane);

      has_moved |= lane != note->lane;
      note->lane = (gint16) lane;
    }

  return has_moved ? replace (call, call->state->selection, notes, error)
                   : tactus_fail (error, TACTUS_ERROR_REFUSED, "%s", refusal);
}

static gboolean
mirror (const TactusCall *call, GError **error)
{
  return map_lanes (call, mirror_lane, _ ("Mirroring moves only keys 1, 2, 4 and 5 of each side"),
                    error);
}

static gboolean
swap_sides (const TactusCall *call, GError **error)
{
  return map_lanes (call, swap_lane, _ ("This mode has no lanes for these notes on the other side"),
                    error);
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  TactusNoteKey left = tactus_note_key (a);
  TactusNoteKey right = tactus_note_key (b);

  return tactus_note_key_compare (&left, &right);
}

/* Notes of one sound and pulse sound once, so one background note stands for them all. */
static gboolean
send_to_background (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  g_autoptr (GArray) arriving = NULL;
  g_autoptr (GArray) removed = NULL;
  guint n_kept = 0;

  for (guint i = 0; i < notes->len; i++)
    {
      get_note (notes, i)->note.lane = TACTUS_LANE_BACKGROUND;
      tactus_placed_note_set_end (get_note (notes, i), get_note (notes, i)->start);
    }

  g_array_sort (notes, compare_notes);
  for (guint i = 0; i < notes->len; i++)
    if (n_kept > 0 && compare_notes (get_note (notes, n_kept - 1), get_note (notes, i)) == 0)
      get_note (notes, n_kept - 1)->note.continues &= get_note (notes, i)->note.continues;
    else
      *get_note (notes, n_kept++) = *get_note (notes, i);

  arriving = tactus_selection_new (g_array_set_size (notes, n_kept));
  removed = tactus_selection_unite (call->state->selection, arriving);

  return replace (call, removed, notes, error);
}

static gboolean
is_taken (const GArray *others, const TactusPlacedNote *placed, int lane)
{
  for (guint i = others->len; i-- > 0;)
    if (get_note (others, i)->note.lane == lane
        && tactus_position_compare (get_note (others, i)->start, placed->end) <= 0
        && tactus_position_compare (placed->start, get_note (others, i)->end) <= 0)
      return TRUE;

  return FALSE;
}

/* @arrived has the notes given a lane so far that may still be in the way. */
static gboolean
find_free_lane (const TactusCall *call,
                TactusPlacedNote *placed,
                const GArray *arrived,
                GError **error)
{
  const TactusEditorState *state = call->state;
  guint n_lanes = tactus_shown_lanes_count_played (state->lanes);
  guint first =
      is_played (call, state->lane) ? tactus_editor_get_column (call->editor, state->lane) : 0;
  g_autoptr (GArray) near = g_array_copy ((GArray *) arrived);
  TactusPlacedNote other;
  TactusNoteIter iter;

  tactus_note_iter_init_range (&iter, state->map, state->path, placed->start.measure,
                               placed->end.measure + 1);
  while (tactus_note_iter_next (&iter, &other))
    g_array_append_val (near, other);

  for (guint i = 0; i < n_lanes; i++)
    if (!is_taken (near, placed, get_lane (call, (first + i) % n_lanes)->x))
      {
        placed->note.lane = get_lane (call, (first + i) % n_lanes)->x;
        return TRUE;
      }

  return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("No lane is free in measure %u"),
                      placed->start.measure + 1);
}

static gboolean
bring_to_lanes (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  g_autoptr (GArray) arrived = tactus_placed_notes_new ();

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *placed = get_note (notes, i);

      if (is_played (call, placed->note.lane))
        continue;

      for (guint j = arrived->len; j-- > 0;)
        if (tactus_position_compare (get_note (arrived, j)->end, placed->start) < 0)
          g_array_remove_index_fast (arrived, j);

      if (!find_free_lane (call, placed, arrived, error))
        return FALSE;
      g_array_append_val (arrived, *placed);
    }

  return arrived->len > 0 ? replace (call, call->state->selection, notes, error)
                          : tactus_fail (error, TACTUS_ERROR_REFUSED,
                                         _ ("These notes are on the mode’s lanes already"));
}

static gboolean
move_to_lane (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  g_autofree char *text = g_strstrip (g_strdup (call->text));

  if (g_ascii_strcasecmp (text, TACTUS_BACKGROUND_LABEL) == 0)
    return send_to_background (call, error);

  for (guint column = 0; column < call->state->lanes->len; column++)
    {
      g_autofree char *name = tactus_shown_lanes_dup_name (call->state->lanes, column);

      if (g_ascii_strcasecmp (text, name) != 0)
        continue;

      for (guint i = 0; i < notes->len; i++)
        get_note (notes, i)->note.lane = get_lane (call, column)->x;

      return replace (call, call->state->selection, notes, error);
    }

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("This chart has no lane “%s”"), text);
}

/* Taps become holds of one step; if there are none, the holds become taps. */
static gboolean
toggle_hold (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  g_autoptr (GArray) notes = tactus_editor_list_layers (call->editor, state->selection);
  g_autoptr (GArray) removed = tactus_selection_new (notes);
  gboolean has_taps = FALSE;
  gboolean has_holds = FALSE;

  for (guint i = 0; i < notes->len; i++)
    if (get_note (notes, i)->ending != TACTUS_ENDING_NONE)
      has_holds = TRUE;
    else
      has_taps |= get_note (notes, i)->note.lane != TACTUS_LANE_BACKGROUND;

  if (!has_taps && !has_holds)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("A background note cannot be held"));

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *placed = get_note (notes, i);

      if (!has_taps)
        tactus_placed_note_set_end (placed, placed->start);
      else if (placed->ending == TACTUS_ENDING_NONE && placed->note.lane != TACTUS_LANE_BACKGROUND)
        tactus_placed_note_set_end (
            placed, tactus_grid_step (state->map, state->path, state->snap, placed->start, 1));
    }

  return replace (call, removed, notes, error);
}

const TactusCommand tactus_lane_commands[] = {
  { "toggle-hold", N_ ("Make a Hold or a Tap"), KEYS | SELECTED, toggle_hold, 0, "h" },
  { "mirror", N_ ("Mirror Keys"), KEYS | SELECTED, mirror, 0, "w" },
  { "swap-sides", N_ ("Swap 1P and 2P Sides"), KEYS | SELECTED, swap_sides, 0, "<Shift>w" },
  { "send-to-background", N_ ("Send to the Background"), KEYS | SELECTED, send_to_background, 0,
    "g" },
  { "bring-to-lanes", N_ ("Bring to Free Lanes"), KEYS | SELECTED, bring_to_lanes, 0, "<Shift>g" },
  { "move-to-lane", N_ ("Move to a Lane"), KEYS | SELECTED, move_to_lane, .example = "3",
    .hint = N_ (
        "A lane’s label, such as 3, TT or PD; TT2 and PD2 on the 2P side; BG for the background") },
  { NULL },
};
