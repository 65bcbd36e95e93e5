/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-workspace.h"

#include <math.h>

#include "audio/tactus-metronome.h"
#include "edit/tactus-command.h"
#include "edit/tactus-grid.h"
#include "edit/tactus-hearing.h"
#include "edit/tactus-timing.h"
#include "lint/tactus-linter.h"
#include "model/tactus-sound-names.h"
#include "ui/tactus-settings.h"
#include "ui/tactus-strips.h"

#define PIXELS_PER_BEAT 120
#define PLAYHEAD_PLACE 0.25
#define RECORDING_PLAYHEAD_PLACE 0.6
#define RUN_OUT_SECONDS 1
#define SOUND_AUDITION_SECONDS 4
#define AUDITION_SECONDS 1.5

struct _TactusWorkspace
{
  GObject parent_instance;

  TactusDocument *document;
  TactusEditor *editor;
  const TactusEditorState *state;
  TactusViewport viewport;
  gboolean is_drawing;
  gboolean hides_preview;

  int compared;
  guint n_charts_when_compared;

  char *folder;           /* of the sounds */
  TactusRenames *renames; /* that the bank follows */
  gboolean has_moves;
  TactusSoundBank *sounds;
  TactusMuting *muting;
  TactusSong *named; /* the version whose sound names the muting has */
  TactusSchedule *schedule;
  double sound_end;
  gboolean is_scheduling;
  gboolean schedule_is_stale;
  gboolean is_recording;
  gboolean has_unheard_edits;

  const char *audio_name; /* in the schedule; NULL if no one sound is the song */
  TactusAnalyser *analyser;
  TactusLinter *linter;
  GArray *misses;

  TactusPlayer *player;
  TactusListening *listening;
  double playhead;
  double play_start;
  TactusCountIn count_in; /* all zero if playing began without one */
  double key_age;
  gboolean is_drumming; /* the cursor follows the playhead, instead of leading it */
};

typedef struct
{
  TactusTimeMap *map;
  TactusPath path;
  gboolean wants_metronome;
  guint audio; /* an index into the schedule's names, or past them */
  TactusSchedule *metronome;
  TactusMuting *muting;
  TactusSchedule *heard;
} ScheduleJob;

static guint changed_signal;
static guint message_signal;

G_DEFINE_FINAL_TYPE (TactusWorkspace, tactus_workspace, G_TYPE_OBJECT)

static void update_schedule (TactusWorkspace *self);

static void
update_extent (TactusWorkspace *self)
{
  const TactusTimeMap *map = self->state->map;

  self->viewport.earliest = MIN (tactus_time_map_get_timing (map, 0).earliest, 0);
  self->viewport.latest =
      MAX (tactus_time_map_get_timing (map, map->n_measures).end, self->sound_end);
}

static void
analysis_changed_cb (gpointer self)
{
  tactus_workspace_announce (self, TACTUS_CHANGE_ANALYSIS);
}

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
  update_extent (self);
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

static void
schedule_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ScheduleJob *job = data;
  TactusSchedule *schedule = tactus_schedule_new (job->map, job->path);

  job->heard = tactus_muting_apply (job->muting, schedule, job->map);
  job->audio = find_audio (job->map);
  if (job->wants_metronome)
    job->metronome = tactus_metronome_new (job->map, job->path);

  g_task_return_pointer (task, schedule, (GDestroyNotify) tactus_schedule_unref);
}

static void
scheduled_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusWorkspace *self = TACTUS_WORKSPACE (object);
  ScheduleJob *job = g_task_get_task_data (G_TASK (result));

  g_clear_pointer (&self->schedule, tactus_schedule_unref);
  self->schedule = g_task_propagate_pointer (G_TASK (result), NULL);
  self->audio_name =
      job->audio < self->schedule->n_names ? self->schedule->names[job->audio] : NULL;
  self->is_scheduling = FALSE;
  tactus_player_set_schedule (self->player, job->heard, self->sounds);
  tactus_player_set_metronome (self->player, job->metronome);
  sounds_changed_cb (self);

  if (self->schedule_is_stale)
    update_schedule (self);
}

static void
update_schedule (TactusWorkspace *self)
{
  g_autoptr (GTask) task = NULL;
  ScheduleJob *job;

  self->schedule_is_stale = self->is_scheduling;
  if (self->is_scheduling)
    return;

  job = g_new (ScheduleJob, 1);
  *job = (ScheduleJob){ tactus_time_map_ref (self->state->map), self->state->path,
                        g_settings_get_boolean (tactus_settings_get (), "metronome") };
  job->muting = tactus_muting_copy (self->muting);
  self->is_scheduling = TRUE;

  task = g_task_new (self, NULL, scheduled_cb, NULL);

  /* The first schedule sets every core decoding, so it gives way to the window's first frame. */
  if (self->schedule == NULL)
    g_task_set_priority (task, G_PRIORITY_LOW);

  g_task_set_task_data (task, job, (GDestroyNotify) schedule_job_free);
  g_task_run_in_thread (task, schedule_worker);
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
    update_schedule (self);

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
  update_schedule (self);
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
  g_signal_connect_object (self->sounds, "changed", G_CALLBACK (sounds_changed_cb), self,
                           G_CONNECT_SWAPPED);
  update_schedule (self);
}

static void
document_changed_cb (TactusWorkspace *self)
{
  if (g_strcmp0 (tactus_document_get_folder (self->document), self->folder) != 0 || self->has_moves
      || has_moves (self))
    tactus_workspace_reload_sounds (self);

  tactus_workspace_announce (self, TACTUS_CHANGE_FILES);
}

static double
get_cursor_time (TactusWorkspace *self)
{
  return tactus_time_map_get_time (self->state->map, self->state->cursor);
}

static void
follow_name_cb (gpointer name, gpointer new_name, gpointer user_data)
{
  TactusWorkspace *self = user_data;

  tactus_muting_rename (self->muting, name, new_name);
  tactus_strips_rename (self, name, new_name);
}

static void
follow_sound_names (TactusWorkspace *self)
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

static void
editor_changed_cb (TactusWorkspace *self, guint what)
{
  gboolean is_edit = (what & TACTUS_CHANGE_SONG) != 0;

  if (is_edit)
    follow_sound_names (self);

  if (self->state->song->renames != self->renames)
    tactus_workspace_reload_sounds (self);

  if (what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART))
    {
      update_extent (self);
      self->has_unheard_edits = self->is_recording;
      if (!self->is_recording)
        update_schedule (self);
    }

  if ((what & TACTUS_CHANGE_CURSOR) && !tactus_editor_is_in_gesture (self->editor))
    {
      if (!tactus_workspace_is_playing (self))
        tactus_viewport_reveal (&self->viewport, get_cursor_time (self));
      else if (!is_edit && !self->is_drumming)
        tactus_workspace_play (self);
    }

  tactus_workspace_announce (self, what);
}

static void
tactus_workspace_finalize (GObject *object)
{
  TactusWorkspace *self = TACTUS_WORKSPACE (object);

  tactus_analyser_free (self->analyser);
  g_clear_object (&self->linter);
  g_clear_pointer (&self->misses, g_array_unref);
  g_clear_object (&self->listening);
  g_clear_object (&self->player);
  g_clear_object (&self->sounds);
  g_clear_object (&self->document);
  g_clear_pointer (&self->schedule, tactus_schedule_unref);
  tactus_renames_unref (self->renames);
  tactus_muting_free (self->muting);
  tactus_song_unref (self->named);
  g_free (self->folder);

  G_OBJECT_CLASS (tactus_workspace_parent_class)->finalize (object);
}

static void
tactus_workspace_class_init (TactusWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_workspace_finalize;

  changed_signal = g_signal_new ("changed", TACTUS_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  message_signal = g_signal_new ("message", TACTUS_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tactus_workspace_init (TactusWorkspace *self)
{
  self->analyser = tactus_analyser_new (analysis_changed_cb, self);
  self->muting = tactus_muting_new ();
  self->player = tactus_player_new ();
  g_signal_connect_object (self->player, "failed", G_CALLBACK (tactus_workspace_say), self,
                           G_CONNECT_SWAPPED);
}

TactusWorkspace *
tactus_workspace_new (TactusDocument *document)
{
  TactusWorkspace *self = g_object_new (TACTUS_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  self->editor = tactus_document_get_editor (document);
  self->state = tactus_editor_get_state (self->editor);
  self->named = tactus_song_ref (self->state->song);
  self->listening = tactus_listening_new (self->player, self->editor);
  g_signal_connect_object (tactus_settings_get (), "changed::metronome",
                           G_CALLBACK (update_schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (editor_changed_cb), self,
                           G_CONNECT_SWAPPED);

  tactus_workspace_reload_sounds (self);
  update_extent (self);

  self->viewport.zoom = tactus_workspace_get_usual_zoom (self);
  self->viewport.start =
      round (get_cursor_time (self) * self->viewport.zoom - PIXELS_PER_BEAT / 2.0)
      / self->viewport.zoom;

  return self;
}

TactusDocument *
tactus_workspace_get_document (TactusWorkspace *self)
{
  return self->document;
}

TactusEditor *
tactus_workspace_get_editor (TactusWorkspace *self)
{
  return self->editor;
}

const TactusEditorState *
tactus_workspace_get_state (TactusWorkspace *self)
{
  return self->state;
}

TactusSoundBank *
tactus_workspace_get_sounds (TactusWorkspace *self)
{
  return self->sounds;
}

TactusPlayer *
tactus_workspace_get_player (TactusWorkspace *self)
{
  return self->player;
}

TactusListening *
tactus_workspace_get_listening (TactusWorkspace *self)
{
  return self->listening;
}

const TactusSchedule *
tactus_workspace_get_schedule (TactusWorkspace *self)
{
  return self->schedule;
}

const TactusAnalysis *
tactus_workspace_get_analysis (TactusWorkspace *self)
{
  return tactus_analyser_get_analysis (self->analyser);
}

TactusAnalyser *
tactus_workspace_get_analyser (TactusWorkspace *self)
{
  return self->analyser;
}

TactusLinter *
tactus_workspace_get_linter (TactusWorkspace *self)
{
  return self->linter;
}

void
tactus_workspace_set_linter (TactusWorkspace *self, TactusLinter *linter)
{
  g_set_object (&self->linter, linter);
}

GArray *
tactus_workspace_get_misses (TactusWorkspace *self)
{
  return self->misses;
}

void
tactus_workspace_set_misses (TactusWorkspace *self, GArray *misses)
{
  G_GNUC_UNUSED g_autoptr (GArray) old = self->misses;

  self->misses = misses != NULL ? g_array_ref (misses) : NULL;
  if (misses != old)
    tactus_workspace_announce (self, TACTUS_CHANGE_VIEW);
}

const char *
tactus_workspace_get_audio_name (TactusWorkspace *self)
{
  return self->audio_name;
}

TactusViewport *
tactus_workspace_get_viewport (TactusWorkspace *self)
{
  return &self->viewport;
}

double
tactus_workspace_get_usual_zoom (TactusWorkspace *self)
{
  double bpm = tactus_song_get_bpm (self->state->song, self->state->chart);

  return PIXELS_PER_BEAT * CLAMP (bpm, 60, 300) / 60;
}

void
tactus_workspace_announce (TactusWorkspace *self, guint what)
{
  g_signal_emit (self, changed_signal, 0, what);
}

void
tactus_workspace_say (TactusWorkspace *self, const char *text)
{
  g_signal_emit (self, message_signal, 0, text);
}

static guint
count_steps (TactusWorkspace *self)
{
  return tactus_editor_get_history (self->editor)->n_done;
}

/* While the song plays, notes go where it has got to. */
static gboolean
run_at_playhead (TactusWorkspace *self, const char *command, const char *text, GError **error)
{
  gboolean done;

  self->is_drumming = g_str_has_prefix (command, "put-") && tactus_workspace_is_playing (self);
  if (self->is_drumming)
    done = tactus_command_drum (tactus_command_find (command), self->editor,
                                tactus_player_get_time_before (self->player, self->key_age), error);
  else
    done = tactus_command_run (tactus_command_find (command), self->editor, text, error);
  self->is_drumming = FALSE;

  return done;
}

gboolean
tactus_workspace_try (TactusWorkspace *self, const char *command, const char *text, GError **error)
{
  guint n_steps = count_steps (self);
  TactusPosition cursor = self->state->cursor;

  if (!run_at_playhead (self, command, text, error))
    return FALSE;

  if (count_steps (self) == n_steps && tactus_position_compare (cursor, self->state->cursor) != 0)
    tactus_listening_scrub (self->listening, get_cursor_time (self));

  if (g_str_has_prefix (command, "put-") && count_steps (self) > n_steps)
    {
      g_autoptr (GArray) notes =
          tactus_selection_list_notes (self->state->selection, self->state->map, self->state->path);

      if (notes->len > 0)
        tactus_workspace_audition (self, &g_array_index (notes, TactusPlacedNote, 0));
    }

  return TRUE;
}

gboolean
tactus_workspace_run (TactusWorkspace *self, const char *command, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!tactus_workspace_try (self, command, text, &error))
    tactus_workspace_say (self, error->message);

  return error == NULL;
}

void
tactus_workspace_run_for_key (TactusWorkspace *self,
                              const char *command,
                              const char *text,
                              double age)
{
  self->key_age = age;
  tactus_workspace_run (self, command, text);
  self->key_age = 0;
}

gboolean
tactus_workspace_is_drawing (TactusWorkspace *self)
{
  return self->is_drawing;
}

void
tactus_workspace_set_drawing (TactusWorkspace *self, gboolean is_drawing)
{
  self->is_drawing = is_drawing;
  tactus_workspace_announce (self, TACTUS_CHANGE_TOOLS);
}

gboolean
tactus_workspace_shows_preview (TactusWorkspace *self)
{
  return !self->hides_preview;
}

void
tactus_workspace_show_preview (TactusWorkspace *self, gboolean shows_preview)
{
  self->hides_preview = !shows_preview;
  tactus_workspace_announce (self, TACTUS_CHANGE_VIEW);
}

int
tactus_workspace_get_compared (TactusWorkspace *self)
{
  guint n_charts = self->state->song->charts->len;

  return n_charts == self->n_charts_when_compared && (guint) self->compared < n_charts
                 && (guint) self->compared != self->state->chart
             ? self->compared
             : -1;
}

void
tactus_workspace_compare (TactusWorkspace *self, int chart)
{
  self->compared = chart;
  self->n_charts_when_compared = self->state->song->charts->len;
  tactus_workspace_announce (self, TACTUS_CHANGE_TOOLS);
}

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
  tactus_workspace_seek (self, get_cursor_time (self));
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
  return tactus_workspace_is_playing (self) ? self->playhead : get_cursor_time (self);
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
