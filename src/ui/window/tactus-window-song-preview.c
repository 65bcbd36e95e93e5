/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-song-file.h"
#include "ui/window/tactus-window-private.h"

/* The preview that a song list plays, while the author hears it. */
typedef struct
{
  TactusWorkspace *workspace;
  char *awaited; /* its file, until that has loaded */
  gboolean is_in_chart;
  TactusFade fade;
} Hearing;

static void
hearing_free (gpointer data, GClosure *closure)
{
  g_free (((Hearing *) data)->awaited);
  g_free (data);
}

static void
play_file_when_loaded (Hearing *self)
{
  TactusPlayer *player = tactus_workspace_get_player (self->workspace);
  const char *trouble = NULL;
  TactusSoundState state = tactus_sound_bank_get_state (
      tactus_workspace_get_sounds (self->workspace), self->awaited, &trouble);
  g_autofree char *name = state != TACTUS_SOUND_LOADING ? g_steal_pointer (&self->awaited) : NULL;

  if (state == TACTUS_SOUND_READY)
    {
      tactus_player_fade_next (player, &self->fade);
      tactus_player_audition_slice (player, name, self->fade.start,
                                    self->fade.end - self->fade.start);
    }
  else if (trouble != NULL)
    tactus_workspace_say (self->workspace, trouble);
}

static void
workspace_changed_cb (TactusWorkspace *workspace, guint what, Hearing *self)
{
  if (self->awaited != NULL && (what & TACTUS_CHANGE_SOUNDS))
    play_file_when_loaded (self);

  self->is_in_chart &= tactus_workspace_is_playing (workspace);
  if (self->is_in_chart && tactus_workspace_get_time (workspace) >= self->fade.end)
    {
      self->is_in_chart = FALSE;
      tactus_workspace_stop (workspace);
    }
}

static void
play_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Hearing *self = user_data;
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  TactusSoundBank *sounds = tactus_workspace_get_sounds (self->workspace);
  g_autofree char *file = tactus_song_file_dup_text (state->song, "preview.file");
  double duration = MAX (tactus_time_map_get_end (state->map),
                         tactus_player_get_end (tactus_workspace_get_player (self->workspace)));

  tactus_workspace_stop (self->workspace);
  g_clear_pointer (&self->awaited, g_free);
  self->fade = tactus_song_get_preview (state->song, duration);

  if (file == NULL)
    {
      tactus_player_fade_next (tactus_workspace_get_player (self->workspace), &self->fade);
      tactus_workspace_seek (self->workspace, self->fade.start);
      self->is_in_chart = TRUE;
    }
  else if (sounds != NULL)
    {
      tactus_sound_bank_request (sounds, (const char *[]){ file, NULL });
      self->awaited = g_steal_pointer (&file);
      play_file_when_loaded (self);
    }
}

void
tactus_window_init_song_preview (TactusWindow *self)
{
  Hearing *hearing = g_new0 (Hearing, 1);

  hearing->workspace = self->workspace;
  g_action_map_add_action_entries (G_ACTION_MAP (self),
                                   &(GActionEntry){ "play-song-preview", play_cb }, 1, hearing);
  g_signal_connect_data (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), hearing,
                         hearing_free, 0);
}
