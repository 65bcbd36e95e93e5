/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include "edit/tactus-editor-events.h"
#include "edit/tactus-measure-edit.h"
#include "edit/taiko/tactus-rebar.h"

static gboolean
insert_measure (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);

  tactus_draft_insert_empty_measures (draft, call->state->cursor.measure, 1);

  return tactus_editor_apply_new_bars (call->editor, call->title, draft, error);
}

static gboolean
delete_measures (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  TactusPosition from, to;

  /* A range that ends on a bar line leaves the measure after it alone. */
  if (tactus_editor_get_range (call->editor, &from, &to) && to.at.num == 0)
    tactus_time_map_previous (call->state->map, call->state->path, &to.measure);

  if (!tactus_draft_delete_measures (draft, from.measure, to.measure, error))
    return FALSE;

  tactus_editor_set_cursor (call->editor, TACTUS_POSITION (from.measure, 0, 1));

  return tactus_editor_apply_new_bars (call->editor, call->title, draft, error);
}

static gboolean
split_measure (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);

  if (call->state->cursor.at.num == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The cursor is on a bar line already"));

  return tactus_draft_split_measure (draft, call->state->cursor, error)
         && tactus_editor_apply_new_bars (call->editor, call->title, draft, error);
}

static gboolean
merge_measures (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);

  return tactus_draft_merge_measures (draft, call->state->cursor.measure, error)
         && tactus_editor_apply_new_bars (call->editor, call->title, draft, error);
}

const TactusCommand tactus_measure_commands[] = {
  { "insert-measure", N_ ("Insert Measure"), BOTH, insert_measure, .keys = "<Control>m" },
  { "delete-measures", N_ ("Delete Measures"), BOTH, delete_measures, .keys = "<Control><Shift>m" },
  { "split-measure", N_ ("Split Measure at the Cursor"), TAIKO, split_measure },
  { "merge-measures", N_ ("Merge Measure with the Next"), TAIKO, merge_measures },
  { NULL },
};
