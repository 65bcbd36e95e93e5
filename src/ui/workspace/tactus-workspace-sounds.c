/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-metronome.h"
#include "edit/keys/tactus-backing.h"
#include "edit/keys/tactus-hearing.h"
#include "model/tactus-sound-names.h"
#include "ui/tactus-settings.h"
#include "ui/workspace/tactus-strips.h"
#include "ui/workspace/tactus-workspace-private.h"

typedef struct
{
  TactusTimeMap *map;
  TactusPath path;
  gboolean wants_metronome;
  TactusSchedule *schedule;
  guint audio; /* an index into the schedule's names, or past them */
  TactusSchedule *metronome;
  TactusMuting *muting;
  TactusSchedule *heard;
} ScheduleJob;

static void
update_analysis (TactusWorkspace *self)
{
  gboolean is_ready =
      self->audio_name != NULL
      && tactus_sound_bank_get_state (self->sounds, self->audio_name, NULL) == TACTUS_SOUND_READY;

  tactus_analyser_set_sample (
      self->analyser,
      is_ready ? tactus_sound_bank_get_sample (self->sounds, self->audio_name) : NULL);
}

static void
sounds_changed_cb (TactusWorkspace *self)
{
  update_analysis (self);
  self->sound_end = tactus_player_get_end (self->player);
  tactus_workspace_update_extent (self);
  tactus_workspace_announce (self, TACTUS_CHANGE_SOUNDS);
}

static void
schedule_job_free (ScheduleJob *job)
{
  tactus_time_map_unref (job->map);
  g_clear_pointer (&job->metronome, tactus_schedule_unref);
  g_clear_pointer (&job->heard, tactus_schedule_unref);
  tactus_muting_free (job->muting);
  g_free (job);
}

static guint
find_audio (const TactusTimeMap *map)
{
  TactusPlacedNote backing;

  if (map->song->family == TACTUS_FAMILY_TAIKO)
    return map->dan_songs->len == 0 ? 0 : G_MAXUINT;

  return tactus_time_map_find_backing (map, &backing) ? backing.note.sound : G_MAXUINT;
}

static gpointer
prepare_schedule (gpointer owner)
{
  TactusWorkspace *self = owner;
  ScheduleJob *job = g_new (ScheduleJob, 1);

  *job = (ScheduleJob){ tactus_time_map_ref (self->state->map), self->state->path,
                        g_settings_get_boolean (tactus_settings_get (), "metronome") };
  job->muting = tactus_muting_copy (self->muting);

  /* The first schedule sets every core decoding, so it gives way to the window's first frame. */
  self->scheduling.priority = self->schedule == NULL ? G_PRIORITY_LOW : G_PRIORITY_DEFAULT;

  return job;
}

static void
schedule_worker (gpointer data)
{
  ScheduleJob *job = data;

  job->schedule = tactus_schedule_new (job->map, job->path);
  job->heard = tactus_muting_apply (job->muting, job->schedule, job->map);
  job->audio = find_audio (job->map);
  if (job->wants_metronome)
    job->metronome = tactus_metronome_new (job->map, job->path);
}

static gboolean
finish_schedule (gpointer owner, gpointer data)
{
  TactusWorkspace *self = owner;
  ScheduleJob *job = data;

  g_clear_pointer (&self->schedule, tactus_schedule_unref);
  self->schedule = g_steal_pointer (&job->schedule);
  self->audio_name =
      job->audio < self->schedule->n_names ? self->schedule->names[job->audio] : NULL;
  tactus_player_set_schedule (self->player, job->heard, self->sounds);
  tactus_player_set_metronome (self->player, job->metronome);
  sounds_changed_cb (self);
  schedule_job_free (job);

  return TRUE;
}

void
tactus_workspace_update_schedule (TactusWorkspace *self)
{
  static const TactusRefresherFuncs funcs = { prepare_schedule, schedule_worker, finish_schedule };

  tactus_refresher_request (&self->scheduling, &funcs, self);
}

void
tactus_workspace_set_recording (TactusWorkspace *self, gboolean is_recording)
{
  self->is_recording = is_recording;
  tactus_workspace_hear_edits (self);
}

void
tactus_workspace_hear_edits (TactusWorkspace *self)
{
  if (self->has_unheard_edits)
    tactus_workspace_update_schedule (self);

  self->has_unheard_edits = FALSE;
}

static gboolean
has_moves (TactusWorkspace *self)
{
  g_autoptr (GArray) moves = tactus_renames_list_moves (self->renames);

  return moves->len > 0;
}

const TactusMuting *
tactus_workspace_get_muting (TactusWorkspace *self)
{
  return self->muting;
}

void
tactus_workspace_set_muting (TactusWorkspace *self, const TactusMuting *muting)
{
  G_GNUC_UNUSED g_autoptr (TactusMuting) old = self->muting;

  self->muting = tactus_muting_copy (muting);
  tactus_workspace_update_schedule (self);
  tactus_workspace_announce (self, TACTUS_CHANGE_TOOLS);
}

void
tactus_workspace_reload_sounds (TactusWorkspace *self)
{
  const char *folder = tactus_document_get_folder (self->document);
  g_autoptr (TactusSoundBank) earlier = self->sounds;

  g_free (self->folder);
  self->folder = g_strdup (folder);
  g_clear_pointer (&self->renames, tactus_renames_unref);
  self->renames = tactus_renames_ref (self->state->song->renames);
  self->has_moves = has_moves (self);
  self->sounds = tactus_sound_bank_new_for_song (folder != NULL ? folder : g_get_home_dir (),
                                                 self->state->song, earlier);
  tactus_editor_set_sound_bank (tactus_workspace_get_editor (self), self->sounds);

  /* After the player, which must have the new samples before it can say where they end. */
  g_signal_connect_object (self->sounds, "changed", G_CALLBACK (sounds_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  tactus_workspace_update_schedule (self);
}

void
tactus_workspace_follow_files (TactusWorkspace *self)
{
  if (g_strcmp0 (tactus_document_get_folder (self->document), self->folder) != 0 || self->has_moves
      || has_moves (self))
    tactus_workspace_reload_sounds (self);
}

static void
follow_name_cb (gpointer name, gpointer new_name, gpointer user_data)
{
  TactusWorkspace *self = user_data;

  tactus_muting_rename (self->muting, name, new_name);
  tactus_strips_rename (self, name, new_name);
}

void
tactus_workspace_follow_sound_names (TactusWorkspace *self)
{
  g_autoptr (TactusSong) before = self->named;
  g_autoptr (GHashTable) names = NULL;

  self->named = tactus_song_ref (self->state->song);
  if (before->charts->len != self->named->charts->len)
    return;

  names = tactus_chart_list_new_sound_names (tactus_song_get_chart (before, self->state->chart),
                                             self->state->map->chart);
  g_hash_table_foreach (names, follow_name_cb, self);
}
