/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-retime.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-backing.h"
#include "edit/keys/tactus-pulse-walk.h"
#include "edit/tactus-draft.h"
#include "edit/tactus-event-edit.h"
#include "edit/tactus-grid.h"
#include "model/tactus-error.h"
#include "model/tactus-pulses.h"

#define TOLERANCE 0.001
#define FINEST_SNAP 1920

typedef struct
{
  const TactusTimeMap *before;
  const TactusTimeMap *after;
  TactusDraft *draft;
  double shift; /* how much later the audio now starts */

  guint backing; /* the sound whose start is in place already */
} Retiming;

TactusPosition
tactus_retime_find_position (const TactusTimeMap *map, double time)
{
  static const guint snaps[] = { 16, 48, 192, 384, 960 };
  double part;
  guint measure = tactus_time_map_locate (map, TACTUS_PATH_NORMAL, time, &part);

  if (map->song->family == TACTUS_FAMILY_KEYS)
    return tactus_grid_snap_part (map, TACTUS_PATH_NORMAL, 4 * map->chart->resolution, measure,
                                  part);

  for (guint i = 0; i < G_N_ELEMENTS (snaps); i++)
    {
      TactusPosition position =
          tactus_grid_snap_part (map, TACTUS_PATH_NORMAL, snaps[i], measure, part);

      if (fabs (tactus_time_map_get_time (map, position) - time) <= TOLERANCE)
        return position;
    }

  return tactus_grid_snap_part (map, TACTUS_PATH_NORMAL, FINEST_SNAP, measure, part);
}

static double
get_old_time (const Retiming *self, TactusPosition position)
{
  return tactus_time_map_get_time (self->before, position) + self->shift;
}

static TactusPosition
follow (const Retiming *self, TactusPosition position)
{
  return tactus_retime_find_position (self->after, get_old_time (self, position));
}

static gboolean
follow_pulse (double *y, gpointer data)
{
  const Retiming *self = data;
  TactusPosition position;

  if (tactus_pulses_place (self->before->chart->resolution, *y, &position))
    {
      position = follow (self, position);
      *y = tactus_pulses_count (self->after->chart->resolution, position.measure, position.at);
    }

  return TRUE;
}

static gboolean
follows_the_music (const TactusEvent *event)
{
  return event->kind != TACTUS_EVENT_LAYOUT && event->kind != TACTUS_EVENT_MEASURE
         && event->kind != TACTUS_EVENT_BPM && event->kind != TACTUS_EVENT_DELAY
         && event->kind != TACTUS_EVENT_STOP;
}

static gboolean
is_backing_start (const Retiming *self, const TactusNote *note, gboolean *has_passed)
{
  if (note->kind != TACTUS_NOTE_KEY || note->sound != self->backing || *has_passed)
    return FALSE;

  return *has_passed = TRUE;
}

static void
empty_measures (const Retiming *self)
{
  gboolean has_passed = FALSE;

  for (guint m = 0; m < self->after->n_measures; m++)
    {
      GArray *notes = tactus_draft_edit_notes (self->draft, m);
      GArray *events = tactus_draft_edit_events (self->draft, m);
      guint backing = 0;

      while (backing < notes->len
             && !is_backing_start (self, &g_array_index (notes, TactusNote, backing), &has_passed))
        backing++;

      g_array_set_size (notes, MIN (backing + 1, notes->len));
      g_array_remove_range (notes, 0, backing);

      for (guint i = events->len; i-- > 0;)
        if (follows_the_music (&g_array_index (events, TactusEvent, i)))
          g_array_remove_index (events, i);
    }
}

static gboolean
put_note (const Retiming *self, TactusPosition old, TactusNote note, GError **error)
{
  double time = get_old_time (self, old);
  TactusPosition position = tactus_retime_find_position (self->after, time);

  if (time < tactus_time_map_get_timing (self->after, 0).start - TOLERANCE)
    return tactus_fail (
        error, TACTUS_ERROR_REFUSED,
        _ ("Some notes come before the new first beat, so they cannot keep their times"));

  if (note.length.num > 0)
    {
      TactusPosition end = follow (self, tactus_position_add (old, note.length));

      note.length = tactus_position_subtract (end, position);
      tactus_draft_edit_notes (self->draft, end.measure);
    }

  tactus_draft_add_note (self->draft, position, &note);

  return TRUE;
}

static void
put_events (const Retiming *self, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (self->before->chart, index);

  for (guint i = 0; i < measure->n_events; i++)
    if (follows_the_music (&measure->events[i]))
      {
        TactusEvent event = measure->events[i];

        event.order = 0;
        tactus_draft_add_event (self->draft, follow (self, (TactusPosition){ index, event.at }),
                                &event);
      }
}

TactusSong *
tactus_retime (const TactusTimeMap *before, const TactusTimeMap *after, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (after);
  Retiming self = { before, after, draft,
                    tactus_time_map_get_audio_start (after)
                        - tactus_time_map_get_audio_start (before),
                    G_MAXUINT };
  g_autoptr (TactusSong) song = NULL;
  gboolean has_passed = FALSE;
  TactusPlacedNote backing;

  if (tactus_events_find_kinds (before->chart) >= TACTUS_EVENT_BIT (TACTUS_EVENT_BRANCH_START))
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED,
                   _ ("Branches begin on bar lines, so their notes can only keep their beats"));
      return NULL;
    }

  if (tactus_time_map_find_backing (before, &backing))
    self.backing = backing.note.sound;

  empty_measures (&self);
  tactus_draft_carry_marks (draft, before->chart, follow_pulse, &self);

  for (guint m = 0; m < before->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (before->chart, m);

      put_events (&self, m);
      for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes;
           note++)
        if (!is_backing_start (&self, note, &has_passed)
            && !put_note (&self, (TactusPosition){ m, note->at }, *note, error))
          return NULL;
    }

  song = tactus_draft_finish (draft, error);
  if (song != NULL
      && tactus_chart_count_notes (tactus_song_get_chart (song, after->chart_index))
             != tactus_chart_count_notes (before->chart))
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED,
                   _ ("Some notes sound together, so they cannot keep their times"));
      return NULL;
    }

  return g_steal_pointer (&song);
}
