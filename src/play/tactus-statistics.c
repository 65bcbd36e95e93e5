/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-statistics.h"

#include "model/tactus-mode.h"
#include "model/tactus-note-iter.h"

static gboolean
is_layer_of (const TactusPlacedNote *placed, const TactusPlacedNote *previous)
{
  return placed->note.lane == previous->note.lane
         && tactus_position_compare (placed->start, previous->start) == 0;
}

static void
count_note (TactusStatistics *self, const TactusTimeMap *map, const TactusPlacedNote *placed)
{
  double time = tactus_time_map_get_time (map, placed->start);
  double bpm = tactus_time_map_get_state (map, placed->start)->bpm;

  self->min_bpm = self->n_notes > 0 ? MIN (self->min_bpm, bpm) : bpm;
  self->max_bpm = self->n_notes > 0 ? MAX (self->max_bpm, bpm) : bpm;
  self->n_notes++;
  self->n_long_notes += placed->ending != TACTUS_ENDING_NONE;

  if (tactus_note_has (&placed->note, TACTUS_TRAIT_HIT))
    {
      self->first_time = self->combo > 0 ? MIN (self->first_time, time) : time;
      self->last_time = self->combo > 0 ? MAX (self->last_time, time) : time;
      self->combo++;
    }
  else if (tactus_note_has (&placed->note, TACTUS_TRAIT_COUNTED))
    self->balloon_hits += tactus_note_get_count (&placed->note);
  else
    self->roll_seconds += MAX (tactus_time_map_get_time (map, placed->end) - time, 0);
}

TactusStatistics
tactus_statistics_count (const TactusTimeMap *map, TactusPath path)
{
  const TactusMode *mode = tactus_song_get_mode (map->song, map->chart_index);
  double bpm = tactus_song_get_bpm (map->song, map->chart_index);
  TactusStatistics statistics = { .min_bpm = bpm, .max_bpm = bpm };
  TactusPlacedNote previous = { .note.lane = -1 };
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, path);

  for (; tactus_note_iter_next (&iter, &placed); previous = placed)
    {
      gboolean is_played = mode != NULL ? tactus_mode_has_lane (mode, placed.note.lane)
                                        : placed.note.lane != TACTUS_LANE_BACKGROUND;

      if (placed.note.kind == TACTUS_NOTE_KEY && !is_played)
        statistics.n_background++;
      else if (!is_layer_of (&placed, &previous))
        count_note (&statistics, map, &placed);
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
