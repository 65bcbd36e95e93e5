/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-channels.h"

#include <math.h>

#include "audio/tactus-schedule-compare.h"
#include "audio/tactus-schedule-private.h"
#include "model/tactus-mode.h"
#include "model/tactus-sorted.h"

#define SLICE(slices, i) (&g_array_index (slices, TactusSlice, i))

/* The channels that name one file. Nothing outside a part bears on how it sounds. */
typedef struct
{
  GArray *slices;           /* NULL for none */
  TactusSchedule *schedule; /* made when needed */
  GArray *incoming;         /* while following: its slices in the measures that changed */
} Part;

struct TactusChannels
{
  TactusTimeMap *map;
  const TactusMode *mode;
  guint *files;
  Part *parts; /* at the first of their sounds; a last one stays empty */
  guint n_sounds;
};

typedef struct
{
  guint sound;
  double time;
} Difference;

static GArray *
slices_new (guint room)
{
  return g_array_sized_new (FALSE, FALSE, sizeof (TactusSlice), room);
}

static void
clear (TactusChannels *self)
{
  for (guint i = 0; self->parts != NULL && i <= self->n_sounds; i++)
    {
      g_clear_pointer (&self->parts[i].slices, g_array_unref);
      g_clear_pointer (&self->parts[i].schedule, tactus_schedule_unref);
    }

  g_clear_pointer (&self->map, tactus_time_map_unref);
  g_clear_pointer (&self->files, g_free);
  g_clear_pointer (&self->parts, g_free);
}

TactusChannels *
tactus_channels_new (void)
{
  return g_new0 (TactusChannels, 1);
}

void
tactus_channels_free (TactusChannels *self)
{
  clear (self);
  g_free (self);
}

static Part *
get_part (TactusChannels *self, guint sound)
{
  sound = MIN (sound, self->n_sounds);

  return &self->parts[self->files[sound] != 0 ? self->files[sound] - 1 : sound];
}

static const TactusSchedule *
get_schedule (TactusChannels *self, Part *part)
{
  if (part->schedule == NULL)
    {
      GArray *cues = g_array_new (FALSE, FALSE, sizeof (TactusCue));
      gboolean is_shared = self->mode != NULL && self->files[part - self->parts] != 0;

      if (part->slices != NULL)
        tactus_slices_to_cues (part->slices, is_shared ? self->files : NULL, cues);
      part->schedule = tactus_schedule_new_take (cues, g_new0 (char *, 1));
    }

  return part->schedule;
}

const TactusSchedule *
tactus_channels_get_schedule (TactusChannels *self, guint sound)
{
  return get_schedule (self, get_part (self, sound));
}

static gboolean
is_before_measure (gconstpointer slice, gconstpointer measure)
{
  return ((const TactusSlice *) slice)->position.measure < *(const guint *) measure;
}

/* The index of the first slice in or after @measure. */
static guint
find_measure (const GArray *slices, guint measure)
{
  return tactus_array_bisect (slices, is_before_measure, &measure);
}

static gboolean
are_equal (const TactusSlice *a, const TactusSlice *b, guint n_slices)
{
  for (; n_slices > 0; n_slices--, a++, b++)
    if (a->position.measure != b->position.measure || a->cue.time != b->cue.time
        || a->cue.origin != b->cue.origin || a->cue.sound != b->cue.sound
        || a->cue.gain != b->cue.gain || a->cue.pan != b->cue.pan || a->cue.lane != b->cue.lane)
      return FALSE;

  return TRUE;
}

static void
keep_first_difference (Difference *first, const TactusSchedule *a, const TactusSchedule *b)
{
  Difference found = { 0 };

  if (tactus_schedule_find_difference (a, b, &found.sound, &found.time)
      && (found.time < first->time || (found.time == first->time && found.sound < first->sound)))
    *first = found;
}

static void
take_incoming (TactusChannels *self, Part *part, guint first, guint end, Difference *difference)
{
  g_autoptr (GArray) incoming = g_steal_pointer (&part->incoming);
  g_autoptr (TactusSchedule) before = NULL;
  guint from, n_old;

  if (part->slices == NULL)
    part->slices = slices_new (incoming->len);

  from = find_measure (part->slices, first);
  n_old = find_measure (part->slices, end) - from;
  if (n_old == incoming->len
      && (n_old == 0 || are_equal (SLICE (part->slices, from), SLICE (incoming, 0), n_old)))
    return;

  if (difference != NULL)
    get_schedule (self, part);
  before = g_steal_pointer (&part->schedule);

  g_array_remove_range (part->slices, from, n_old);
  g_array_insert_vals (part->slices, from, incoming->data, incoming->len);

  if (difference != NULL)
    keep_first_difference (difference, before, get_schedule (self, part));
}

static GArray *
touch (TactusChannels *self, guint sound, GPtrArray *touched)
{
  Part *part = get_part (self, sound);

  if (part->incoming == NULL)
    {
      part->incoming = slices_new (0);
      g_ptr_array_add (touched, part);
    }

  return part->incoming;
}

static void
read_measures (TactusChannels *self,
               const TactusTimeMap *map,
               guint first,
               guint end,
               Difference *difference)
{
  g_autoptr (GArray) slices = tactus_slices_read (map, TACTUS_PATH_NORMAL, first, end);
  g_autoptr (GPtrArray) touched = g_ptr_array_new ();

  for (guint i = 0; i < slices->len; i++)
    g_array_append_vals (touch (self, SLICE (slices, i)->cue.sound, touched), SLICE (slices, i), 1);

  /* A sound may have lost all its notes there. */
  for (guint m = first; self->map != NULL && m < end; m++)
    {
      const TactusMeasure *old = tactus_chart_get_measure (self->map->chart, m);

      for (guint i = 0; i < old->n_notes; i++)
        touch (self, old->notes[i].sound, touched);
    }

  for (guint i = 0; i < touched->len; i++)
    take_incoming (self, touched->pdata[i], first, end, difference);

  g_clear_pointer (&self->map, tactus_time_map_unref);
  self->map = tactus_time_map_ref (map);
}

/* With the same events, a measure that begins and ends on time came in at the same tempo. */
static gboolean
is_unchanged (const TactusTimeMap *a, const TactusTimeMap *b, guint measure)
{
  TactusMeasureTiming in_a = tactus_time_map_get_timing (a, measure);
  TactusMeasureTiming in_b = tactus_time_map_get_timing (b, measure);

  return tactus_chart_get_measure (a->chart, measure)
             == tactus_chart_get_measure (b->chart, measure)
         && in_a.start == in_b.start && in_a.end == in_b.end;
}

static void
read_changes (TactusChannels *self, const TactusTimeMap *map, Difference *difference)
{
  guint first = 0;
  guint end = MAX (self->map->n_measures, map->n_measures);

  while (first < end && is_unchanged (self->map, map, first))
    first++;
  while (end > first && is_unchanged (self->map, map, end - 1))
    end--;

  read_measures (self, map, first, end, difference);
}

static gboolean
has_same_parts (TactusChannels *self, const TactusTimeMap *map)
{
  return self->map != NULL && self->map->chart->sounds == map->chart->sounds
         && self->map->chart->resolution == map->chart->resolution
         && self->mode == tactus_song_get_mode (map->song, map->chart_index);
}

static void
read_all (TactusChannels *self, const TactusTimeMap *map)
{
  clear (self);
  self->mode = tactus_song_get_mode (map->song, map->chart_index);
  self->n_sounds = map->chart->sounds->len;
  self->files = tactus_chart_number_shared_files (map->chart);
  self->parts = g_new0 (Part, self->n_sounds + 1);
  read_measures (self, map, 0, map->n_measures, NULL);
}

void
tactus_channels_follow (TactusChannels *self, const TactusTimeMap *map)
{
  if (self->map == map)
    return;

  if (has_same_parts (self, map))
    read_changes (self, map, NULL);
  else
    read_all (self, map);
}

gboolean
tactus_channels_find_difference (TactusChannels *self,
                                 const TactusTimeMap *map,
                                 guint *sound,
                                 double *time)
{
  Difference difference = { 0, INFINITY };

  g_return_val_if_fail (self->map != NULL, FALSE);

  if (has_same_parts (self, map))
    read_changes (self, map, &difference);
  else
    {
      g_autoptr (TactusSchedule) before = tactus_schedule_new (self->map, TACTUS_PATH_NORMAL);
      g_autoptr (TactusSchedule) after = tactus_schedule_new (map, TACTUS_PATH_NORMAL);

      keep_first_difference (&difference, before, after);
      read_all (self, map);
    }

  *sound = difference.sound;
  *time = difference.time;

  return difference.time < INFINITY;
}
