/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/techmania/tactus-tech-export.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_BPM 1
#define MAX_DRIFT 0.0005 /* seconds */

/* A tie must round the same way whatever offset has left its noise in the times. */
#define TIE_BREAKER 1e-5

/* Where the pattern's own clock has got to. Each stop makes up for the rounding before it. */
typedef struct
{
  TactusTechJob *job;
  int pulse;
  double time;
  double bpm;
  double duration; /* from pulse 0 to the last note */
} Walk;

static int
round_pulses (double pulses)
{
  return (int) CLAMP (floor (pulses + 0.5 + TIE_BREAKER), -G_MAXINT32, G_MAXINT32);
}

int
tactus_tech_job_get_pulse (const TactusTechJob *self, double beat)
{
  return round_pulses ((beat - self->first_beat) * TACTUS_TECH_PULSES);
}

/* Pulse 0 goes by the measure of the first note, since moving a keys chart's music may put measures
 * before it. Returns the time of the last. */
static double
place_start (TactusTechJob *self)
{
  const TactusFlat *flat = self->flat;
  double lead = tactus_song_get_number (self->export->song, flat->chart, TACTUS_TECH_FIELD_LEAD, 0);
  double first = INFINITY, end = 0;

  for (guint i = 0; i < flat->notes->len; i++)
    if (tactus_tech_job_get_lane (self, tactus_flat_get_note (flat, i)) >= 0)
      {
        first = MIN (first, tactus_flat_get_note (flat, i)->beat);
        end = MAX (end, tactus_flat_get_note (flat, i)->end_time);
      }

  for (guint i = 0; isfinite (first) && i < flat->points->len; i++)
    {
      const TactusFlatPoint *point = tactus_flat_get_point (flat, i);

      if (point->kind == TACTUS_POINT_MEASURE && point->beat <= first + TIE_BREAKER)
        self->first_beat = point->beat;
    }

  self->first_beat -= CLAMP (round (lead), 0, self->first_beat);
  self->first_time = tactus_flat_get_time (flat, self->first_beat);

  return end;
}

/* The game's fingerprint is only known for certain up to three decimals. */
static double
fit_tempo (const Walk *walk, const TactusFlatPoint *point)
{
  double brief = round (point->bpm * 1000) / 1000;

  if (point->bpm >= LEAST_BPM)
    return fabs (brief / point->bpm - 1) * walk->duration <= MAX_DRIFT ? brief : point->bpm;

  tactus_export_lose (walk->job->export, "tempo-range", (int) walk->job->flat->chart,
                      &point->position, 1, _ ("A tempo below 1 BPM becomes 1."));
  return LEAST_BPM;
}

static void
advance (Walk *walk, int pulse)
{
  walk->time += (pulse - walk->pulse) * tactus_tech_get_pulse_seconds (walk->bpm);
  walk->pulse = pulse;
}

/* The event on @pulse, which is new unless the last one is there. */
static TactusTechEvent *
get_event (GArray *events, int pulse)
{
  if (events->len == 0 || g_array_index (events, TactusTechEvent, events->len - 1).pulse != pulse)
    g_array_append_vals (events, &(TactusTechEvent){ .pulse = pulse }, 1);

  return &g_array_index (events, TactusTechEvent, events->len - 1);
}

static void
add_tempo (Walk *walk, const TactusFlatPoint *point, int pulse)
{
  double bpm = fit_tempo (walk, point);

  advance (walk, MAX (pulse, 0));
  if (pulse <= 0)
    walk->job->pattern->bpm = bpm;
  else if (bpm != walk->bpm)
    get_event (walk->job->pattern->tempi, pulse)->value = bpm;
  walk->bpm = bpm;
}

/* A delay comes before the notes of its beat, so it is a stop one pulse earlier. */
static void
add_pause (Walk *walk, const TactusFlatPoint *point, int pulse)
{
  int at = MAX (point->kind == TACTUS_POINT_DELAY ? pulse - 1 : pulse, walk->pulse);
  double seconds = tactus_tech_get_pulse_seconds (walk->bpm);
  double end = point->time + point->value - walk->job->first_time;
  TactusTechEvent *stop;
  int length;

  advance (walk, at);
  length = round_pulses ((end - walk->time) / seconds - (pulse - at));
  if (length <= 0)
    return;

  stop = get_event (walk->job->pattern->stops, at);
  stop->value = MIN (stop->value + length, G_MAXINT32);
  walk->time += length * seconds;
}

static void
report_point (const TactusTechJob *self, const TactusFlatPoint *point)
{
  int chart = (int) self->flat->chart;

  if (point->kind == TACTUS_POINT_SCROLL)
    tactus_export_lose (self->export, "scroll", chart, &point->position, 1,
                        _ ("Changes of scroll speed are left out."));
  else if (point->kind == TACTUS_POINT_GOGO && point->value != 0)
    tactus_export_lose (self->export, "gogo", chart, &point->position, 1,
                        _ ("Go-Go Time is left out."));
  else if (point->kind == TACTUS_POINT_MEASURE && point->beat >= self->first_beat
           && fabs (point->value - 4) > TIE_BREAKER
           && fabs (point->value - self->pattern->bps) > TIE_BREAKER)
    tactus_export_lose (self->export, "measures", chart, &point->position, 1,
                        _ ("All scans are equally long, so they do not follow this measure."));
}

void
tactus_tech_job_add_timing (TactusTechJob *self)
{
  double end = place_start (self);
  Walk walk = { .job = self, .bpm = self->pattern->bpm, .duration = end - self->first_time };

  for (guint i = 0; i < self->flat->points->len; i++)
    {
      const TactusFlatPoint *point = tactus_flat_get_point (self->flat, i);
      int pulse = tactus_tech_job_get_pulse (self, point->beat);

      if (point->kind == TACTUS_POINT_TEMPO)
        add_tempo (&walk, point, pulse);
      else if ((point->kind == TACTUS_POINT_STOP && pulse >= 0)
               || (point->kind == TACTUS_POINT_DELAY && pulse > 0))
        add_pause (&walk, point, pulse);
      else
        report_point (self, point);
    }
}
