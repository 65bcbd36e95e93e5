/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-game-private.h"

gboolean
tactus_game_counts_time (const TactusGame *self, double time)
{
  return time >= self->setup.start - TACTUS_GAME_EDGE;
}

void
tactus_game_add_target (TactusGame *self, const TactusJudged *target)
{
  GArray *row = g_hash_table_lookup (self->rows, GUINT_TO_POINTER (target->row));

  if (row == NULL)
    {
      row = g_array_new (FALSE, FALSE, sizeof (TactusJudged));
      g_hash_table_insert (self->rows, GUINT_TO_POINTER (target->row), row);
    }

  g_array_append_vals (row, target, 1);
}

TactusJudged *
tactus_game_get_target (const TactusGame *self, guint row, guint index)
{
  GArray *targets = g_hash_table_lookup (self->rows, GUINT_TO_POINTER (row));

  return targets != NULL && index < targets->len ? &g_array_index (targets, TactusJudged, index)
                                                 : NULL;
}

static double
get_widest_window (const TactusJudged *target)
{
  double widest = 0;

  for (guint grade = 0; grade < TACTUS_GRADE_FAIL; grade++)
    widest = MAX (widest, target->windows[grade]);

  return widest + 2 * TACTUS_GAME_EDGE;
}

static void
enlist (TactusGame *self, TactusJudged *target)
{
  if (!tactus_game_counts_time (self, target->note.time))
    target->note.state = TACTUS_NOTE_STATE_GONE;
  if (target->note.state == TACTUS_NOTE_STATE_GONE)
    return;

  target->due = tactus_judged_has (target, TACTUS_TRAIT_LONG)
                    ? target->note.end_time + 2 * TACTUS_GAME_EDGE
                    : target->note.time + get_widest_window (target);
  self->reach = MAX (self->reach, get_widest_window (target));
  g_ptr_array_add (self->targets, target);
}

static int
compare_targets (gconstpointer a, gconstpointer b)
{
  const TactusJudged *first = *(TactusJudged *const *) a;
  const TactusJudged *second = *(TactusJudged *const *) b;

  if (first->note.time != second->note.time)
    return first->note.time < second->note.time ? -1 : 1;

  return (first->row > second->row) - (first->row < second->row);
}

void
tactus_game_list_targets (TactusGame *self)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, NULL, &row))
    for (guint i = 0; i < ((GArray *) row)->len; i++)
      enlist (self, &g_array_index ((GArray *) row, TactusJudged, i));

  g_ptr_array_sort (self->targets, compare_targets);

  for (guint i = 0; i < self->targets->len; i++)
    {
      const TactusGameNote *note = g_ptr_array_index (self->targets, i);

      tactus_route_decide_by (self->route, note->position.measure, note->time - self->reach);
    }
}
