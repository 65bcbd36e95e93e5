/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-grid.h"
#include "ui/tactus-accessibility.h"
#include "ui/workspace/tactus-workspace-private.h"

#define PAGE_MARGIN 0.05
#define PLAYHEAD_PLACE 0.25
#define RECORDING_PLAYHEAD_PLACE 0.6
#define RUN_OUT_SECONDS 1
#define SOUND_AUDITION_SECONDS 4
#define AUDITION_SECONDS 1.5

void
tactus_workspace_seek (TactusWorkspace *self, double time)
{
  time = tactus_listening_confine (self->listening, MAX (time, self->viewport.earliest));
  self->play_start = self->playhead = time;
  self->count_in = (TactusCountIn){ 0 };
  tactus_player_play (self->player, time);
  tactus_viewport_reveal (&self->viewport, time);
  tactus_workspace_announce (self, TACTUS_CHANGE_PLAYING);
}

void
tactus_workspace_play (TactusWorkspace *self)
{
  tactus_workspace_seek (self, tactus_workspace_get_cursor_time (self));
}

TactusCountIn
tactus_workspace_count_in (TactusWorkspace *self, TactusPosition position, const GArray *hits)
{
  self->count_in = tactus_count_in_plan (self->state->map, position,
                                         tactus_listening_get_speed (self->listening));
  self->play_start = self->count_in.end;
  self->playhead = self->count_in.start;
  tactus_player_count_in (self->player, &self->count_in, hits);
  tactus_viewport_reveal (&self->viewport, self->play_start);
  tactus_workspace_announce (self, TACTUS_CHANGE_PLAYING);

  return self->count_in;
}

void
tactus_workspace_replay (TactusWorkspace *self)
{
  tactus_workspace_seek (self, self->play_start);
}

void
tactus_workspace_stop (TactusWorkspace *self)
{
  if (!tactus_workspace_is_playing (self))
    return;

  if (self->count_in.n_beats > 0)
    self->playhead = MAX (self->playhead, self->count_in.end);

  tactus_player_stop (self->player);
  tactus_editor_set_cursor (self->editor, tactus_grid_snap (self->state->map, self->state->path,
                                                            self->state->snap, self->playhead));
  tactus_workspace_announce (self, TACTUS_CHANGE_PLAYING);
}

gboolean
tactus_workspace_is_playing (TactusWorkspace *self)
{
  return tactus_player_get_playing (self->player);
}

static gboolean
shows_whole_loop (TactusWorkspace *self)
{
  double start, end;

  return tactus_listening_get_loop (self->listening, &start, &end) && start >= self->viewport.start
         && end <= tactus_viewport_get_end (&self->viewport);
}

/* The view stands still until the playhead nears its end. */
static void
turn_page (TactusWorkspace *self, double pixel)
{
  if (pixel > self->viewport.length * (1 - PAGE_MARGIN))
    tactus_viewport_place (&self->viewport, self->playhead, self->viewport.length * PAGE_MARGIN);
}

/* The view scrolls once the playhead has come a quarter of the way across. From further on, it
 * catches up gently. */
static void
follow_playhead (TactusWorkspace *self, double previous)
{
  TactusViewport *viewport = &self->viewport;
  double place =
      viewport->length * (self->is_recording ? RECORDING_PLAYHEAD_PLACE : PLAYHEAD_PLACE);
  double was = tactus_viewport_to_pixel (viewport, previous);
  double pixel = tactus_viewport_to_pixel (viewport, self->playhead);

  if (tactus_editor_is_in_gesture (self->editor) || shows_whole_loop (self)
      || viewport->length >= (viewport->latest - viewport->earliest) * viewport->zoom)
    return;

  if (pixel < 0 || pixel > viewport->length)
    tactus_viewport_place (viewport, self->playhead, place);
  else if (tactus_prefers_less_motion ())
    turn_page (self, pixel);
  else if (pixel > place)
    tactus_viewport_place (viewport, self->playhead, place + MAX (was - place - 1, 0) * 0.92);
}

void
tactus_workspace_tick (TactusWorkspace *self)
{
  double previous = self->playhead;

  self->playhead = tactus_player_get_time (self->player);
  if (self->playhead >= self->count_in.end)
    self->count_in.n_beats = 0;

  follow_playhead (self, previous);
  tactus_workspace_announce (self, TACTUS_CHANGE_PLAYHEAD);

  if (self->playhead > self->viewport.latest + RUN_OUT_SECONDS
      && !tactus_listening_get_loop (self->listening, NULL, NULL))
    tactus_workspace_stop (self);
}

double
tactus_workspace_get_time (TactusWorkspace *self)
{
  return tactus_workspace_is_playing (self) ? self->playhead
                                            : tactus_workspace_get_cursor_time (self);
}

void
tactus_workspace_audition_sound (TactusWorkspace *self, const char *name)
{
  tactus_player_audition_slice (self->player, name, 0, SOUND_AUDITION_SECONDS);
}

void
tactus_workspace_audition (TactusWorkspace *self, const TactusPlacedNote *placed)
{
  const TactusCue *slice = NULL;

  if (tactus_workspace_is_playing (self))
    return;

  if (placed->note.kind != TACTUS_NOTE_KEY)
    {
      tactus_player_audition_hit (self->player, tactus_hit_sound_for_note (&placed->note));
      return;
    }

  if (self->schedule != NULL && placed->note.continues)
    slice = tactus_schedule_find_slice (self->schedule, placed->note.sound,
                                        tactus_time_map_get_time (self->state->map, placed->start));

  tactus_player_audition_slice (
      self->player, tactus_chart_get_sound_name (self->state->map->chart, placed->note.sound),
      slice != NULL ? slice->time - slice->origin : 0,
      slice != NULL ? MIN (slice->end - slice->time, AUDITION_SECONDS) : AUDITION_SECONDS);
}
