/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/ez/tactus-ez-private.h"
#include "model/tactus-sorted.h"

#define TICK_TOLERANCE 1e-4

void
tactus_ez_lose (const TactusEzJob *job,
                const char *kind,
                const TactusPosition *position,
                const char *message)
{
  if (job->lose != NULL)
    job->lose (kind, position, message, job->user_data);
}

#define FIND_TEMPO(self, member, value)                                                            \
  TACTUS_IN_FORCE ((self)->tempi, TactusEzTempo, member, value)

static double
get_tick_seconds (const TactusEzTiming *self, const TactusEzTempo *tempo)
{
  return 4 * 60.0 / self->ticks_per_measure / tempo->bpm;
}

static double
count_ticks (const TactusEzTiming *self, double pulses)
{
  const TactusEzTempo *tempo = FIND_TEMPO (self, pulses, pulses);

  return tempo->exact_tick + (pulses - tempo->pulses) * tempo->ticks_per_pulse;
}

guint32
tactus_ez_timing_get_tick (TactusEzTiming *self, TactusPosition position)
{
  double pulses = tactus_tick_map_count_pulses (self->map, position);
  double exact = count_ticks (self, pulses);
  double tick =
      fmax (floor (exact + 0.5 + TICK_TOLERANCE), FIND_TEMPO (self, pulses, pulses)->tick);

  self->is_too_long |= !(tick <= G_MAXUINT32);
  if (fabs (tick - exact) > TICK_TOLERANCE)
    tactus_ez_lose (self->job, "off-grid", &position,
                    _ ("What lies between two of EZ2’s ticks moves to the nearer one."));

  return (guint32) fmin (tick, G_MAXUINT32);
}

static double
get_usual_pace (const TactusEzTiming *self)
{
  return self->ticks_per_measure
         / (4.0 * tactus_song_get_chart (self->job->song, self->job->chart)->resolution);
}

/* A stretch that is too fast for the game gets fewer ticks, and so lasts as long. */
static TactusEzTempo
make_tempo (const TactusEzTiming *self, double bpm, double most, TactusPosition position)
{
  if ((float) bpm <= most)
    return (TactusEzTempo){ .bpm = (float) bpm, .ticks_per_pulse = get_usual_pace (self) };

  tactus_ez_lose (
      self->job, "tempo-limit", &position,
      _ ("A tempo above 1000 BPM becomes 1000, and its notes move closer to keep their times."));

  return (TactusEzTempo){ .bpm = TACTUS_EZ_MOST_BPM,
                          .ticks_per_pulse = get_usual_pace (self) * TACTUS_EZ_MOST_BPM / bpm };
}

static void
add_tempo (TactusEzTiming *self, TactusPosition position, double bpm)
{
  TactusEzTempo last = g_array_index (self->tempi, TactusEzTempo, self->tempi->len - 1);
  TactusEzTempo tempo = make_tempo (self, bpm, TACTUS_EZ_MOST_BPM, position);
  double exact, shift;

  tempo.pulses = tactus_tick_map_count_pulses (self->map, position);
  tempo.tick = tactus_ez_timing_get_tick (self, position);
  exact = count_ticks (self, tempo.pulses);
  if (fabs (exact - tempo.tick) <= TICK_TOLERANCE)
    exact = tempo.tick;
  else if (tempo.bpm > 2 * last.bpm) /* a long tick too many could not be made up for */
    tempo.tick = fmin (fmax (floor (exact), last.tick), tempo.tick);

  /* What rounding has gained or lost is given back in whole ticks, so that it cannot add up. */
  tempo.exact_tick = last.ticks_per_pulse == get_usual_pace (self) ? exact : tempo.tick;
  tempo.lead = last.lead + (exact - tempo.tick) * get_tick_seconds (self, &last)
               - (tempo.exact_tick - tempo.tick) * get_tick_seconds (self, &tempo);
  shift = round (tempo.lead / get_tick_seconds (self, &tempo));
  tempo.exact_tick += shift;
  tempo.lead -= shift * get_tick_seconds (self, &tempo);
  tempo.seconds = last.seconds + (tempo.tick - last.tick) * get_tick_seconds (self, &last);
  g_array_append_val (self->tempi, tempo);
}

static void
follow_event (TactusEzTiming *self, const TactusEvent *event, TactusPosition position)
{
  if (event->kind == TACTUS_EVENT_STOP && event->value > 0)
    tactus_ez_lose (self->job, "stops", &position,
                    _ ("EZ2 has no stops. Each becomes a gap: the timing is the same, but the "
                       "notes keep scrolling."));
  else if (event->kind == TACTUS_EVENT_BPM && event->value >= 0
           && (float) MIN (event->value, 1) > 0)
    add_tempo (self, position, MIN (event->value, G_MAXFLOAT));
  else if (event->kind == TACTUS_EVENT_BPM)
    tactus_ez_lose (self->job, "bad-tempo", &position,
                    _ ("A tempo that is not above 0 is left out."));
}

/* A header's own tempo may be any that is above 0. */
static double
get_first_bpm (const TactusEzJob *job, double *most)
{
  g_autoptr (GVariant) head =
      job->restores ? tactus_ez_dup_head (tactus_song_get_chart (job->song, job->chart)) : NULL;
  double bpm = tactus_song_get_number (job->song, job->chart, "init_bpm", 0);

  *most = bpm == tactus_members_get_number (head, "bpm") ? G_MAXFLOAT : TACTUS_EZ_MOST_BPM;

  return CLAMP (bpm > 0 ? bpm : fabs (tactus_song_get_bpm (job->song, job->chart)), FLT_TRUE_MIN,
                G_MAXFLOAT);
}

void
tactus_ez_timing_init (TactusEzTiming *self, const TactusEzJob *job, guint ticks_per_measure)
{
  const TactusChart *chart = tactus_song_get_chart (job->song, job->chart);
  double most, bpm = get_first_bpm (job, &most);
  TactusEzTempo first;

  *self = (TactusEzTiming){ .job = job,
                            .map = tactus_tick_map_new (chart),
                            .ticks_per_measure = ticks_per_measure,
                            .tempi = g_array_new (FALSE, FALSE, sizeof (TactusEzTempo)) };
  first = make_tempo (self, bpm, most, TACTUS_POSITION (0, 0, 1));
  g_array_append_val (self->tempi, first);

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        follow_event (self, &measure->events[i], (TactusPosition){ m, measure->events[i].at });
    }
}

void
tactus_ez_timing_clear (TactusEzTiming *self)
{
  tactus_tick_map_free (self->map);
  g_array_unref (self->tempi);
}

guint32
tactus_ez_timing_wait (const TactusEzTiming *self, guint32 tick, double seconds)
{
  const TactusEzTempo *from = FIND_TEMPO (self, tick, tick);
  double time = from->seconds + (tick - from->tick) * get_tick_seconds (self, from) + seconds;
  const TactusEzTempo *to = FIND_TEMPO (self, seconds, time);
  double end =
      ceil (to->tick + (time - to->seconds) / get_tick_seconds (self, to) - TICK_TOLERANCE);

  return (guint32) fmin (fmax (end, tick), G_MAXUINT32);
}

TactusEzRecord
tactus_ez_timing_make_tempo (const TactusEzTiming *self, guint32 tick)
{
  TactusEzRecord record = { .tick = tick, .type = TACTUS_EZ_TEMPO };

  tactus_le_set_float (record.data, FIND_TEMPO (self, tick, tick)->bpm);

  return record;
}
