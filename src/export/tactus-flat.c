/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-flat-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "audio/tactus-schedule-private.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"

#define FULL_VELOCITY 127
#define CENTRE_PAN 64

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const TactusFlatNote *first = a;
  const TactusFlatNote *second = b;
  int order = tactus_position_compare (first->placed.start, second->placed.start);

  return order != 0 ? order : first->lane - second->lane;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const TactusFlatNote *first = a;
  const TactusFlatNote *second = b;

  return (first->time > second->time) - (first->time < second->time);
}

static GArray *
list_layers (const TactusFlat *self)
{
  const TactusSong *song = self->map->song;
  const TactusMode *mode =
      song->family == TACTUS_FAMILY_KEYS ? tactus_song_get_mode (song, self->chart) : NULL;
  GArray *layers = g_array_new (FALSE, FALSE, sizeof (TactusFlatNote));
  TactusFlatNote note = { 0 };
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, self->map, self->path);
  while (tactus_note_iter_next (&iter, &note.placed))
    {
      const TactusNote *written = &note.placed.note;

      note.time = tactus_time_map_get_time (self->map, note.placed.start);
      note.is_long = note.placed.ending != TACTUS_ENDING_NONE;
      note.end_time = note.is_long
                          ? MAX (note.time, tactus_time_map_get_time (self->map, note.placed.end))
                          : note.time;
      note.lane = mode == NULL || tactus_mode_has_lane (mode, written->lane) ? written->lane : 0;
      note.velocity = MIN (tactus_note_get_byte (written, "x_vel", FULL_VELOCITY), FULL_VELOCITY);
      note.pan = MIN (tactus_note_get_byte (written, "x_pan", CENTRE_PAN), 2 * CENTRE_PAN - 1);
      g_array_append_val (layers, note);
    }

  return layers;
}

static guint
hash_cue (gconstpointer data)
{
  const TactusCue *cue = data;

  double time = cue->time + 0.0; /* not -0 */
  guint64 bits;

  memcpy (&bits, &time, sizeof bits);

  return (guint) ((bits ^ bits >> 32) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) >> 32) + cue->sound;
}

static gboolean
equal_cues (gconstpointer a, gconstpointer b)
{
  const TactusCue *first = a;
  const TactusCue *second = b;

  return first->time == second->time && first->sound == second->sound
         && first->lane == second->lane;
}

static void
add_layer (TactusFlat *self, const TactusFlatNote *layer, const TactusCue *cue)
{
  TactusFlatNote *note = self->notes->len > 0
                             ? &g_array_index (self->notes, TactusFlatNote, self->notes->len - 1)
                             : NULL;

  if (layer->lane == TACTUS_LANE_BACKGROUND && cue == NULL)
    return;

  if (note == NULL || layer->lane == TACTUS_LANE_BACKGROUND || compare_places (note, layer) != 0)
    {
      g_array_append_vals (self->notes, layer, 1);
      note = &g_array_index (self->notes, TactusFlatNote, self->notes->len - 1);
      note->sounds = &g_array_index (self->sounds, TactusFlatSound, self->sounds->len);
    }
  else if (layer->end_time > note->end_time)
    {
      note->end_time = layer->end_time;
      note->is_long = TRUE;
      note->placed.end = layer->placed.end;
      note->placed.ending = layer->placed.ending;
    }

  if (cue != NULL)
    {
      g_array_append_vals (self->sounds,
                           &(TactusFlatSound){ .cue = cue, .note = layer->placed.note }, 1);
      note->n_sounds++;
    }
}

static void
join_layers (TactusFlat *self, GArray *layers)
{
  g_autoptr (GHashTable) unplayed = g_hash_table_new (hash_cue, equal_cues);

  for (guint i = 0; i < self->schedule->n_cues; i++)
    g_hash_table_add (unplayed, &self->schedule->cues[i]);

  g_array_sort (layers, compare_places);
  for (guint i = 0; i < layers->len; i++)
    {
      const TactusFlatNote *layer = &g_array_index (layers, TactusFlatNote, i);
      TactusCue wanted = { .time = layer->time,
                           .sound = layer->placed.note.sound,
                           .lane = (gint16) layer->lane };
      gpointer cue = NULL;

      g_hash_table_steal_extended (unplayed, &wanted, &cue, NULL);
      add_layer (self, layer, cue);
    }
}

static void
mark_retriggers (TactusFlat *self)
{
  g_autofree guint *shared = tactus_chart_number_shared_files (self->map->chart);
  g_autofree const TactusFlatSound **next_whole =
      g_new0 (const TactusFlatSound *, self->schedule->n_names);

  for (guint i = self->sounds->len; i-- > 0;)
    {
      TactusFlatSound *sound = &g_array_index (self->sounds, TactusFlatSound, i);
      const TactusCue *cue = sound->cue;
      guint file = shared[cue->sound] != 0 ? shared[cue->sound] - 1 : cue->sound;
      const TactusFlatSound *next = next_whole[file];

      if (cue->origin != cue->time)
        continue;

      sound->is_retriggered = next != NULL && next->cue->time == cue->end;
      sound->is_retriggered_alike = sound->is_retriggered && next->cue->gain == cue->gain
                                    && next->cue->pan == cue->pan
                                    && (next->is_retriggered_alike || isinf (next->cue->end));
      if (sound->is_retriggered || isinf (cue->end))
        next_whole[file] = sound;
    }
}

static gboolean
check_limits (const TactusFlat *self, GError **error)
{
  for (guint i = 0; i < self->notes->len; i++)
    {
      const TactusFlatNote *note = tactus_flat_get_note (self, i);

      if (!(self->start_time >= -TACTUS_FLAT_MAX_SECONDS
            && note->end_time <= TACTUS_FLAT_MAX_SECONDS
            && note->end_beat <= TACTUS_FLAT_MAX_BEATS))
        return tactus_fail (
            error, TACTUS_ERROR_LIMIT,
            _ ("measure %u has a note more than 24 hours or %d beats from the song’s start"),
            tactus_time_map_get_timing (self->map, note->placed.start.measure).number,
            TACTUS_FLAT_MAX_BEATS);
    }

  return TRUE;
}

TactusFlat *
tactus_flat_new (const TactusSong *song,
                 guint chart,
                 TactusPath path,
                 TactusExport *export,
                 GError **error)
{
  g_autoptr (TactusFlat) self = g_new0 (TactusFlat, 1);
  g_autoptr (GArray) layers = NULL;

  self->chart = chart;
  self->path = path;
  self->map = tactus_time_map_new (song, chart);
  self->schedule = tactus_schedule_new (self->map, path);
  self->notes = g_array_new (FALSE, FALSE, sizeof (TactusFlatNote));
  self->points = g_array_new (FALSE, FALSE, sizeof (TactusFlatPoint));
  /* It never grows past this, so notes may point into it. */
  self->sounds =
      g_array_sized_new (FALSE, FALSE, sizeof (TactusFlatSound), self->schedule->files->len + 1);

  layers = list_layers (self);
  if (song->family == TACTUS_FAMILY_KEYS)
    join_layers (self, layers);
  else
    g_array_append_vals (self->notes, layers->data, layers->len);

  mark_retriggers (self);
  tactus_flat_add_timing (self, export);
  if (self->is_straightened)
    g_array_sort (self->notes, compare_times);

  return check_limits (self, error) ? g_steal_pointer (&self) : NULL;
}

void
tactus_flat_free (TactusFlat *self)
{
  g_array_unref (self->sounds);
  g_array_unref (self->points);
  g_array_unref (self->notes);
  tactus_schedule_unref (self->schedule);
  tactus_time_map_unref (self->map);
  g_free (self);
}
