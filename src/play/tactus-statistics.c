/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-statistics.h"

#include <math.h>

#include "model/tactus-mode.h"
#include "model/tactus-note-iter.h"

static gboolean
is_layer_of (const TactusPlacedNote *placed, const TactusPlacedNote *previous)
{
  return placed->note.lane == previous->note.lane
         && tactus_position_compare (placed->start, previous->start) == 0;
}

static void
start_density (TactusDensity *self, const TactusTimeMap *map)
{
  double start = tactus_time_map_get_timing (map, 0).earliest;
  double length = fmax (tactus_time_map_get_end (map) - start, 1);

  *self = (TactusDensity){ start, ceil (length / TACTUS_MAX_DENSITY_BINS) };
  self->n_bins = (guint) fmin (ceil (length / self->bin_seconds), TACTUS_MAX_DENSITY_BINS);
}

static void
add_to_density (TactusDensity *self, double time)
{
  double place = (time - self->start) / self->bin_seconds + 1e-9;
  double *bin = &self->bins[(guint) fmin (fmax (place, 0), self->n_bins - 1)];

  *bin += 1 / self->bin_seconds;
  self->peak = MAX (self->peak, *bin);
}

static void
count_note (TactusStatistics *self,
            TactusDensity *density,
            const TactusTimeMap *map,
            const TactusPlacedNote *placed)
{
  double time = tactus_time_map_get_time (map, placed->start);
  double bpm = tactus_time_map_get_state (map, placed->start)->bpm;

  self->min_bpm = self->n_notes > 0 ? MIN (self->min_bpm, bpm) : bpm;
  self->max_bpm = self->n_notes > 0 ? MAX (self->max_bpm, bpm) : bpm;
  self->n_notes++;
  self->n_of_kind[placed->note.kind]++;
  self->n_long_notes += placed->ending != TACTUS_ENDING_NONE;

  if (tactus_note_has (&placed->note, TACTUS_TRAIT_HIT))
    {
      self->first_time = self->combo > 0 ? MIN (self->first_time, time) : time;
      self->last_time = self->combo > 0 ? MAX (self->last_time, time) : time;
      self->combo++;
      add_to_density (density, time);
    }
  else if (tactus_note_has (&placed->note, TACTUS_TRAIT_COUNTED))
    self->balloon_hits += tactus_note_get_count (&placed->note);
  else
    self->roll_seconds += MAX (tactus_time_map_get_time (map, placed->end) - time, 0);
}

TactusStatistics
tactus_statistics_count (const TactusTimeMap *map, TactusPath path)
{
  TactusDensity density;

  return tactus_statistics_survey (map, path, &density);
}

TactusStatistics
tactus_statistics_survey (const TactusTimeMap *map, TactusPath path, TactusDensity *density)
{
  const TactusMode *mode = tactus_song_get_mode (map->song, map->chart_index);
  double bpm = tactus_song_get_bpm (map->song, map->chart_index);
  TactusStatistics statistics = { .min_bpm = bpm, .max_bpm = bpm };
  TactusPlacedNote previous = { .note.lane = -1 };
  TactusPlacedNote placed;
  TactusNoteIter iter;

  start_density (density, map);
  tactus_note_iter_init (&iter, map, path);

  for (; tactus_note_iter_next (&iter, &placed); previous = placed)
    {
      gboolean is_played = mode != NULL ? tactus_mode_has_lane (mode, placed.note.lane)
                                        : placed.note.lane != TACTUS_LANE_BACKGROUND;

      if (placed.note.kind == TACTUS_NOTE_KEY && !is_played)
        statistics.n_background++;
      else if (!is_layer_of (&placed, &previous))
        count_note (&statistics, density, map, &placed);
    }

  return statistics;
}

double
tactus_statistics_get_density (const TactusStatistics *self)
{
  return self->last_time > self->first_time
             ? (self->combo - 1) / (self->last_time - self->first_time)
             : 0;
}
