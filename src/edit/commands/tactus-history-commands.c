/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

static gboolean
travel (const TactusCall *call, GError **error)
{
  (call->data < 0 ? tactus_editor_undo : tactus_editor_redo) (call->editor);

  return TRUE;
}

const TactusCommand tactus_history_commands[] = {
  { "undo", N_ ("Undo"), BOTH | TACTUS_COMMAND_NEEDS_UNDO, travel, -1, "<Control>z" },
  { "redo", N_ ("Redo"), BOTH | TACTUS_COMMAND_NEEDS_REDO, travel, 1,
    "<Control><Shift>z <Control>y" },
  { NULL },
};
