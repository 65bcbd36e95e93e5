/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/osu/tactus-osu-grid.h"

#include <math.h>

#include "formats/tactus-file.h"
#include "model/tactus-number.h"
#include "model/tactus-sorted.h"

#define HAIR 1e-7

typedef struct
{
  double from; /* the earliest time that belongs to it */
  double time; /* as the chart has it */
  double beat;
  double bpm;
  double steady; /* the beats that keep that tempo */
} Section;

typedef struct
{
  TactusOsuGrid *grid;
  TactusKeysBuilder *builder;
  GArray *times; /* all that need a beat */
  guint n_passed;
  double bpm;
  double n_lines;
} Survey;

static GArray *
list_times (const TactusOsuFile *file)
{
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));

  g_array_append_vals (times, &(double){ 0 }, 1);
  for (guint i = 0; i < file->objects->len; i++)
    {
      const TactusOsuObject *object = &g_array_index (file->objects, TactusOsuObject, i);

      g_array_append_vals (times, (double[]){ object->time, object->end }, 2);
    }

  g_array_sort (times, tactus_number_compare);
  return times;
}

static double
snap_within (const TactusOsuGrid *self, const Section *section, double time)
{
  double rate = section->bpm / 60;
  double beats = tactus_snap ((time - section->time) * rate, self->tolerance.note * rate);

  return CLAMP (beats, 0, section->steady);
}

static void
set_tempo (Survey *survey, double beat, double bpm)
{
  if (bpm != survey->bpm)
    tactus_keys_builder_add_tempo (survey->builder, beat, bpm);

  survey->bpm = bpm;
}

/* Returns the section that begins at @until, which still needs its tempo. */
static Section
close_section (Survey *survey, Section *section, double until, gboolean is_lead_in)
{
  const TactusTolerance *tolerance = &survey->grid->tolerance;
  const double *times = (double *) survey->times->data;
  double rate = section->bpm / 60;
  double beats = MAX ((until - section->time) * rate, 0);
  double reach = tolerance->tempo * rate;
  Section next = { .from = until - (tolerance->note - tolerance->tempo), .steady = INFINITY };
  double last = 0, length = beats;

  for (; survey->n_passed < survey->times->len && times[survey->n_passed] < next.from;
       survey->n_passed++)
    last = snap_within (survey->grid, section, times[survey->n_passed]);

  if (tactus_snap_simply (&length, beats - reach, beats + reach) != 0 || last >= beats - HAIR)
    {
      length = section->steady = MAX (length, last);
      next.time = section->time + length / rate;
    }
  else
    {
      /* After a lead-in, the first bar is to begin with a measure. */
      gboolean fills_measures = is_lead_in && beats >= 3;

      section->steady = MAX (last, fills_measures ? 1 : floor (beats - 0.5));
      length = MAX (fills_measures ? 4 * rint (beats / 4) : rint (beats),
                    floor (section->steady * 4 + 1) / 4);
      set_tempo (survey, section->beat + section->steady,
                 section->bpm * (length - section->steady) / (beats - section->steady));
      next.time = until;
      survey->grid->n_bridges++;
    }

  next.beat = section->beat + length;
  return next;
}

static gboolean
add_lines (Survey *survey, const TactusOsuPoint *point, double first, double end, GError **error)
{
  double n_lines = ceil ((end - first - HAIR) / point->meter);

  survey->n_lines += n_lines;
  if (!tactus_check_measure_limit (survey->n_lines, error))
    return FALSE;

  for (guint i = point->effects & TACTUS_OSU_NO_LINE ? 1 : 0; i < n_lines; i++)
    tactus_keys_builder_add_line (survey->builder, first + (double) i * point->meter);

  return TRUE;
}

/* Without those that are over before @start. One that is in force there goes on to its next bar,
 * and a lead-in fills the time before the first. */
static GArray *
list_tempi (const TactusOsuFile *file, double start)
{
  GArray *tempi = g_array_copy (file->tempi);
  TactusOsuPoint *first = &g_array_index (tempi, TactusOsuPoint, 0);
  TactusOsuPoint lead_in;
  guint n_over = 0;
  double bar;

  while (n_over + 1 < tempi->len && first[n_over + 1].time <= start)
    n_over++;
  g_array_remove_range (tempi, 0, n_over);

  bar = first->meter * 60 / first->bpm;
  if (first->time < start)
    first->time += ceil ((start - first->time) / bar) * bar;
  if (tempi->len > 1)
    first->time = MIN (first->time, first[1].time);

  lead_in = (TactusOsuPoint){ .time = start, .bpm = first->bpm, .meter = 4 };
  return g_array_prepend_val (tempi, lead_in);
}

TactusOsuGrid *
tactus_osu_grid_new (const TactusOsuFile *file, TactusKeysBuilder *builder, GError **error)
{
  g_autoptr (TactusOsuGrid) self = g_new0 (TactusOsuGrid, 1);
  g_autoptr (GArray) times = list_times (file);
  g_autoptr (GArray) tempi = list_tempi (file, g_array_index (times, double, 0));
  Survey survey = { .grid = self, .builder = builder, .times = times };
  Section next = { .time = g_array_index (times, double, 0), .steady = INFINITY };

  self->start = next.time;
  self->tolerance = file->tolerance;
  self->sections = g_array_new (FALSE, FALSE, sizeof (Section));

  for (guint i = 0; i < tempi->len; i++)
    {
      const TactusOsuPoint *point = &g_array_index (tempi, TactusOsuPoint, i);
      Section section = next;

      section.bpm = point->bpm;
      set_tempo (&survey, section.beat, section.bpm);
      if (i + 1 < tempi->len)
        next = close_section (&survey, &section, point[1].time, i == 0);
      else
        next.beat += point->meter
                     + snap_within (self, &section, g_array_index (times, double, times->len - 1));

      g_array_append_val (self->sections, section);
      if (!add_lines (&survey, point, section.beat, next.beat, error))
        return NULL;
    }

  return g_steal_pointer (&self);
}

void
tactus_osu_grid_free (TactusOsuGrid *self)
{
  g_array_unref (self->sections);
  g_free (self);
}

double
tactus_osu_grid_get_beat (const TactusOsuGrid *self, double time)
{
  const Section *section = TACTUS_IN_FORCE (self->sections, Section, from, time);

  return section->beat + snap_within (self, section, time);
}
