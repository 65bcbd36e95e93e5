/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include "edit/taiko/tactus-branch-edit.h"

static gboolean
apply (const TactusCall *call, TactusSong *song)
{
  return tactus_call_apply_rearranged (call, song, call->state->chart);
}

static gboolean
find_branch (const TactusCall *call, TactusBranch *branch, GError **error)
{
  return tactus_branch_find (call->state->map, call->state->path, call->state->cursor.measure,
                             branch)
         || tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The cursor is not in a branch"));
}

static gboolean
make_branch (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  TactusPosition from, to;

  tactus_editor_get_range (call->editor, &from, &to);

  /* A range that ends on a bar line leaves out the measure after it. */
  if (to.at.num == 0 && to.measure > from.measure)
    tactus_time_map_previous (state->map, state->path, &to.measure);

  return apply (call, tactus_branch_make (state->map, from.measure, to.measure, error));
}

static gboolean
set_condition (const TactusCall *call, GError **error)
{
  TactusBranch branch;

  return find_branch (call, &branch, error)
         && apply (call,
                   tactus_branch_set_condition (&branch, call->state->map, call->text, error));
}

static gboolean
copy_path (const TactusCall *call, GError **error)
{
  TactusBranch branch;

  return find_branch (call, &branch, error)
         && apply (call, tactus_branch_copy_path (&branch, call->state->map, call->state->path,
                                                  call->data, error));
}

static gboolean
add_missing_paths (const TactusCall *call, GError **error)
{
  TactusBranch branch;

  return find_branch (call, &branch, error)
         && apply (call, tactus_branch_add_missing_paths (
                             &branch, call->state->map,
                             tactus_branch_choose_path (&branch, call->state->path), error));
}

static gboolean
dissolve (const TactusCall *call, GError **error)
{
  TactusBranch branch;

  return find_branch (call, &branch, error)
         && apply (call, tactus_branch_dissolve (
                             &branch, call->state->map,
                             tactus_branch_choose_path (&branch, call->state->path), error));
}

const TactusCommand tactus_branch_commands[] = {
  { "make-branch", N_ ("Make a Branch"), TAIKO | SWEEPS, make_branch, 0, "<Control>b" },
  { "set-branch-condition", N_ ("Set Branch Condition"), TAIKO, set_condition, 0, "<Alt><Shift>b",
    .example = "r,10,20" },
  { "copy-to-normal", N_ ("Copy Path to Normal"), TAIKO, copy_path, TACTUS_PATH_NORMAL,
    "<Control><Alt>1" },
  { "copy-to-expert", N_ ("Copy Path to Expert"), TAIKO, copy_path, TACTUS_PATH_EXPERT,
    "<Control><Alt>2" },
  { "copy-to-master", N_ ("Copy Path to Master"), TAIKO, copy_path, TACTUS_PATH_MASTER,
    "<Control><Alt>3" },
  { "add-missing-paths", N_ ("Add Missing Paths"), TAIKO, add_missing_paths, 0, "<Control><Alt>b" },
  { "dissolve-branch", N_ ("Dissolve Branch"), TAIKO, dissolve, 0, "<Control><Shift>b" },
  { NULL },
};
