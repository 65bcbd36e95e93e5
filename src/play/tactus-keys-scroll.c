/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-keys-scroll.h"

#include <math.h>

#include "model/tactus-marks.h"
#include "model/tactus-number.h"
#include "model/tactus-sorted.h"

#define FRAMES_PER_SECOND 60
#define GAP_LEFT_EACH_FRAME 0.9
#define MAX_RATE 1e6

typedef struct
{
  double time;
  double tick;
  double bpm;
} Tempo;

typedef struct
{
  double time;
  double target;
  double rate; /* in force at the time */
} Chase;

struct _TactusKeysScroll
{
  GArray *tempi;
  GArray *chases;
};

static double
count_ticks (const Tempo *tempo, double time)
{
  return tempo->tick + (time - tempo->time) * tempo->bpm * TACTUS_EZ2_TICKS_PER_BEAT / 60;
}

static double
follow (const Chase *chase, double time)
{
  double gap_left = pow (GAP_LEFT_EACH_FRAME, (time - chase->time) * FRAMES_PER_SECOND);

  return chase->target + (chase->rate - chase->target) * gap_left;
}

static void
add_tempo (GArray *tempi, const TactusTimeMap *map, TactusPosition position)
{
  Tempo tempo = { .time = tactus_time_map_get_time (map, position),
                  .bpm = tactus_time_map_get_state (map, position)->bpm };

  if (tempi->len > 0)
    tempo.tick = count_ticks (&g_array_index (tempi, Tempo, tempi->len - 1), tempo.time);

  g_array_append_val (tempi, tempo);
}

static void
add_chase (GArray *chases, const TactusTimeMap *map, TactusPosition position, double rate)
{
  Chase chase = { .time = tactus_time_map_get_time (map, position),
                  .target = MIN (rate, MAX_RATE) };

  if (rate > 0)
    g_array_append_val (chases, chase);
}

static void
add_old_chases (GArray *chases, const TactusTimeMap *map)
{
  g_autoptr (GArray) scrolls = tactus_chart_list_old_scrolls (map->chart);

  for (guint i = 0; i < scrolls->len; i++)
    {
      const TactusOldScroll *scroll = &g_array_index (scrolls, TactusOldScroll, i);

      add_chase (chases, map, scroll->position, scroll->rate);
    }
}

static void
link_chases (GArray *chases)
{
  g_array_sort (chases, tactus_number_compare);

  for (guint i = 0; i < chases->len; i++)
    {
      Chase *chase = &g_array_index (chases, Chase, i);

      chase->rate = i > 0 ? follow (chase - 1, chase->time) : 1;
    }
}

TactusKeysScroll *
tactus_keys_scroll_new (const TactusTimeMap *map)
{
  TactusKeysScroll *self = g_new (TactusKeysScroll, 1);

  self->tempi = g_array_new (FALSE, FALSE, sizeof (Tempo));
  self->chases = g_array_new (FALSE, FALSE, sizeof (Chase));
  add_tempo (self->tempi, map, TACTUS_POSITION (0, 0, 1));

  for (guint m = 0; m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        {
          const TactusEvent *event = &measure->events[i];

          if (event->kind == TACTUS_EVENT_BPM)
            add_tempo (self->tempi, map, (TactusPosition){ m, event->at });
          else if (event->kind == TACTUS_EVENT_SCROLL)
            add_chase (self->chases, map, (TactusPosition){ m, event->at }, event->value);
        }
    }

  add_old_chases (self->chases, map);
  link_chases (self->chases);

  return self;
}

void
tactus_keys_scroll_free (TactusKeysScroll *self)
{
  g_array_unref (self->tempi);
  g_array_unref (self->chases);
  g_free (self);
}

double
tactus_keys_scroll_get_tick (const TactusKeysScroll *self, double time)
{
  guint n_before = tactus_count_before (self->tempi, time);

  return count_ticks (&g_array_index (self->tempi, Tempo, MAX (n_before, 1) - 1), time);
}

double
tactus_keys_scroll_get_time (const TactusKeysScroll *self, double tick)
{
  const Tempo *tempo = TACTUS_IN_FORCE (self->tempi, Tempo, tick, tick);

  return tempo->time + (tick - tempo->tick) * 60 / (tempo->bpm * TACTUS_EZ2_TICKS_PER_BEAT);
}

double
tactus_keys_scroll_get_rate (const TactusKeysScroll *self, double time)
{
  guint n_before = tactus_count_before (self->chases, time);

  return n_before > 0 ? follow (&g_array_index (self->chases, Chase, n_before - 1), time) : 1;
}
