/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-autoplay.h"

#include <math.h>

#include "play/tactus-game.h"

#define MAX_STROKES_A_SECOND 60
#define MAX_STROKES 10000
#define DRUMMING_PRESS_SECONDS 0.02

typedef struct
{
  TactusStroke stroke;
  double release;
  guint64 order;

  /* Drumming */
  double interval;
  guint strokes_left;
} Plan;

struct _TactusAutoplay
{
  GSequence *plans;
  GHashTable *presses; /* input to how many of its presses await their release */
  guint64 n_plans;
  gboolean other_hand;
};

TactusAutoplay *
tactus_autoplay_new (void)
{
  TactusAutoplay *self = g_new0 (TactusAutoplay, 1);

  self->plans = g_sequence_new (g_free);
  self->presses = g_hash_table_new (NULL, NULL);

  return self;
}

void
tactus_autoplay_free (TactusAutoplay *self)
{
  g_sequence_free (self->plans);
  g_hash_table_unref (self->presses);
  g_free (self);
}

/* At one time, notes come before drumming, which they would otherwise take a press from. */
static int
compare_plans (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Plan *first = a, *second = b;

  if (first->stroke.time != second->stroke.time)
    return first->stroke.time < second->stroke.time ? -1 : 1;
  if ((first->strokes_left > 0) != (second->strokes_left > 0))
    return first->strokes_left > 0 ? 1 : -1;

  return first->order < second->order ? -1 : 1;
}

static void
add_plan (TactusAutoplay *self, Plan plan)
{
  plan.order = self->n_plans++;
  g_sequence_insert_sorted (self->plans, g_memdup2 (&plan, sizeof plan), compare_plans, NULL);
}

void
tactus_autoplay_add_press (TactusAutoplay *self, int input, double time, double release)
{
  add_plan (self, (Plan){ { time, input, 1 }, release });
}

void
tactus_autoplay_add_drumming (TactusAutoplay *self,
                              int input,
                              double time,
                              double seconds,
                              guint n_hits)
{
  guint n_strokes = MIN (n_hits, (guint) CLAMP (seconds * MAX_STROKES_A_SECOND, 1, MAX_STROKES));

  if (n_hits > 0)
    add_plan (self, (Plan){ { time, input, n_hits },
                            .interval = seconds / n_strokes,
                            .strokes_left = n_strokes });
}

int
tactus_autoplay_take_hand (TactusAutoplay *self, int input)
{
  self->other_hand = !self->other_hand;

  return self->other_hand ? input : TACTUS_DRUM_RIGHT_KA - input;
}

static Plan *
peek (const TactusAutoplay *self)
{
  return g_sequence_get (g_sequence_get_begin_iter (self->plans));
}

double
tactus_autoplay_get_next_time (const TactusAutoplay *self)
{
  return g_sequence_is_empty (self->plans) ? INFINITY : peek (self)->stroke.time;
}

/* Leaves one stroke in @plan, and plans the rest. */
static void
split_drumming (TactusAutoplay *self, Plan *plan)
{
  Plan rest = *plan;

  plan->stroke.n_hits /= plan->strokes_left;
  plan->stroke.input = tactus_autoplay_take_hand (self, plan->stroke.input);
  plan->release = plan->stroke.time + DRUMMING_PRESS_SECONDS;

  rest.stroke.n_hits -= plan->stroke.n_hits;
  rest.stroke.time += rest.interval;
  if (--rest.strokes_left > 0)
    add_plan (self, rest);
}

gboolean
tactus_autoplay_step (TactusAutoplay *self, TactusStroke *stroke)
{
  Plan plan = *peek (self);
  gpointer input;
  int n_presses;

  g_sequence_remove (g_sequence_get_begin_iter (self->plans));
  if (plan.strokes_left > 0)
    split_drumming (self, &plan);

  *stroke = plan.stroke;
  input = GINT_TO_POINTER (stroke->input);
  n_presses = GPOINTER_TO_INT (g_hash_table_lookup (self->presses, input));
  n_presses += stroke->n_hits > 0 ? 1 : -1;
  g_hash_table_insert (self->presses, input, GINT_TO_POINTER (n_presses));

  if (stroke->n_hits > 0)
    add_plan (self, (Plan){ { plan.release, stroke->input, 0 } });

  return stroke->n_hits > 0 || n_presses == 0;
}
