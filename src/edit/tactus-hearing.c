/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-hearing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "audio/tactus-schedule-compare.h"
#include "model/tactus-error.h"

#define SAME_TIME 1e-7

typedef struct
{
  TactusChart *chart;
  TactusSchedule *schedule;
} Known;

/* Two schedules are kept, since a drag goes back and forth between two charts. */
typedef struct
{
  TactusSoundBank *sounds;
  Known latest;
  Known earlier;
} Hearing;

static void
known_clear (Known *known)
{
  g_clear_pointer (&known->chart, tactus_chart_unref);
  g_clear_pointer (&known->schedule, tactus_schedule_unref);
}

static void
hearing_free (gpointer data)
{
  Hearing *hearing = data;

  g_clear_object (&hearing->sounds);
  known_clear (&hearing->latest);
  known_clear (&hearing->earlier);
  g_free (hearing);
}

static Hearing *
get_hearing (TactusEditor *editor)
{
  if (g_object_get_data (G_OBJECT (editor), "hearing") == NULL)
    g_object_set_data_full (G_OBJECT (editor), "hearing", g_new0 (Hearing, 1), hearing_free);

  return g_object_get_data (G_OBJECT (editor), "hearing");
}

void
tactus_editor_set_sound_bank (TactusEditor *self, TactusSoundBank *sounds)
{
  g_set_object (&get_hearing (self)->sounds, sounds);
}

static const char *
get_name (TactusEditor *self, guint sound)
{
  return tactus_chart_get_sound_name (tactus_editor_get_state (self)->map->chart, sound);
}

static TactusSoundState
get_sound_state (TactusEditor *self, guint sound)
{
  TactusSoundBank *sounds = get_hearing (self)->sounds;

  return sounds != NULL && sound < tactus_editor_get_state (self)->map->chart->sounds->len
             ? tactus_sound_bank_get_state (sounds, get_name (self, sound), NULL)
             : TACTUS_SOUND_UNKNOWN;
}

gboolean
tactus_editor_is_loading (TactusEditor *self, guint sound)
{
  return get_hearing (self)->sounds != NULL
         && get_sound_state (self, sound) <= TACTUS_SOUND_LOADING;
}

const TactusSample *
tactus_editor_get_sample (TactusEditor *self, guint sound)
{
  return get_sound_state (self, sound) > TACTUS_SOUND_LOADING
             ? tactus_sound_bank_get_sample (get_hearing (self)->sounds, get_name (self, sound))
             : NULL;
}

static const TactusSchedule *
get_schedule (Hearing *hearing, const TactusTimeMap *map)
{
  Known other = hearing->earlier;

  if (hearing->latest.chart == map->chart)
    return hearing->latest.schedule;

  if (other.chart != map->chart)
    {
      known_clear (&other);
      other =
          (Known){ tactus_chart_ref (map->chart), tactus_schedule_new (map, TACTUS_PATH_NORMAL) };
    }

  hearing->earlier = hearing->latest;
  hearing->latest = other;

  return other.schedule;
}

const TactusSchedule *
tactus_editor_get_schedule (TactusEditor *self)
{
  return get_schedule (get_hearing (self), tactus_editor_get_state (self)->map);
}

double
tactus_editor_get_cue_end (TactusEditor *self, const TactusCue *cue)
{
  const TactusSample *sample = tactus_editor_get_sample (self, cue->sound);

  if (sample != NULL)
    return MIN (cue->end, cue->origin + tactus_sample_get_duration (sample));

  return get_sound_state (self, cue->sound) > TACTUS_SOUND_LOADING ? cue->time : cue->end;
}

float
tactus_editor_measure_cue (TactusEditor *self, const TactusCue *cue, double from, double to)
{
  const TactusSample *sample = tactus_editor_get_sample (self, cue->sound);
  TactusPeak peak;

  if (sample == NULL)
    return 1;

  tactus_sample_get_peaks (sample, from - cue->origin, to - cue->origin, &peak, 1);

  return CLAMP (MAX (peak.max, -peak.min), 0, 1);
}

gboolean
tactus_cue_begins_at (const TactusCue *cue, double time)
{
  return fabs (cue->time - time) < SAME_TIME;
}

static const TactusCue *
next_at (const TactusSchedule *schedule, const TactusCue *cue, double time)
{
  return tactus_schedule_next (schedule, cue, time + SAME_TIME / 2, time + SAME_TIME);
}

static gboolean
is_playing (TactusEditor *self, const TactusCue *cue, double time)
{
  return tactus_cue_begins_at (cue, time)
         || tactus_editor_get_cue_end (self, cue) > time + SAME_TIME;
}

GPtrArray *
tactus_editor_list_playing (TactusEditor *self, const TactusSchedule *schedule, double time)
{
  GPtrArray *cues = g_ptr_array_new ();

  for (const TactusCue *cue = NULL; (cue = next_at (schedule, cue, time)) != NULL;)
    if (is_playing (self, cue, time))
      g_ptr_array_add (cues, (gpointer) cue);

  return cues;
}

const TactusCue *
tactus_editor_find_playing (TactusEditor *self,
                            const TactusSchedule *schedule,
                            guint sound,
                            double time)
{
  for (const TactusCue *cue = NULL; (cue = next_at (schedule, cue, time)) != NULL;)
    if (cue->sound == sound && is_playing (self, cue, time))
      return cue;

  return NULL;
}

gboolean
tactus_editor_apply_unheard (TactusEditor *self,
                             const char *title,
                             TactusDraft *draft,
                             GArray *selection,
                             GError **error)
{
  g_autoptr (TactusSchedule) before = tactus_schedule_ref (tactus_editor_get_schedule (self));
  g_autoptr (TactusSong) song = tactus_draft_finish (draft, error);
  g_autoptr (TactusTimeMap) map = NULL;
  double time, part;
  guint sound = 0;

  if (song == NULL)
    return FALSE;

  map = tactus_time_map_new (song, tactus_editor_get_state (self)->chart);
  if (tactus_schedule_find_difference (before, get_schedule (get_hearing (self), map), &sound,
                                       &time))
    return tactus_fail (
        error, TACTUS_ERROR_REFUSED, _ ("That would change how “%s” sounds in measure %u"),
        tactus_chart_get_sound_name (map->chart, sound),
        tactus_time_map_locate (map, TACTUS_PATH_NORMAL, time + SAME_TIME, &part) + 1);

  tactus_editor_apply (self, title, song, selection);

  return TRUE;
}
