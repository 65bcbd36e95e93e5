/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-chop.h"
#include "edit/keys/tactus-classic.h"
#include "ui/tactus-actions.h"
#include "ui/window/tactus-window-private.h"
#include "ui/workspace/tactus-strips.h"

#define MOST_AUDITION_SECONDS 4

typedef struct
{
  TactusSample *sample;
  guint sound;
  gboolean snaps;
} OnsetJob;

static TactusEditor *
get_editor (TactusWindow *self)
{
  return tactus_workspace_get_editor (self->workspace);
}

static void
onset_job_free (gpointer data)
{
  tactus_sample_unref (((OnsetJob *) data)->sample);
  g_free (data);
}

static void
find_onsets_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, tactus_analysis_new (((OnsetJob *) data)->sample, cancellable),
                         (GDestroyNotify) tactus_analysis_unref);
}

static void
onsets_found_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusWorkspace) workspace = user_data;
  TactusEditor *editor = tactus_workspace_get_editor (workspace);
  const OnsetJob *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (TactusAnalysis) analysis = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree double *times = g_new (double, analysis->n_onsets + 1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < analysis->n_onsets; i++)
    times[i] = analysis->onsets[i].time;

  if (tactus_editor_get_sample (editor, job->sound) != job->sample
      || tactus_editor_is_in_gesture (editor))
    tactus_workspace_say (workspace, _ ("The chart changed while the onsets were being found"));
  else if (!tactus_editor_chop_at_onsets (editor, job->sound, times, analysis->n_onsets, job->snaps,
                                          &error))
    tactus_workspace_say (workspace, error->message);
}

static void
chop_at_onsets_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWindow *self = user_data;
  guint sound = tactus_workspace_get_state (self->workspace)->sound;
  const TactusSample *sample = tactus_editor_get_sample (get_editor (self), sound);
  g_autoptr (GTask) task = NULL;

  if (sample == NULL)
    {
      tactus_window_say (self, _ ("The current sound has not loaded"));
      return;
    }

  task = g_task_new (NULL, NULL, onsets_found_cb, g_object_ref (self->workspace));
  g_task_set_task_data (
      task,
      g_memdup2 (&(OnsetJob){ tactus_sample_ref (sample), sound,
                              g_str_equal (g_variant_get_string (parameter, NULL), "snapped") },
                 sizeof (OnsetJob)),
      onset_job_free);
  g_task_run_in_thread (task, find_onsets_worker);
}

/* From the editor's own channels, since the workspace's schedule does not know a cut that was just
 * made. */
static void
audition_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWindow *self = user_data;
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  const TactusCue *cue = tactus_editor_find_playing (
      get_editor (self), state->sound, tactus_time_map_get_time (state->map, state->cursor));

  if (tactus_workspace_is_playing (self->workspace))
    return;

  if (cue != NULL)
    tactus_player_audition_slice (tactus_workspace_get_player (self->workspace),
                                  tactus_chart_get_sound_name (state->map->chart, cue->sound),
                                  cue->time - cue->origin,
                                  MIN (cue->end - cue->time, MOST_AUDITION_SECONDS));
  else
    tactus_window_say (self, _ ("The current sound is not playing at the cursor"));
}

static void
classic_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  if (g_variant_get_boolean (value) != tactus_editor_is_classic (get_editor (user_data)))
    tactus_workspace_run (TACTUS_WINDOW (user_data)->workspace, "toggle-classic", NULL);
}

static void
toggle_strip_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWorkspace *workspace = TACTUS_WINDOW (user_data)->workspace;
  const TactusEditorState *state = tactus_workspace_get_state (workspace);

  if (state->sound < state->map->chart->sounds->len)
    tactus_strips_choose (workspace, state->sound, !tactus_strips_has (workspace, state->sound));
}

static void
workspace_changed_cb (TactusWindow *self, guint what)
{
  if (what & TACTUS_CHANGE_HISTORY)
    tactus_action_show_state (self, "classic",
                              g_variant_new_boolean (tactus_editor_is_classic (get_editor (self))));
}

void
tactus_window_init_slicing (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "classic", NULL, NULL, "false", classic_cb },
    { "chop-at-onsets", chop_at_onsets_cb, "s" },
    { "audition-slice", audition_cb },
    { "toggle-strip", toggle_strip_cb },
  };

  if (tactus_window_get_family (self) != TACTUS_FAMILY_KEYS)
    return;

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), self);
  workspace_changed_cb (self, G_MAXUINT);
}
