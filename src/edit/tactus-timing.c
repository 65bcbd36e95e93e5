/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-timing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-event-edit.h"
#include "edit/tactus-event-types.h"
#include "edit/tactus-field-edit.h"
#include "edit/tactus-grid.h"
#include "edit/tactus-retime.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"
#include "model/tactus-number.h"

#define MIN_BPM 1
#define PARTS_OF_A_BEAT 12

static gboolean
check_time (double seconds, GError **error)
{
  return fabs (seconds) <= TACTUS_MAX_AUDIO_SECONDS
         || tactus_fail (error, TACTUS_ERROR_INVALID, _ ("That is longer than any song"));
}

static gboolean
check_bpm (double bpm, GError **error)
{
  return (bpm >= MIN_BPM && bpm <= TACTUS_SYNC_MAX_BPM)
         || tactus_fail (error, TACTUS_ERROR_INVALID, _ ("The tempo must be from %d to %d BPM"),
                         MIN_BPM, TACTUS_SYNC_MAX_BPM);
}

static double
round_finely (double value)
{
  return round (value * 10000) / 10000;
}

TactusSong *
tactus_song_shift_audio (const TactusTimeMap *map, double seconds, GError **error)
{
  g_autoptr (TactusSong) song = NULL;

  if (!check_time (seconds, error))
    return NULL;

  if (map->song->family == TACTUS_FAMILY_KEYS)
    return tactus_song_shift_backing (map, seconds, error);

  song = tactus_song_copy (map->song);

  return tactus_song_set_number (
             song, map->chart_index, "OFFSET",
             round_finely (tactus_song_get_offset (song, map->chart_index) + seconds), error)
             ? g_steal_pointer (&song)
             : NULL;
}

static TactusEvent
new_tempo_event (TactusFamily family, double bpm)
{
  return tactus_event_from_state (family, TACTUS_EVENT_BPM, &(TactusState){ .bpm = bpm });
}

static void
remove_timing_events (TactusDraft *draft)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);

  for (guint m = 0; m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (guint i = measure->n_events; i-- > 0;)
        if (measure->events[i].kind == TACTUS_EVENT_BPM
            || measure->events[i].kind == TACTUS_EVENT_DELAY
            || measure->events[i].kind == TACTUS_EVENT_STOP)
          tactus_draft_remove_event (draft, m, i);
    }
}

/* Changes fall on simple parts of a beat, so each tempo is adjusted to reach the next point on
 * time. Returns the beats from each point to the next, in whole notes. */
static GArray *
plan_tempos (const TactusTempoPoint *points, guint n_points, double *bpms)
{
  GArray *distances = g_array_new (FALSE, FALSE, sizeof (TactusFraction));
  double time = points[0].time;

  for (guint i = 0; i + 1 < n_points; i++)
    {
      double seconds = MAX (points[i + 1].time - time, TACTUS_SYNC_TOLERANCE);
      double exact = seconds * points[i].bpm / 60;
      double parts = fabs (exact - round (exact)) < 0.1 ? round (exact) * PARTS_OF_A_BEAT
                                                        : round (exact * PARTS_OF_A_BEAT);
      TactusFraction distance =
          tactus_fraction_new ((gint64) MAX (parts, 1), (gint64) 4 * PARTS_OF_A_BEAT);
      double beats = 4 * tactus_fraction_to_double (distance);

      bpms[i] = fabs (beats * 60 / points[i].bpm - seconds) <= TACTUS_SYNC_TOLERANCE
                    ? points[i].bpm
                    : round_finely (beats * 60 / seconds);
      time += beats * 60 / bpms[i];
      g_array_append_val (distances, distance);
    }

  bpms[n_points - 1] = points[n_points - 1].bpm;

  return distances;
}

static void
add_tempo_changes (TactusDraft *draft, const GArray *distances, const double *bpms)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  TactusPosition positions[TACTUS_N_PATHS];

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    positions[path] = TACTUS_POSITION (tactus_time_map_next (map, path, 0), 0, 1);

  for (guint i = 0; i < distances->len; i++)
    for (guint path = 0; path < TACTUS_N_PATHS; path++)
      {
        g_auto (TactusEvent) event = new_tempo_event (map->song->family, bpms[i + 1]);

        tactus_grid_shift (map, path, &positions[path],
                           g_array_index (distances, TactusFraction, i));
        if (path == 0 || tactus_position_compare (positions[path], positions[path - 1]) != 0)
          tactus_draft_add_event (draft, positions[path], &event);
      }
}

static TactusSong *
set_chart_grid (const TactusTimeMap *map,
                const TactusTempoPoint *points,
                guint n_points,
                GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  TactusSong *edited = tactus_draft_get_song (draft);
  g_autofree double *bpms = g_new0 (double, n_points);
  g_autoptr (GArray) distances = plan_tempos (points, n_points, bpms);
  gboolean is_taiko = edited->family == TACTUS_FAMILY_TAIKO;
  g_autoptr (TactusTimeMap) regridded = NULL;
  g_autoptr (TactusSong) song = NULL;

  remove_timing_events (draft);
  add_tempo_changes (draft, distances, bpms);

  if (!tactus_song_set_number (edited, map->chart_index, tactus_families[edited->family].bpm_field,
                               bpms[0], error)
      || (is_taiko
          && !tactus_song_set_number (edited, map->chart_index, "OFFSET",
                                      round_finely (-points[0].time), error))
      || (song = tactus_draft_finish (draft, error)) == NULL)
    return NULL;

  if (is_taiko)
    return g_steal_pointer (&song);

  regridded = tactus_time_map_new (song, map->chart_index);

  return tactus_song_start_backing_at (regridded, -points[0].time, error);
}

static gboolean
check_grid (const TactusTimeMap *map,
            const TactusTempoPoint *points,
            guint n_points,
            GError **error)
{
  for (guint i = 0; i < n_points; i++)
    {
      if (!check_time (points[i].time, error) || !check_bpm (points[i].bpm, error))
        return FALSE;
      if (i > 0 && points[i].time <= points[i - 1].time)
        return tactus_fail (error, TACTUS_ERROR_INVALID,
                            _ ("Each tempo must start after the one before"));
    }

  return map->dan_songs->len == 0
         || tactus_fail (error, TACTUS_ERROR_REFUSED,
                         _ ("A Dan course has several songs, so one grid cannot fit it"));
}

static gboolean
shares_audio (const TactusTimeMap *map, const TactusTimeMap *other)
{
  return other->chart_index == map->chart_index
         || (map->song->family == TACTUS_FAMILY_TAIKO && other->dan_songs->len == 0
             && g_strcmp0 (tactus_song_get_text (map->song, map->chart_index, "WAVE"),
                           tactus_song_get_text (map->song, other->chart_index, "WAVE"))
                    == 0);
}

TactusSong *
tactus_song_set_grid (const TactusTimeMap *map,
                      const TactusTempoPoint *points,
                      guint n_points,
                      gboolean keep_times,
                      GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_ref (map->song);

  g_return_val_if_fail (n_points > 0, NULL);

  if (!check_grid (map, points, n_points, error))
    return NULL;

  for (guint chart = 0; song != NULL && chart < map->song->charts->len; chart++)
    {
      g_autoptr (TactusTimeMap) before = tactus_time_map_new (map->song, chart);
      g_autoptr (TactusTimeMap) current = NULL;

      if (!shares_audio (map, before))
        continue;

      current = tactus_time_map_new (song, chart);
      tactus_song_unref (song);
      song = set_chart_grid (current, points, n_points, error);

      if (song != NULL && keep_times)
        {
          g_autoptr (TactusTimeMap) after = tactus_time_map_new (song, chart);

          tactus_song_unref (song);
          song = tactus_retime (before, after, error);
        }
    }

  return g_steal_pointer (&song);
}

static gboolean
is_blank (const TactusChart *chart)
{
  return tactus_chart_count_notes (chart) == 0
         && !(tactus_events_find_kinds (chart) & TACTUS_EVENT_BIT (TACTUS_EVENT_MEASURE));
}

gboolean
tactus_time_map_is_open_to_metre (const TactusTimeMap *map)
{
  return map->song->family == TACTUS_FAMILY_TAIKO && map->dan_songs->len == 0
         && is_blank (map->chart);
}

TactusSong *
tactus_song_set_metre (const TactusTimeMap *map, guint beats_per_bar, GError **error)
{
  g_auto (TactusEvent) event =
      tactus_event_from_state (map->song->family, TACTUS_EVENT_MEASURE,
                               &(TactusState){ .numerator = beats_per_bar, .denominator = 4 });
  TactusSong *song = tactus_song_ref (map->song);

  for (guint chart = 0; song != NULL && chart < map->song->charts->len; chart++)
    {
      g_autoptr (TactusTimeMap) current = tactus_time_map_new (song, chart);
      g_autoptr (TactusDraft) draft = tactus_draft_new (current);

      if (!shares_audio (map, current) || !tactus_time_map_is_open_to_metre (current))
        continue;

      tactus_draft_add_event (draft, TACTUS_POSITION (0, 0, 1), &event);
      tactus_song_unref (song);
      song = tactus_draft_finish (draft, error);
    }

  return song;
}

/* The last tempo change before @position; its event is NULL if there is none. */
static TactusPlacedEvent
find_tempo_before (const TactusTimeMap *map, TactusPath path, TactusPosition position)
{
  TactusPosition start = TACTUS_POSITION (0, 0, 1);
  g_autoptr (GArray) changes =
      tactus_events_list (map, path, TACTUS_EVENT_BIT (TACTUS_EVENT_BPM), start, position);

  for (guint i = changes->len; i-- > 0;)
    {
      TactusPlacedEvent change = g_array_index (changes, TactusPlacedEvent, i);

      if (tactus_time_map_get_beat (map, change.position)
          < tactus_time_map_get_beat (map, position))
        return change;
    }

  return (TactusPlacedEvent){ start };
}

/* Stems that all keep their beats begin later or earlier with the tempo, so only the beats after
 * their start move against them. */
static double
count_fitted_beats (const TactusTimeMap *map, TactusPosition from, TactusPosition to)
{
  TactusPlacedNote backing;

  if (tactus_time_map_has_fixed_stems (map) && tactus_time_map_find_backing (map, &backing)
      && tactus_position_compare (from, backing.start) < 0
      && tactus_position_compare (backing.start, to) < 0)
    from = backing.start;

  return tactus_time_map_get_beat (map, to) - tactus_time_map_get_beat (map, from);
}

TactusSong *
tactus_song_fit_tempo (const TactusTimeMap *map,
                       TactusPath path,
                       TactusPosition position,
                       double time,
                       GError **error)
{
  TactusPlacedEvent change = find_tempo_before (map, path, position);
  double beats = count_fitted_beats (map, change.position, position);
  double moved = time - tactus_time_map_get_time (map, position);
  double bpm =
      round (60000 * beats
             / (beats * 60 / tactus_time_map_get_state (map, change.position)->bpm + moved))
      / 1000;
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (TactusTimeMap) fitted = NULL;
  g_autoptr (TactusSong) song = NULL;
  TactusPlacedNote backing = { 0 };

  if (beats == 0)
    return tactus_song_shift_audio (map, -moved, error);
  if (!check_bpm (bpm, error))
    return NULL;

  if (change.event != NULL)
    {
      g_auto (TactusEvent) event = new_tempo_event (map->song->family, bpm);

      tactus_draft_put_event (draft, change.position, &event);
    }
  else if (!tactus_song_set_number (tactus_draft_get_song (draft), map->chart_index,
                                    tactus_families[map->song->family].bpm_field, bpm, error))
    return NULL;

  song = tactus_draft_finish (draft, error);
  if (song == NULL || tactus_time_map_has_fixed_stems (map)
      || !tactus_time_map_find_backing (map, &backing))
    return g_steal_pointer (&song);

  fitted = tactus_time_map_new (song, map->chart_index);

  return tactus_song_start_backing_at (fitted, tactus_time_map_get_time (map, backing.start),
                                       error);
}
