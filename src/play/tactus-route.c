/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-route.h"

#include <math.h>

#include "edit/taiko/tactus-branch.h"
#include "model/tactus-number.h"
#include "model/tactus-sorted.h"
#include "play/tactus-keys-scroll.h"

#define SAME 1e-7

/* No press is further ahead of its note, at any speed of playback. */
#define EARLIEST_PRESS 1

typedef struct
{
  double measure;
  double time;
  double judging_times[TACTUS_N_PATHS]; /* by the path that leads to it */
  double latest;
  double expert;
  double master;
  int type;
  TactusPath path;
} Fork;

/* A #SECTION or a #LEVELHOLD. */
typedef struct
{
  double time;
  TactusEventKind kind;
  guint n_forks_before;
  guint paths;
} Sign;

typedef struct
{
  double since;
  guint n_notes;
  double n_goods; /* an OK is half of one */
  double roll_hits;
  double points;
} Tally;

struct _TactusRoute
{
  GArray *forks;
  GArray *signs;
  guint n_chosen;
  guint n_entered;
  guint n_signs_passed;
  TactusPath first_path;
  gboolean is_held;
  Tally tally;
};

static Fork *
get_fork (const TactusRoute *self, guint index)
{
  return &g_array_index (self->forks, Fork, index);
}

static TactusPath
get_path_after (const TactusRoute *self, guint n_forks)
{
  n_forks = MIN (n_forks, self->n_chosen);

  return n_forks > 0 ? get_fork (self, n_forks - 1)->path : self->first_path;
}

static void
add_fork (TactusRoute *self, const TactusTimeMap *map, const TactusBranch *branch)
{
  g_autofree char *type = tactus_branch_dup_type (branch);
  Fork fork = {
    .measure = branch->start,
    .time = tactus_branch_get_time (branch, map),
    .latest = INFINITY,
    .expert = branch->event->value,
    .master = branch->event->value2,
    .type = strlen (type) == 1 ? type[0] : 'p',
  };

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    fork.judging_times[path] = tactus_branch_get_judging_time (branch, map, path);

  g_array_append_val (self->forks, fork);
}

static void
read_commands (TactusRoute *self, const TactusTimeMap *map)
{
  TactusBranching branching = { TACTUS_ALL_PATHS };

  for (guint m = 0; m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        {
          const TactusEvent *event = &measure->events[i];

          tactus_branching_follow (&branching, event);
          if (event->kind == TACTUS_EVENT_BRANCH_START)
            add_fork (self, map, &(TactusBranch){ .event = event, .start = m });
          else if (event->kind == TACTUS_EVENT_SECTION || event->kind == TACTUS_EVENT_LEVEL_HOLD)
            g_array_append_vals (
                self->signs,
                &(Sign){ tactus_time_map_get_time (map, (TactusPosition){ m, event->at }),
                         event->kind, self->forks->len, branching.paths },
                1);
        }
    }

  g_array_sort (self->signs, tactus_number_compare);
}

TactusRoute *
tactus_route_new (const TactusTimeMap *map, const TactusGameSetup *setup)
{
  TactusRoute *self = g_new (TactusRoute, 1);

  *self = (TactusRoute){
    .forks = g_array_new (FALSE, FALSE, sizeof (Fork)),
    .signs = g_array_new (FALSE, FALSE, sizeof (Sign)),
    .first_path = setup->keeps_path && map->has_branches ? setup->path : TACTUS_PATH_NORMAL,
    .is_held = setup->keeps_path,
    .tally.since = -INFINITY,
  };

  if (map->has_branches)
    read_commands (self, map);

  while (self->n_chosen < self->forks->len
         && get_fork (self, self->n_chosen)->judging_times[setup->path] < setup->start - SAME)
    get_fork (self, self->n_chosen++)->path = setup->path;

  tactus_route_get_path (self, setup->start);

  return self;
}

void
tactus_route_free (TactusRoute *self)
{
  g_array_unref (self->forks);
  g_array_unref (self->signs);
  g_free (self);
}

static guint
count_forks (const TactusRoute *self, guint measure)
{
  return tactus_count_before (self->forks, measure + 0.5);
}

void
tactus_route_decide_by (TactusRoute *self, guint measure, double time)
{
  for (guint i = count_forks (self, measure); i-- > 0 && get_fork (self, i)->latest > time;)
    get_fork (self, i)->latest = time;
}

/* A note belongs to the section that it is written in, however early or late it is hit. */
void
tactus_route_count (TactusRoute *self, const TactusGameEvent *event)
{
  Tally *tally = &self->tally;
  gboolean is_drummed = event->kind == TACTUS_GAME_ROLL_HIT || event->kind == TACTUS_GAME_POP;

  if (event->note == NULL || (is_drummed ? event->time : event->note->time) < tally->since - SAME)
    return;

  tally->points += (double) event->points;
  tally->roll_hits += event->n_hits;
  if (event->kind != TACTUS_GAME_JUDGEMENT)
    return;

  tally->n_notes++;
  tally->n_goods += event->grade == TACTUS_DRUM_GOOD ? 1 : event->grade == TACTUS_DRUM_OK ? 0.5 : 0;
}

static void
start_section (TactusRoute *self, double time, const GArray *events)
{
  self->tally = (Tally){ .since = time };

  for (guint i = events->len;
       i-- > 0 && g_array_index (events, TactusGameEvent, i).time >= time - EARLIEST_PRESS;)
    tactus_route_count (self, &g_array_index (events, TactusGameEvent, i));
}

static double
get_choosing_time (const TactusRoute *self)
{
  const Fork *fork;

  if (self->n_chosen == self->forks->len)
    return INFINITY;

  fork = get_fork (self, self->n_chosen);
  return MIN (fork->judging_times[get_path_after (self, self->n_chosen)], fork->latest);
}

/* The next sign, unless a choice comes before it. */
static const Sign *
peek_sign (const TactusRoute *self)
{
  const Sign *sign;

  if (self->n_signs_passed == self->signs->len)
    return NULL;

  sign = &g_array_index (self->signs, Sign, self->n_signs_passed);
  return sign->n_forks_before <= self->n_chosen && sign->time <= get_choosing_time (self) + SAME
             ? sign
             : NULL;
}

double
tactus_route_get_next_time (const TactusRoute *self)
{
  const Sign *sign = peek_sign (self);

  return fmin (sign != NULL ? sign->time : INFINITY, get_choosing_time (self));
}

static TactusPath
choose (const Fork *fork, const Tally *tally)
{
  double accuracy = 100 * tally->n_goods / MAX (tally->n_notes, 1);
  double value = fork->type == 'r'   ? tally->roll_hits
                 : fork->type == 's' ? tally->points
                                     : accuracy;

  if (value + SAME >= fork->master)
    return TACTUS_PATH_MASTER;

  return value + SAME >= fork->expert ? TACTUS_PATH_EXPERT : TACTUS_PATH_NORMAL;
}

static void
pass_sign (TactusRoute *self, const Sign *sign, const GArray *events)
{
  self->n_signs_passed++;
  if (!(sign->paths & (1U << get_path_after (self, sign->n_forks_before))))
    return;

  if (sign->kind == TACTUS_EVENT_SECTION)
    start_section (self, sign->time, events);
  else
    self->is_held = TRUE;
}

gboolean
tactus_route_step (TactusRoute *self, const GArray *events, TactusGameEvent *choice)
{
  const Sign *sign = peek_sign (self);
  Fork *fork;

  if (sign != NULL)
    {
      pass_sign (self, sign, events);
      return FALSE;
    }

  fork = get_fork (self, self->n_chosen);
  fork->path = self->is_held ? get_path_after (self, self->n_chosen) : choose (fork, &self->tally);
  *choice = (TactusGameEvent){ TACTUS_GAME_BRANCH, get_choosing_time (self), .path = fork->path };
  self->n_chosen++;

  return TRUE;
}

TactusPath
tactus_route_get_path (TactusRoute *self, double time)
{
  while (self->n_entered < self->n_chosen && get_fork (self, self->n_entered)->time <= time + SAME)
    self->n_entered++;

  return get_path_after (self, self->n_entered);
}

TactusPath
tactus_route_get_path_at (const TactusRoute *self, guint measure)
{
  return get_path_after (self, count_forks (self, measure));
}
