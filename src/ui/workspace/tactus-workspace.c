/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workspace/tactus-workspace-private.h"

#include <math.h>

#include "ui/tactus-settings.h"

#define PIXELS_PER_BEAT 120

static guint changed_signal;
static guint message_signal;

G_DEFINE_FINAL_TYPE (TactusWorkspace, tactus_workspace, G_TYPE_OBJECT)

void
tactus_workspace_update_extent (TactusWorkspace *self)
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
document_changed_cb (TactusWorkspace *self)
{
  tactus_workspace_follow_files (self);

  tactus_workspace_announce (self, TACTUS_CHANGE_FILES);
}

double
tactus_workspace_get_cursor_time (TactusWorkspace *self)
{
  return tactus_time_map_get_time (self->state->map, self->state->cursor);
}

static void
remember_cursor (TactusWorkspace *self)
{
  self->cursor_chart = self->state->chart;
  self->cursor_time = tactus_workspace_get_cursor_time (self);
}

/* Switching charts keeps the view, but the new chart may have no step in it, as in a long delay. */
static gboolean
has_switch_hidden_cursor (TactusWorkspace *self)
{
  return self->state->chart != self->cursor_chart && !tactus_workspace_is_playing (self)
         && tactus_viewport_shows (&self->viewport, self->cursor_time)
         && !tactus_viewport_shows (&self->viewport, tactus_workspace_get_cursor_time (self));
}

static void
editor_changed_cb (TactusWorkspace *self, guint what)
{
  gboolean is_edit = (what & TACTUS_CHANGE_SONG) != 0;

  if (is_edit)
    tactus_workspace_follow_sound_names (self);

  if (self->state->song->renames != self->renames)
    tactus_workspace_reload_sounds (self);

  if (what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART))
    {
      tactus_workspace_update_extent (self);
      self->has_unheard_edits = self->is_recording;
      if (!self->is_recording)
        tactus_workspace_update_schedule (self);
    }

  if (has_switch_hidden_cursor (self)
      || ((what & TACTUS_CHANGE_CURSOR) && !tactus_editor_is_in_gesture (self->editor)))
    {
      if (!tactus_workspace_is_playing (self))
        tactus_viewport_reveal (&self->viewport, tactus_workspace_get_cursor_time (self));
      else if (!is_edit && !self->is_drumming)
        tactus_workspace_play (self);
    }

  remember_cursor (self);
  tactus_workspace_announce (self, what);
}

static void
tactus_workspace_finalize (GObject *object)
{
  TactusWorkspace *self = TACTUS_WORKSPACE (object);

  g_clear_pointer (&self->errand, tactus_errand_free);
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
                           G_CALLBACK (tactus_workspace_update_schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (editor_changed_cb), self,
                           G_CONNECT_SWAPPED);

  tactus_workspace_reload_sounds (self);
  tactus_workspace_update_extent (self);
  remember_cursor (self);

  self->viewport.zoom = tactus_workspace_get_usual_zoom (self);
  self->viewport.start =
      round (self->cursor_time * self->viewport.zoom - PIXELS_PER_BEAT / 2.0) / self->viewport.zoom;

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
