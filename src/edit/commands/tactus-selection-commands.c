/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/commands/tactus-commands-private.h"

#include "edit/tactus-at-cursor.h"

typedef gboolean (*Filter) (const TactusPlacedNote *placed, int value);

/* Takes over @notes. */
static gboolean
select_notes (const TactusCall *call, GArray *notes)
{
  g_autoptr (GArray) selection = tactus_selection_new (notes);

  g_array_unref (notes);
  tactus_editor_set_selection (call->editor, selection);

  return TRUE;
}

static GArray *
list_all (const TactusCall *call)
{
  return tactus_editor_list_between (call->editor, TACTUS_POSITION (0, 0, 1),
                                     TACTUS_POSITION (call->state->map->n_measures, 0, 1));
}

/* Filters narrow the selection, or else the whole chart. */
static GArray *
list_candidates (const TactusCall *call)
{
  return call->state->selection->len > 0 ? tactus_editor_list_selected (call->editor)
                                         : list_all (call);
}

static gboolean
select_range (const TactusCall *call, GError **error)
{
  return select_notes (call, tactus_editor_list_in_range (call->editor));
}

static gboolean
extend (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;

  tactus_editor_set_range (
      call->editor, state->anchor,
      tactus_grid_step (state->map, state->path, state->snap, state->cursor, call->data));

  return select_range (call, error);
}

static gboolean
select_measure (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  TactusPosition from, to;

  tactus_editor_get_range (call->editor, &from, &to);
  tactus_editor_set_range (
      call->editor, TACTUS_POSITION (from.measure, 0, 1),
      TACTUS_POSITION (tactus_time_map_next (state->map, state->path, to.measure + 1), 0, 1));

  return select_range (call, error);
}

static gboolean
select_all (const TactusCall *call, GError **error)
{
  return select_notes (call, list_all (call));
}

static gboolean
toggle (const TactusCall *call, const GArray *notes)
{
  g_autoptr (GArray) toggled = tactus_selection_new (notes);
  g_autoptr (GArray) selection = tactus_selection_toggle (call->state->selection, toggled);

  tactus_editor_set_selection (call->editor, selection);

  return TRUE;
}

static gboolean
invert (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = list_all (call);

  return toggle (call, notes);
}

static gboolean
toggle_at_cursor (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_notes_at_cursor (call->state);

  return toggle (call, notes);
}

/* Goes round the layers of a note, or the background sounds that start together. */
static gboolean
select_next_at_cursor (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_notes_at_cursor (call->state);
  g_autoptr (GArray) chosen = tactus_placed_notes_new ();
  guint next = 0;

  if (notes->len == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("There is no note at the cursor"));

  for (guint i = 0; i < notes->len; i++)
    if (tactus_selection_contains (call->state->selection,
                                   &g_array_index (notes, TactusPlacedNote, i)))
      next = (i + 1) % notes->len;

  g_array_append_val (chosen, g_array_index (notes, TactusPlacedNote, next));
  tactus_editor_set_sound (call->editor, g_array_index (chosen, TactusPlacedNote, 0).note.sound);

  return select_notes (call, g_steal_pointer (&chosen));
}

static gboolean
select_where (const TactusCall *call, Filter filter, int value)
{
  g_autoptr (GArray) notes = list_candidates (call);
  GArray *kept = tactus_placed_notes_new ();

  for (guint i = 0; i < notes->len; i++)
    if (filter (&g_array_index (notes, TactusPlacedNote, i), value))
      g_array_append_val (kept, g_array_index (notes, TactusPlacedNote, i));

  return select_notes (call, kept);
}

static gboolean
has_trait (const TactusPlacedNote *placed, int trait)
{
  return trait == TACTUS_TRAIT_LONG ? placed->ending != TACTUS_ENDING_NONE
                                    : tactus_note_has (&placed->note, trait);
}

static gboolean
is_kind (const TactusPlacedNote *placed, int kind)
{
  return placed->note.kind == kind;
}

static gboolean
is_in_lane (const TactusPlacedNote *placed, int lane)
{
  return placed->note.lane == lane;
}

static gboolean
select_trait (const TactusCall *call, GError **error)
{
  return select_where (call, has_trait, call->data);
}

static gboolean
select_kind (const TactusCall *call, GError **error)
{
  guint8 kind;

  return tactus_call_get_kind (call, &kind, error) && select_where (call, is_kind, kind);
}

static gboolean
select_lane (const TactusCall *call, GError **error)
{
  return select_where (call, is_in_lane, call->state->lane);
}

/* A chord counts as one step. */
static gboolean
select_pattern (const TactusCall *call, GError **error)
{
  static const char *const usual[] = { "xo", "xoo", "xooo", "xxoo" };
  g_autofree char *pattern =
      g_strstrip (g_ascii_strdown (call->text != NULL ? call->text : usual[call->data], -1));
  g_autoptr (GArray) notes = list_candidates (call);
  const TactusPlacedNote *placed = (const TactusPlacedNote *) notes->data;
  gsize length = strlen (pattern);
  guint64 nth = 0;
  GArray *kept;

  if (!g_ascii_string_to_unsigned (pattern, 10, 1, G_MAXINT, &nth, NULL)
      && (length == 0 || strspn (pattern, "xo") != length))
    return tactus_fail (
        error, TACTUS_ERROR_INVALID,
        _ ("Write x to keep a note and o to skip one, such as “xxo”, or 5 for every fifth"));

  kept = tactus_placed_notes_new ();
  for (guint i = 0, step = 0; i < notes->len; i++)
    {
      step += i > 0 && tactus_position_compare (placed[i - 1].start, placed[i].start) != 0;
      if (nth > 0 ? step % nth == 0 : pattern[step % length] == 'x')
        g_array_append_val (kept, placed[i]);
    }

  return select_notes (call, kept);
}

static gboolean
select_none (const TactusCall *call, GError **error)
{
  tactus_editor_end_gesture (call->editor, FALSE);
  tactus_editor_set_cursor (call->editor, call->state->cursor);
  tactus_editor_set_selection (call->editor, NULL);

  return TRUE;
}

static gboolean
select_sound (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) all = list_all (call);
  GArray *notes = tactus_placed_notes_new ();

  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, TactusPlacedNote, i).note.sound == call->state->sound)
      g_array_append_val (notes, g_array_index (all, TactusPlacedNote, i));

  return select_notes (call, notes);
}

const TactusCommand tactus_selection_commands[] = {
  { "extend-forward", N_ ("Extend the Range Forward"), BOTH, extend, 1, "<Shift>Right",
    "<Shift>Up" },
  { "extend-back", N_ ("Extend the Range Back"), BOTH, extend, -1, "<Shift>Left", "<Shift>Down" },
  { "select-range", N_ ("Select the Notes in the Range"), BOTH, select_range },
  { "select-all", N_ ("Select All"), BOTH | SWEEPS, select_all, 0, "<Control>a" },
  { "select-none", N_ ("Select Nothing"), BOTH, select_none, 0, "Escape <Control><Shift>a" },
  { "select-at-cursor", N_ ("Select or Deselect the Note at the Cursor"), BOTH, toggle_at_cursor, 0,
    "<Control>space" },
  { "select-next-sound", N_ ("Select the Next Sound at the Cursor"), KEYS, select_next_at_cursor, 0,
    "<Control><Shift>space" },
  { "select-measure", N_ ("Select the Measure"), BOTH, select_measure, 0, "<Control>l" },
  { "invert-selection", N_ ("Invert the Selection"), BOTH | SWEEPS, invert, 0, "<Control>i" },
  { "select-dons", N_ ("Select Dons"), TAIKO | SWEEPS, select_trait, TACTUS_TRAIT_DON },
  { "select-kas", N_ ("Select Kas"), TAIKO | SWEEPS, select_trait, TACTUS_TRAIT_KA },
  { "select-big", N_ ("Select Big Notes"), TAIKO | SWEEPS, select_trait, TACTUS_TRAIT_BIG },
  { "select-balloons", N_ ("Select Balloons"), TAIKO | SWEEPS, select_trait, TACTUS_TRAIT_COUNTED },
  { "select-long", N_ ("Select Long Notes"), BOTH | SWEEPS, select_trait, TACTUS_TRAIT_LONG },
  { "select-kind", N_ ("Select by Kind"), TAIKO | SWEEPS, select_kind, .example = "2" },
  { "select-lane", N_ ("Select the Cursor’s Lane"), KEYS | SWEEPS, select_lane },
  { "select-sound", N_ ("Select the Sound’s Notes"), KEYS | SWEEPS, select_sound },
  { "select-every-2nd", N_ ("Select Every Second Note"), BOTH, select_pattern, 0, "<Alt>2 at" },
  { "select-every-3rd", N_ ("Select Every Third Note"), BOTH, select_pattern, 1,
    "<Alt>3 numbersign" },
  { "select-every-4th", N_ ("Select Every Fourth Note"), BOTH, select_pattern, 2, "<Alt>4 dollar" },
  { "select-pairs", N_ ("Select Every Other Pair"), BOTH, select_pattern, 3, "<Alt>5 percent" },
  { "select-pattern", N_ ("Select by Pattern"), BOTH | SWEEPS, select_pattern, .example = "xxo" },
  { NULL },
};
