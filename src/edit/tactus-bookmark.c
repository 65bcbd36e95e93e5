/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-bookmark.h"

struct TactusBookmark
{
  guint n_done;
  TactusHistory undone;
};

TactusBookmark *
tactus_bookmark_new (TactusEditor *editor)
{
  const TactusHistory *history = tactus_editor_get_history (editor);
  TactusBookmark *self = g_new (TactusBookmark, 1);

  self->n_done = history->n_done;
  tactus_history_init (&self->undone);
  tactus_history_push_all (&self->undone, history->steps, history->n_done);

  return self;
}

void
tactus_bookmark_free (TactusBookmark *self)
{
  tactus_history_clear (&self->undone);
  g_free (self);
}

void
tactus_bookmark_return (const TactusBookmark *self, TactusEditor *editor)
{
  tactus_editor_go_to_step (editor, self->n_done);
  tactus_editor_set_undone_steps (editor, self->undone.steps);
}
