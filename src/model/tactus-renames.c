/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-renames.h"

/* A log is a GArray of TactusMove, in the order in which the author made them. */
struct TactusRenames
{
  GArray *log;
  GArray **saved_log; /* in a box that all versions share */
};

G_LOCK_DEFINE_STATIC (saved_log);

static void
clear_move (gpointer data)
{
  TactusMove *move = data;

  g_free (move->from);
  g_free (move->to);
}

static GArray *
new_moves (void)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (TactusMove));

  g_array_set_clear_func (moves, clear_move);

  return moves;
}

static void
append_move (GArray *moves, const char *from, const char *to)
{
  TactusMove move = { g_strdup (from), g_strdup (to) };

  g_array_append_val (moves, move);
}

static const TactusMove *
get_move (const GArray *moves, guint index)
{
  return &g_array_index (moves, TactusMove, index);
}

TactusRenames *
tactus_renames_new (void)
{
  TactusRenames *self = g_atomic_rc_box_new (TactusRenames);

  self->log = new_moves ();
  self->saved_log = g_atomic_rc_box_new (GArray *);
  *self->saved_log = g_array_ref (self->log);

  return self;
}

TactusRenames *
tactus_renames_ref (const TactusRenames *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_saved_log (gpointer data)
{
  g_array_unref (*(GArray **) data);
}

static void
clear_renames (gpointer data)
{
  TactusRenames *self = data;

  g_array_unref (self->log);
  g_atomic_rc_box_release_full (self->saved_log, clear_saved_log);
}

void
tactus_renames_unref (TactusRenames *self)
{
  g_atomic_rc_box_release_full (self, clear_renames);
}

TactusRenames *
tactus_renames_add (const TactusRenames *self, const char *from, const char *to)
{
  TactusRenames *added = g_atomic_rc_box_new (TactusRenames);

  added->saved_log = g_atomic_rc_box_acquire (self->saved_log);
  added->log = new_moves ();
  for (guint i = 0; i < self->log->len; i++)
    append_move (added->log, get_move (self->log, i)->from, get_move (self->log, i)->to);
  append_move (added->log, from, to);

  return added;
}

static guint
count_common (const GArray *a, const GArray *b)
{
  guint n = 0;

  while (n < MIN (a->len, b->len) && g_str_equal (get_move (a, n)->from, get_move (b, n)->from)
         && g_str_equal (get_move (a, n)->to, get_move (b, n)->to))
    n++;

  return n;
}

/* A file that is renamed twice moves once, and one that gets its name back does not move. */
static void
follow (GArray *moves, const char *from, const char *to)
{
  g_autofree char *origin = g_strdup (from);

  for (guint i = 0; i < moves->len; i++)
    if (g_str_equal (get_move (moves, i)->to, from))
      {
        g_free (origin);
        origin = g_strdup (get_move (moves, i)->from);
        g_array_remove_index (moves, i);
        break;
      }

  if (!g_str_equal (origin, to))
    append_move (moves, origin, to);
}

GArray *
tactus_renames_list_moves (const TactusRenames *self)
{
  GArray *moves = new_moves ();
  g_autoptr (GArray) saved = NULL;
  guint n_common;

  G_LOCK (saved_log);
  saved = g_array_ref (*self->saved_log);
  G_UNLOCK (saved_log);

  n_common = count_common (saved, self->log);
  for (guint i = saved->len; i > n_common; i--)
    follow (moves, get_move (saved, i - 1)->to, get_move (saved, i - 1)->from);
  for (guint i = n_common; i < self->log->len; i++)
    follow (moves, get_move (self->log, i)->from, get_move (self->log, i)->to);

  return moves;
}

void
tactus_renames_mark_saved (const TactusRenames *self)
{
  G_LOCK (saved_log);
  g_array_unref (*self->saved_log);
  *self->saved_log = g_array_ref (self->log);
  G_UNLOCK (saved_log);
}
