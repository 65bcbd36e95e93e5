/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-perfect-play.h"

#include <math.h>

#include "model/tactus-note-iter.h"
#include "model/tactus-number.h"

#define CONSTANT_TARGET 1e6
#define MAX_TENS 10000000

typedef struct
{
  double time;
  TactusNoteTraits traits;
  guint n_hits;
  gboolean gogo;
} Strike;

struct _TactusPerfectPlay
{
  GArray *strikes;
  TactusScoring rules;
  guint combo;
  double long_note_hits; /* with the fractions that rolls leave over */
};

guint
tactus_roll_count_hits (double seconds)
{
  return (guint) CLAMP (seconds * TACTUS_ROLL_HITS_A_SECOND + 1e-6, 0, G_MAXINT32);
}

static void
add_note (TactusPerfectPlay *self, const TactusTimeMap *map, const TactusPlacedNote *placed)
{
  Strike strike = { tactus_time_map_get_time (map, placed->start),
                    tactus_note_kinds[placed->note.kind].traits, 0,
                    tactus_time_map_get_state (map, placed->start)->gogo };

  if (strike.traits & TACTUS_TRAIT_HIT)
    self->combo++;
  else if (strike.traits & TACTUS_TRAIT_COUNTED)
    {
      strike.n_hits = MAX (tactus_note_get_count (&placed->note), 0);
      self->long_note_hits += strike.n_hits;
    }
  else
    {
      double seconds = fmax (tactus_time_map_get_time (map, placed->end) - strike.time, 0);

      strike.n_hits = tactus_roll_count_hits (seconds);
      self->long_note_hits += seconds * TACTUS_ROLL_HITS_A_SECOND;
    }

  g_array_append_val (self->strikes, strike);
}

TactusPerfectPlay *
tactus_perfect_play_new (const TactusTimeMap *map, TactusPath path)
{
  TactusPerfectPlay *self = g_new0 (TactusPerfectPlay, 1);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  self->strikes = g_array_new (FALSE, FALSE, sizeof (Strike));
  self->rules = tactus_scoring_read (map->song, map->chart_index);

  tactus_note_iter_init (&iter, map, path);
  while (tactus_note_iter_next (&iter, &placed))
    add_note (self, map, &placed);

  /* Where time runs backwards, the combo grows in the order that notes are met. */
  g_array_sort (self->strikes, tactus_number_compare);

  if (self->rules.constant == 0 && self->combo > 0)
    self->rules.constant =
        10
        * (gint64) ceil (fmax (CONSTANT_TARGET - 100 * self->long_note_hits, 0) / self->combo / 10);

  return self;
}

void
tactus_perfect_play_free (TactusPerfectPlay *self)
{
  g_array_unref (self->strikes);
  g_free (self);
}

TactusScoring
tactus_perfect_play_get_rules (const TactusPerfectPlay *self)
{
  return self->rules;
}

gint64
tactus_perfect_play_score (const TactusPerfectPlay *self, const TactusScoring *rules)
{
  TactusScore score = { *rules };

  for (guint i = 0; i < self->strikes->len; i++)
    {
      const Strike *strike = &g_array_index (self->strikes, Strike, i);
      gboolean big = (strike->traits & TACTUS_TRAIT_BIG) != 0;

      if (strike->traits & TACTUS_TRAIT_HIT)
        tactus_score_add_note (&score, TACTUS_JUDGEMENT_GOOD, big, strike->gogo);
      else if (strike->traits & TACTUS_TRAIT_COUNTED)
        tactus_score_add_balloon_hits (&score, strike->n_hits, TRUE, strike->gogo);
      else
        tactus_score_add_roll_hits (&score, strike->n_hits, big, strike->gogo);
    }

  return score.points;
}

typedef void (*Dial) (TactusScoring *rules, gint64 setting);

static void
turn_constant (TactusScoring *rules, gint64 tens)
{
  rules->constant = 10 * tens;
}

static void
turn_both (TactusScoring *rules, gint64 tens)
{
  rules->init = 10 * tens;
  rules->diff = rules->init / 4;
}

static void
turn_diff (TactusScoring *rules, gint64 diff)
{
  rules->diff = diff;
}

/* Leaves the dial at the lowest setting that reaches @target, or else at @most. */
static gint64
search (const TactusPerfectPlay *self,
        TactusScoring *rules,
        Dial turn,
        gint64 least,
        gint64 most,
        gint64 target)
{
  while (least < most)
    {
      gint64 middle = (least + most) / 2;

      turn (rules, middle);
      if (tactus_perfect_play_score (self, rules) >= target)
        most = middle;
      else
        least = middle + 1;
    }

  turn (rules, most);
  return tactus_perfect_play_score (self, rules);
}

gboolean
tactus_perfect_play_suggest (const TactusPerfectPlay *self, gint64 target, TactusScoring *rules)
{
  if (self->combo == 0 || (rules->mode == 0 && !rules->has_own_steps))
    return FALSE;
  if (rules->mode == 3)
    return search (self, rules, turn_constant, 1, MAX_TENS, target) >= target;

  search (self, rules, turn_both, 1, MAX_TENS, target);
  return search (self, rules, turn_diff, rules->init / 5, rules->diff, target) >= target;
}
