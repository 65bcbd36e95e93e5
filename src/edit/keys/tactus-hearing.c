/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-hearing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "audio/tactus-channels.h"
#include "model/tactus-error.h"

#define SAME_TIME 1e-7

typedef struct
{
  TactusSoundBank *sounds;
  TactusChannels *channels;
  GPtrArray *listed;     /* the chart's sounds that @loaded goes by, or NULL */
  TactusSample **loaded; /* those that the bank was found to have */
} Hearing;

static G_DEFINE_QUARK (tactus_hearing, hearing);

static void
forget_samples (Hearing *hearing)
{
  for (guint i = 0; hearing->listed != NULL && i < hearing->listed->len; i++)
    g_clear_pointer (&hearing->loaded[i], tactus_sample_unref);

  g_clear_pointer (&hearing->listed, g_ptr_array_unref);
  g_clear_pointer (&hearing->loaded, g_free);
}

/* A bank replaces the sample of a file that has changed. */
static void
set_bank (Hearing *hearing, TactusSoundBank *sounds)
{
  if (hearing->sounds != NULL)
    g_signal_handlers_disconnect_by_data (hearing->sounds, hearing);
  if (sounds != NULL)
    g_signal_connect_swapped (sounds, "changed", G_CALLBACK (forget_samples), hearing);

  g_set_object (&hearing->sounds, sounds);
  forget_samples (hearing);
}

static void
hearing_free (gpointer data)
{
  Hearing *hearing = data;

  set_bank (hearing, NULL);
  tactus_channels_free (hearing->channels);
  g_free (hearing);
}

static Hearing *
get_hearing (TactusEditor *editor)
{
  Hearing *hearing = g_object_get_qdata (G_OBJECT (editor), hearing_quark ());

  if (hearing == NULL)
    {
      hearing = g_new0 (Hearing, 1);
      hearing->channels = tactus_channels_new ();
      g_object_set_qdata_full (G_OBJECT (editor), hearing_quark (), hearing, hearing_free);
    }

  return hearing;
}

void
tactus_editor_set_sound_bank (TactusEditor *self, TactusSoundBank *sounds)
{
  set_bank (get_hearing (self), sounds);
}

void
tactus_editor_lend_sounds (TactusEditor *self, TactusEditor *fork)
{
  TactusSoundBank *sounds = get_hearing (self)->sounds;
  g_autoptr (TactusSoundBank) frozen = sounds != NULL ? tactus_sound_bank_freeze (sounds) : NULL;

  tactus_editor_set_sound_bank (fork, frozen);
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
  Hearing *hearing = get_hearing (self);
  GPtrArray *sounds = tactus_editor_get_state (self)->map->chart->sounds;

  if (sound >= sounds->len)
    return NULL;

  if (hearing->listed != sounds)
    {
      forget_samples (hearing);
      hearing->listed = g_ptr_array_ref (sounds);
      hearing->loaded = g_new0 (TactusSample *, sounds->len);
    }

  if (hearing->loaded[sound] == NULL && get_sound_state (self, sound) > TACTUS_SOUND_LOADING)
    {
      const TactusSample *sample =
          tactus_sound_bank_get_sample (hearing->sounds, get_name (self, sound));

      hearing->loaded[sound] = sample != NULL ? tactus_sample_ref (sample) : NULL;
    }

  return hearing->loaded[sound];
}

static TactusChannels *
get_channels (TactusEditor *self)
{
  TactusChannels *channels = get_hearing (self)->channels;

  tactus_channels_follow (channels, tactus_editor_get_state (self)->map);

  return channels;
}

const TactusSchedule *
tactus_editor_get_channel (TactusEditor *self, guint sound)
{
  return tactus_channels_get_schedule (get_channels (self), sound);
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

static const TactusCue *
find_playing (TactusEditor *self, const TactusSchedule *schedule, guint sound, double time)
{
  for (const TactusCue *cue = NULL; (cue = next_at (schedule, cue, time)) != NULL;)
    if (cue->sound == sound && is_playing (self, cue, time))
      return cue;

  return NULL;
}

GPtrArray *
tactus_editor_list_playing (TactusEditor *self, double time)
{
  TactusChannels *channels = get_channels (self);
  guint n_sounds = tactus_editor_get_state (self)->map->chart->sounds->len;
  GPtrArray *cues = g_ptr_array_new ();

  for (guint i = 0; i < n_sounds; i++)
    {
      const TactusCue *cue =
          find_playing (self, tactus_channels_get_schedule (channels, i), i, time);

      if (cue != NULL)
        g_ptr_array_add (cues, (gpointer) cue);
    }

  return cues;
}

const TactusCue *
tactus_editor_find_playing (TactusEditor *self, guint sound, double time)
{
  return find_playing (self, tactus_editor_get_channel (self, sound), sound, time);
}

gboolean
tactus_editor_apply_unheard (TactusEditor *self,
                             const char *title,
                             TactusDraft *draft,
                             GArray *selection,
                             GError **error)
{
  g_autoptr (TactusSong) song = tactus_draft_finish (draft, error);
  g_autoptr (TactusTimeMap) map = NULL;
  double time, part;
  guint sound = 0;

  if (song == NULL)
    return FALSE;

  map = tactus_time_map_new (song, tactus_editor_get_state (self)->chart);
  if (tactus_channels_find_difference (get_channels (self), map, &sound, &time))
    return tactus_fail (
        error, TACTUS_ERROR_REFUSED, _ ("That would change how “%s” sounds in measure %u"),
        tactus_chart_get_sound_name (map->chart, sound),
        tactus_time_map_locate (map, TACTUS_PATH_NORMAL, time + SAME_TIME, &part) + 1);

  tactus_editor_apply (self, title, song, selection);

  return TRUE;
}
