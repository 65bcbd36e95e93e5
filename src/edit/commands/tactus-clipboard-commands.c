/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"
#include "edit/tactus-clipboard.h"

static gboolean
check_passage (const TactusCall *call, GError **error)
{
  return tactus_editor_can_copy (call->editor)
         || tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("Select some notes or a range first"));
}

static gboolean
paste_text (const TactusCall *call, GError **error)
{
  TactusPosition from, to;

  tactus_editor_get_range (call->editor, &from, &to);

  return tactus_editor_paste (call->editor, call->title, call->text, from, error);
}

static gboolean
duplicate (const TactusCall *call, GError **error)
{
  return check_passage (call, error) && tactus_editor_duplicate (call->editor, call->title, error);
}

static gboolean
cut_out (const TactusCall *call, GError **error)
{
  return check_passage (call, error) && tactus_editor_cut_out (call->editor, call->title, error);
}

const TactusCommand tactus_clipboard_commands[] = {
  { "paste-text", N_ ("Paste Notes"), BOTH, paste_text, .example = "1020112070000800," },
  { "duplicate", N_ ("Duplicate"), BOTH, duplicate, 0, "<Control>d" },
  { "cut-out", N_ ("Remove Notes and Commands"), BOTH, cut_out },
  { NULL },
};
