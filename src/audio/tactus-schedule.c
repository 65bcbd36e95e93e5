/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-schedule-private.h"
#include "model/tactus-number.h"

#define SAME_TIME 1e-7

static void
drop_empty_cues_and_sort (GArray *array)
{
  TactusCue *cues = (TactusCue *) array->data;
  gboolean sorted = TRUE;
  guint n_kept = 0;

  for (guint i = 0; i < array->len; i++)
    if (cues[i].end > cues[i].time)
      {
        sorted = sorted && (n_kept == 0 || cues[n_kept - 1].time <= cues[i].time);
        cues[n_kept++] = cues[i];
      }

  g_array_set_size (array, n_kept);
  if (!sorted)
    g_array_sort (array, tactus_number_compare);
}

/* A binary tree over the cues, whose node i has the children 2i and 2i + 1 and holds the latest
 * end below it. A search skips whatever has ended, however long the song's first cue rings. */
static void
index_ends (TactusSchedule *self)
{
  self->n_leaves = 1U << g_bit_storage (self->n_cues);
  self->latest_ends = g_new (double, 2 * (gsize) self->n_leaves);

  for (guint i = 0; i < self->n_leaves; i++)
    self->latest_ends[self->n_leaves + i] = i < self->n_cues ? self->cues[i].end : -INFINITY;

  for (gsize i = self->n_leaves - 1; i > 0; i--)
    self->latest_ends[i] = MAX (self->latest_ends[2 * i], self->latest_ends[2 * i + 1]);
}

TactusSchedule *
tactus_schedule_new_take (GArray *cues, GStrv names)
{
  TactusSchedule *self = g_atomic_rc_box_new0 (TactusSchedule);

  self->names = names;
  self->n_names = g_strv_length (self->names);

  drop_empty_cues_and_sort (cues);
  self->n_cues = cues->len;
  self->cues = (TactusCue *) g_array_free (cues, FALSE);
  index_ends (self);

  self->files = g_ptr_array_new ();
  for (guint i = 0; i < self->n_cues; i++)
    if (self->cues[i].kind == TACTUS_CUE_FILE)
      g_ptr_array_add (self->files, &self->cues[i]);

  return self;
}

TactusSchedule *
tactus_schedule_new (const TactusTimeMap *map, TactusPath path)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (TactusCue));

  return tactus_schedule_new_take (cues, map->song->family == TACTUS_FAMILY_TAIKO
                                             ? tactus_schedule_add_taiko (cues, map, path)
                                             : tactus_schedule_add_keys (cues, map, path));
}

TactusSchedule *
tactus_schedule_ref (const TactusSchedule *self)
{
  return g_atomic_rc_box_acquire ((TactusSchedule *) self);
}

static void
clear_schedule (gpointer data)
{
  TactusSchedule *self = data;

  g_strfreev (self->names);
  g_free (self->cues);
  g_ptr_array_unref (self->files);
  g_free (self->latest_ends);
}

void
tactus_schedule_unref (TactusSchedule *self)
{
  g_atomic_rc_box_release_full (self, clear_schedule);
}

const TactusCue *
tactus_schedule_next (const TactusSchedule *self, const TactusCue *previous, double from, double to)
{
  gsize node = self->n_leaves + (previous != NULL ? (gsize) (previous - self->cues) + 1 : 0);
  const TactusCue *cue;

  /* Rightward to the first subtree that reaches past @from, then down to its first such leaf. */
  while (!(self->latest_ends[node] > from))
    {
      while (node % 2 == 1)
        node /= 2;

      if (node++ == 0)
        return NULL;
    }

  while (node < self->n_leaves)
    node = self->latest_ends[2 * node] > from ? 2 * node : 2 * node + 1;

  cue = &self->cues[node - self->n_leaves];

  return cue->time < to ? cue : NULL;
}

const TactusCue *
tactus_schedule_find_slice (const TactusSchedule *self, guint sound, double time)
{
  const TactusCue *cue = NULL;

  while ((cue = tactus_schedule_next (self, cue, time, time + SAME_TIME)) != NULL)
    if (cue->kind == TACTUS_CUE_FILE && cue->sound == sound && cue->time > time - SAME_TIME)
      break;

  return cue;
}
