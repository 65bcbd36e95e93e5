/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

static void
select_between (TactusEditor *editor, TactusPosition from, TactusPosition to)
{
  g_autoptr (GArray) notes = tactus_editor_list_between (editor, from, to);
  g_autoptr (GArray) selection = tactus_selection_new (notes);

  tactus_editor_set_selection (editor, selection);
}

static gboolean
extend (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;

  tactus_editor_set_range (
      call->editor, state->anchor,
      tactus_grid_step (state->map, state->path, state->snap, state->cursor, call->data));
  select_between (call->editor, state->anchor, state->cursor);

  return TRUE;
}

static gboolean
select_range (const TactusCall *call, GError **error)
{
  select_between (call->editor, call->state->anchor, call->state->cursor);

  return TRUE;
}

static gboolean
select_all (const TactusCall *call, GError **error)
{
  select_between (call->editor, TACTUS_POSITION (0, 0, 1),
                  TACTUS_POSITION (call->state->map->n_measures, 0, 1));

  return TRUE;
}

static gboolean
select_none (const TactusCall *call, GError **error)
{
  tactus_editor_end_gesture (call->editor, FALSE);
  tactus_editor_set_cursor (call->editor, call->state->cursor);
  tactus_editor_set_selection (call->editor, NULL);

  return TRUE;
}

const TactusCommand tactus_selection_commands[] = {
  { "extend-forward", N_ ("Extend the Range Forward"), BOTH, extend, 1, "<Shift>Right",
    "<Shift>Up" },
  { "extend-back", N_ ("Extend the Range Back"), BOTH, extend, -1, "<Shift>Left", "<Shift>Down" },
  { "select-range", N_ ("Select the Notes in the Range"), BOTH, select_range },
  { "select-all", N_ ("Select All"), BOTH, select_all, 0, "<Control>a" },
  { "select-none", N_ ("Select Nothing"), BOTH, select_none, 0, "Escape <Control><Shift>a" },
  { NULL },
};
