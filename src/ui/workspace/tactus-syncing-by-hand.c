/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-timing.h"
#include "model/tactus-number.h"
#include "sync/tactus-alignment.h"
#include "ui/tactus-actions.h"
#include "ui/workspace/tactus-syncing.h"

#define ONSET_REACH_SECONDS 0.25

static double
to_audio_time (TactusWorkspace *workspace, double time)
{
  return time - tactus_time_map_get_audio_start (tactus_workspace_get_state (workspace)->map);
}

static void
run_with_number (TactusWorkspace *workspace, const char *command, double number)
{
  g_autofree char *text = tactus_number_to_string (number);

  tactus_workspace_run (workspace, command, text);
}

static void
first_beat_here_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;

  run_with_number (self->workspace, "first-beat-at", tactus_workspace_get_time (self->workspace));
}

static void
snap_to_onset_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;
  const TactusAnalysis *analysis = tactus_workspace_get_analysis (self->workspace);
  double time = to_audio_time (self->workspace, tactus_workspace_get_time (self->workspace));
  guint next = tactus_analysis_find_onset (analysis, time);
  double shift = INFINITY;

  for (guint i = MAX (next, 1) - 1; i <= next && i < analysis->n_onsets; i++)
    if (fabs (time - analysis->onsets[i].time) < fabs (shift))
      shift = time - analysis->onsets[i].time;

  if (fabs (shift) <= ONSET_REACH_SECONDS)
    run_with_number (self->workspace, "shift-audio", round (shift * 10000) / 10);
  else
    tactus_workspace_say (self->workspace, _ ("No sound begins near the cursor"));
}

static void
correct_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  TactusAlignment alignment =
      tactus_alignment_check (state->map, tactus_workspace_get_analysis (self->workspace));
  g_autofree char *verdict = tactus_alignment_describe (&alignment);
  g_autofree char *title = tactus_alignment_describe_correction (&alignment);
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusSong) song =
      title != NULL ? tactus_alignment_correct (&alignment, state->song, state->chart, &error)
                    : NULL;

  if (song != NULL)
    tactus_editor_apply (tactus_workspace_get_editor (self->workspace), title, song, NULL);
  else
    tactus_workspace_say (self->workspace, error != NULL ? error->message : verdict);
}

/* Taps along with the song give its first beat too. */
static void
tap_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;
  TactusWorkspace *workspace = self->workspace;

  if (tactus_player_is_waiting (tactus_workspace_get_player (workspace)))
    return;

  if (self->taps_are_on_song != tactus_workspace_is_playing (workspace))
    self->taps = (TactusTaps){ 0 };

  self->taps_are_on_song = tactus_workspace_is_playing (workspace);
  tactus_taps_add (&self->taps,
                   self->taps_are_on_song ? to_audio_time (
                       workspace, tactus_player_get_time (tactus_workspace_get_player (workspace)))
                                          : (double) g_get_monotonic_time () / G_USEC_PER_SEC);

  tactus_action_activate (self->actions, "show-panel", g_variant_new_string ("sync"));
  tactus_workspace_announce (workspace, TACTUS_CHANGE_SYNCING);
}

static void
use_taps_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;
  double bpm, first_beat;

  if (!tactus_taps_fit (&self->taps, &bpm, &first_beat))
    return;

  if (!self->taps_are_on_song)
    first_beat = tactus_syncing_get_first_beat (self);

  tactus_syncing_propose_near_start (self, tactus_proposal_new (first_beat, round (bpm)));
}

void
tactus_syncing_add_hand_actions (TactusSyncing *self)
{
  static const GActionEntry entries[] = {
    { "first-beat-here", first_beat_here_cb },
    { "snap-to-onset", snap_to_onset_cb },
    { "correct-sync", correct_cb },
    { "tap-tempo", tap_cb },
    { "use-tapped-tempo", use_taps_cb },
  };

  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
}
