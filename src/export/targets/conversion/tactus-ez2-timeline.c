/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/conversion/tactus-ez2-timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-sorted.h"

#define SAME_SECONDS 1e-7
#define SAME_BEAT 1e-9
#define SLOWED_BEATS 0.25

typedef struct
{
  double time;
  double beat;
  double bpm;
} Tempo;

static Tempo *
get_last (const TactusEz2Timeline *self)
{
  return &g_array_index (self->tempi, Tempo, self->tempi->len - 1);
}

static double
get_time (const Tempo *tempo, double beat)
{
  return tempo->time + (beat - tempo->beat) * 60 / tempo->bpm;
}

static void
change_tempo (TactusEz2Timeline *self, double beat, double bpm)
{
  Tempo *last = get_last (self);

  if (beat < last->beat + SAME_BEAT)
    last->bpm = bpm;
  else if (bpm != last->bpm)
    g_array_append_vals (self->tempi, &(Tempo){ get_time (last, beat), beat, bpm }, 1);
}

/* Makes @beat come at @time, by slowing down from @from on. */
static void
slow_down (TactusEz2Timeline *self, double from, double beat, double time, double bpm)
{
  if (get_last (self)->beat > beat - SAME_BEAT && self->tempi->len > 1)
    g_array_set_size (self->tempi, self->tempi->len - 1);

  from = MAX (from, get_last (self)->beat);
  change_tempo (self, from, (beat - from) * 60 / (time - get_time (get_last (self), from)));
  change_tempo (self, beat, bpm);
}

/* Where the last note before @beat begins or ends. @next is the first that is not passed yet. */
static double
find_last_note (const TactusFlat *flat, double beat, guint *next)
{
  const TactusFlatNote *note;

  while (*next < flat->notes->len && tactus_flat_get_note (flat, *next)->beat < beat - SAME_BEAT)
    ++*next;
  if (*next == 0)
    return 0;

  note = tactus_flat_get_note (flat, *next - 1);

  return note->end_beat < beat - SAME_BEAT ? note->end_beat : note->beat;
}

/* Delays before the first beat only make the lead-in longer, unless a note is among them. */
static double
find_start (const TactusFlat *flat)
{
  double start = flat->start_time;

  for (guint i = 0; i < flat->points->len && tactus_flat_get_point (flat, i)->beat == 0; i++)
    if (tactus_flat_get_point (flat, i)->kind == TACTUS_POINT_DELAY)
      start = tactus_flat_get_point (flat, i)->time + tactus_flat_get_point (flat, i)->value;

  return start;
}

TactusEz2Timeline
tactus_ez2_timeline_make (const TactusFlat *flat)
{
  double start = find_start (flat);
  double earliest = flat->notes->len > 0 ? MIN (0, tactus_flat_get_note (flat, 0)->time) : 0;
  TactusEz2Timeline self = {
    .lead_in = 4 * MAX (0, ceil ((start - earliest - SAME_SECONDS) * flat->bpm / 240)),
    .tempi = g_array_new (FALSE, FALSE, sizeof (Tempo)),
  };
  guint next_note = 0;

  self.start_time = start - self.lead_in * 60 / flat->bpm;
  if (fabs (self.start_time) < SAME_SECONDS)
    self.start_time = 0;
  g_array_append_vals (self.tempi, &(Tempo){ self.start_time, 0, flat->bpm }, 1);

  for (guint i = 0; i < flat->points->len; i++)
    {
      const TactusFlatPoint *point = tactus_flat_get_point (flat, i);

      if (point->kind == TACTUS_POINT_TEMPO)
        change_tempo (&self, self.lead_in + point->beat, point->value);
      else if (point->kind == TACTUS_POINT_DELAY && point->beat > SAME_BEAT)
        slow_down (
            &self,
            self.lead_in
                + MAX (point->beat - SLOWED_BEATS, find_last_note (flat, point->beat, &next_note)),
            self.lead_in + point->beat, point->time + point->value, point->bpm);
    }

  return self;
}

void
tactus_ez2_timeline_clear (TactusEz2Timeline *self)
{
  g_array_unref (self->tempi);
}

double
tactus_ez2_timeline_place (const TactusEz2Timeline *self, double time, double hint)
{
  const Tempo *tempo = TACTUS_IN_FORCE (self->tempi, Tempo, time, time + SAME_SECONDS);

  return fabs (get_time (tempo, self->lead_in + hint) - time) < SAME_SECONDS
                 && self->lead_in + hint > tempo->beat - SAME_BEAT
             ? self->lead_in + hint
             : MAX (0, tempo->beat + (time - tempo->time) * tempo->bpm / 60);
}

static void
write_lines (const TactusEz2Timeline *self, const TactusFlat *flat, TactusKeysBuilder *builder)
{
  for (guint i = 0; 4.0 * i < MIN (self->lead_in, TACTUS_FLAT_MAX_BEATS); i++)
    tactus_keys_builder_add_line (builder, 4.0 * i);

  for (guint i = 0; i < flat->points->len; i++)
    {
      const TactusFlatPoint *point = tactus_flat_get_point (flat, i);

      if (point->kind == TACTUS_POINT_MEASURE && point->state->bar_lines)
        tactus_keys_builder_add_line (builder, self->lead_in + point->beat);
    }
}

/* Returns what changes about it, or NULL. */
static const char *
describe_change (const TactusFlatPoint *point, const char **kind)
{
  switch (point->kind)
    {
    case TACTUS_POINT_DELAY:
      *kind = "delay";
      return point->beat > 0 ? _ ("A pause becomes a moment of slow tempo, as EZ2 has no stops.")
                             : NULL;
    case TACTUS_POINT_MEASURE:
      *kind = "measure";
      return fabs (point->value - 4) > SAME_BEAT
                 ? _ ("EZ2 draws a line every four beats, whatever a measure’s length.")
                 : NULL;
    case TACTUS_POINT_SCROLL:
      *kind = "scroll";
      return point->value > 0 && point->value2 == 0
                 ? _ ("A #SCROLL changes the speed of all notes in view, not only of those after "
                      "it.")
                 : _ ("EZ2’s notes only fall, so a #SCROLL that stands still, reverses or slants "
                      "loses its direction.");
    case TACTUS_POINT_GOGO:
      *kind = "gogo";
      return point->value != 0 ? _ ("EZ2 has no Go-Go time.") : NULL;
    default:
      return NULL;
    }
}

void
tactus_ez2_timeline_write (const TactusEz2Timeline *self,
                           const TactusFlat *flat,
                           TactusKeysBuilder *builder,
                           TactusExport *export)
{
  gboolean has_odd_measure = FALSE;

  for (guint i = 0; i < self->tempi->len; i++)
    tactus_keys_builder_add_tempo (builder, g_array_index (self->tempi, Tempo, i).beat,
                                   g_array_index (self->tempi, Tempo, i).bpm);

  for (guint i = 0; i < flat->points->len; i++)
    {
      const TactusFlatPoint *point = tactus_flat_get_point (flat, i);
      double speed = hypot (point->value, point->value2);
      const char *kind = NULL;
      const char *change = describe_change (point, &kind);

      if (change != NULL)
        tactus_export_lose (export, kind, (int) flat->chart, &point->position, 1, "%s", change);
      if (point->kind == TACTUS_POINT_SCROLL)
        tactus_keys_builder_add_scroll (builder, self->lead_in + point->beat,
                                        speed > 0 ? speed : 1);
      has_odd_measure |= point->kind == TACTUS_POINT_MEASURE && change != NULL;
    }

  if (has_odd_measure)
    write_lines (self, flat, builder);
}
