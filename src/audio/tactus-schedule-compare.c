/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-schedule-compare.h"

#include <math.h>

#define SAME_TIME 1e-9
#define JUST_BEFORE 1e-6

/* The cues of each sound as a list. Links are indices plus one, and 0 ends a list. */
typedef struct
{
  const TactusCue *cues;
  guint *firsts;
  guint *nexts;
} Chains;

static Chains
chains_new (const TactusSchedule *schedule, guint lowest, guint n_sounds)
{
  Chains self = { schedule->cues, g_new0 (guint, n_sounds + 1),
                  g_new0 (guint, schedule->n_cues + 1) };

  for (guint i = schedule->n_cues; i-- > 0;)
    {
      self.nexts[i] = self.firsts[self.cues[i].sound - lowest];
      self.firsts[self.cues[i].sound - lowest] = i + 1;
    }

  return self;
}

static void
chains_clear (Chains *self)
{
  g_free (self->firsts);
  g_free (self->nexts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chains, chains_clear)

static gboolean
is_same_time (double a, double b)
{
  return a == b || fabs (a - b) < SAME_TIME;
}

static gboolean
plays_alike (const TactusCue *a, const TactusCue *b)
{
  return is_same_time (a->origin, b->origin) && a->gain == b->gain && a->pan == b->pan;
}

/* The next slices that play on without a seam, as one. After the last it lies at infinity. */
static TactusCue
take_run (const Chains *self, guint *link)
{
  TactusCue run = { .time = INFINITY, .end = INFINITY };

  if (*link != 0)
    run = self->cues[*link - 1];

  while (*link != 0 && (*link = self->nexts[*link - 1]) != 0
         && is_same_time (run.end, self->cues[*link - 1].time)
         && plays_alike (&run, &self->cues[*link - 1]))
    run.end = self->cues[*link - 1].end;

  return run;
}

static double
find_first_difference (const Chains *a, const Chains *b, guint sound)
{
  guint link_a = a->firsts[sound];
  guint link_b = b->firsts[sound];

  while (link_a != 0 || link_b != 0)
    {
      TactusCue run_a = take_run (a, &link_a);
      TactusCue run_b = take_run (b, &link_b);

      if (!is_same_time (run_a.time, run_b.time) || !plays_alike (&run_a, &run_b))
        return MIN (run_a.time, run_b.time);
      if (!is_same_time (run_a.end, run_b.end))
        return MIN (run_a.end, run_b.end);
    }

  return INFINITY;
}

static void
cover_sounds (const TactusSchedule *schedule, guint *lowest, guint *end)
{
  for (guint i = 0; i < schedule->n_cues; i++)
    {
      *lowest = MIN (*lowest, schedule->cues[i].sound);
      *end = MAX (*end, schedule->cues[i].sound + 1);
    }
}

gboolean
tactus_schedule_find_difference (const TactusSchedule *a,
                                 const TactusSchedule *b,
                                 guint *sound,
                                 double *time)
{
  g_auto (Chains) chains_a = { NULL };
  g_auto (Chains) chains_b = { NULL };
  guint lowest = G_MAXUINT, end = 0, n_sounds;

  cover_sounds (a, &lowest, &end);
  cover_sounds (b, &lowest, &end);
  n_sounds = end - MIN (lowest, end);
  chains_a = chains_new (a, lowest, n_sounds);
  chains_b = chains_new (b, lowest, n_sounds);
  *time = INFINITY;

  for (guint i = 0; i < n_sounds; i++)
    {
      double first = find_first_difference (&chains_a, &chains_b, i);

      if (first < *time)
        {
          *time = first;
          *sound = lowest + i;
        }
    }

  return *time < INFINITY;
}

gboolean
tactus_schedule_is_seamless (const TactusSchedule *self, guint sound, double time)
{
  const TactusCue *after = tactus_schedule_find_slice (self, sound, time);
  const TactusCue *before = NULL;

  do
    before = tactus_schedule_next (self, before, time - JUST_BEFORE, time - JUST_BEFORE / 2);
  while (before != NULL && before->sound != sound);

  return before != NULL && after != NULL && plays_alike (before, after);
}
