/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-history.h"

TactusSnapshot
tactus_snapshot_copy (const TactusSnapshot *snapshot)
{
  tactus_song_ref (snapshot->song);
  g_array_ref (snapshot->selection);

  return *snapshot;
}

void
tactus_snapshot_clear (TactusSnapshot *snapshot)
{
  g_clear_pointer (&snapshot->song, tactus_song_unref);
  g_clear_pointer (&snapshot->selection, g_array_unref);
}

static void
step_clear (gpointer data)
{
  TactusStep *step = data;

  g_free (step->title);
  tactus_snapshot_clear (&step->before);
  tactus_snapshot_clear (&step->after);
}

void
tactus_history_init (TactusHistory *self)
{
  *self = (TactusHistory){ g_array_new (FALSE, FALSE, sizeof (TactusStep)) };
  g_array_set_clear_func (self->steps, step_clear);
}

void
tactus_history_clear (TactusHistory *self)
{
  g_clear_pointer (&self->steps, g_array_unref);
}

void
tactus_history_push (TactusHistory *self,
                     const char *title,
                     const TactusSnapshot *before,
                     const TactusSnapshot *after)
{
  TactusStep step = { g_strdup (title), tactus_snapshot_copy (before),
                      tactus_snapshot_copy (after) };

  g_array_set_size (self->steps, self->n_done++);
  g_array_append_val (self->steps, step);
}

void
tactus_history_push_all (TactusHistory *self, const GArray *steps, guint first)
{
  for (guint i = first; i < steps->len; i++)
    {
      const TactusStep *step = &g_array_index (steps, TactusStep, i);

      tactus_history_push (self, step->title, &step->before, &step->after);
    }
}

void
tactus_history_amend (TactusHistory *self, const TactusSnapshot *after)
{
  TactusStep *step;

  g_return_if_fail (self->n_done > 0 && self->n_done == self->steps->len);

  step = &g_array_index (self->steps, TactusStep, self->n_done - 1);
  tactus_snapshot_clear (&step->after);
  step->after = tactus_snapshot_copy (after);
}

const TactusSnapshot *
tactus_history_go (TactusHistory *self, guint n_done)
{
  gboolean is_undo = n_done < self->n_done;

  if (n_done == self->n_done || n_done > self->steps->len)
    return NULL;

  self->n_done = n_done;

  return is_undo ? &g_array_index (self->steps, TactusStep, n_done).before
                 : &g_array_index (self->steps, TactusStep, n_done - 1).after;
}
