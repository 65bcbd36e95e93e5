/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workspace/tactus-syncing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-grid.h"
#include "edit/tactus-timing.h"
#include "model/tactus-number.h"
#include "sync/tactus-stems.h"
#include "ui/tactus-actions.h"

#define NO_CANDIDATE G_MAXUINT32

typedef struct
{
  TactusAnalysis *analysis;
  GArray *stems; /* to listen to instead, or NULL */
  double from;
  double to;
} Detection;

static TactusEditor *
get_editor (TactusSyncing *self)
{
  return tactus_workspace_get_editor (self->workspace);
}

static void
announce (TactusSyncing *self)
{
  tactus_workspace_announce (self->workspace, TACTUS_CHANGE_SYNCING);
}

static void
mark_candidate (TactusSyncing *self, guint candidate)
{
  tactus_action_show_state (self->actions, "tempo-candidate", g_variant_new_uint32 (candidate));
}

static void
withdraw_preview (TactusSyncing *self)
{
  self->is_editing = TRUE;
  if (self->before_preview != NULL)
    tactus_bookmark_return (self->before_preview, get_editor (self));
  self->is_editing = FALSE;

  g_clear_pointer (&self->before_preview, tactus_bookmark_free);

  g_clear_pointer (&self->proposal, g_array_unref);
}

static void
finish (TactusSyncing *self)
{
  g_cancellable_cancel (self->detecting);
  g_clear_object (&self->detecting);
  g_clear_pointer (&self->tempo, tactus_tempo_free);
  g_clear_pointer (&self->before_preview, tactus_bookmark_free);
  g_clear_pointer (&self->proposal, g_array_unref);
}

/* A new first beat would tear the backing track from such stems. */
static gboolean
has_fixed_stems (TactusSyncing *self)
{
  return tactus_time_map_has_fixed_stems (tactus_workspace_get_state (self->workspace)->map);
}

static guint
get_heard_beats_per_bar (TactusSyncing *self)
{
  return self->tempo != NULL && self->tempo->has_beat ? self->tempo->beats_per_bar : 4;
}

void
tactus_syncing_propose (TactusSyncing *self, GArray *proposal)
{
  g_autoptr (GError) error = NULL;

  withdraw_preview (self);
  if (has_fixed_stems (self))
    tactus_proposal_hold_audio (proposal, tactus_workspace_get_state (self->workspace)->map);

  self->is_editing = TRUE;
  tactus_editor_end_gesture (get_editor (self), TRUE);
  self->before_preview = tactus_bookmark_new (get_editor (self));
  self->is_refused = !tactus_proposal_apply_with_metre (
      proposal, get_heard_beats_per_bar (self), get_editor (self), self->keeps_times, &error);
  if (self->is_refused)
    tactus_workspace_say (self->workspace, error->message);
  self->is_editing = FALSE;

  /* One that was refused stays on offer, since another tempo or keeping the beats may work. */
  self->proposal = proposal;
  announce (self);
}

static double
get_audio_time (TactusSyncing *self, TactusPosition position)
{
  const TactusTimeMap *map = tactus_workspace_get_state (self->workspace)->map;

  return tactus_time_map_get_time (map, position) - tactus_time_map_get_audio_start (map);
}

double
tactus_syncing_get_first_beat (TactusSyncing *self)
{
  return get_audio_time (self, TACTUS_POSITION (0, 0, 1));
}

static double
get_beats_per_bar (TactusSyncing *self)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  TactusFraction length = tactus_grid_get_measure_length (
      state->map, tactus_time_map_next (state->map, state->path, 0));

  if (tactus_time_map_is_open_to_metre (state->map))
    return get_heard_beats_per_bar (self);

  return MAX (4 * tactus_fraction_to_double (length), 1);
}

void
tactus_syncing_propose_near_start (TactusSyncing *self, GArray *proposal)
{
  withdraw_preview (self);

  tactus_proposal_start_near (proposal, get_beats_per_bar (self),
                              tactus_syncing_get_first_beat (self));

  mark_candidate (self, NO_CANDIDATE);
  tactus_syncing_propose (self, proposal);
}

/* In a chart that has been timed before, the notes should stay in their bars of the music. */
static void
propose_candidate (TactusSyncing *self, guint candidate)
{
  GArray *proposal = tactus_proposal_new_for_candidate (self->tempo, candidate);

  withdraw_preview (self);
  if (self->is_of_range || tactus_syncing_get_first_beat (self) != 0)
    tactus_syncing_propose_near_start (self, proposal);
  else
    tactus_syncing_propose (self, proposal);

  mark_candidate (self, candidate);
}

static void
detection_free (Detection *detection)
{
  tactus_analysis_unref (detection->analysis);
  g_clear_pointer (&detection->stems, g_array_unref);
  g_free (detection);
}

static void
detect_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Detection *detection = data;
  g_autoptr (TactusAnalysis) mix =
      detection->stems != NULL ? tactus_stems_analyse (detection->stems, cancellable) : NULL;
  TactusTempo *tempo = tactus_tempo_detect (mix != NULL ? mix : detection->analysis,
                                            detection->from, detection->to, cancellable);

  g_task_return_pointer (task, tempo, tempo != NULL ? (GDestroyNotify) tactus_tempo_free : NULL);
}

static void
detected_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusSyncing *self = user_data;
  TactusTempo *tempo = g_task_propagate_pointer (G_TASK (result), NULL);

  /* After cancelling, the window may be gone. */
  if (tempo == NULL)
    return;

  g_clear_object (&self->detecting);
  self->tempo = tempo;

  if (tempo->has_beat)
    propose_candidate (self, 0);
  else
    announce (self);
}

static void
detect_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  Detection *detection = g_new (Detection, 1);
  double anchor = get_audio_time (self, state->anchor);
  double cursor = get_audio_time (self, state->cursor);
  g_autoptr (GTask) task = NULL;

  self->is_of_range = action == tactus_action_get (self->actions, "detect-tempo-in-range");
  *detection = (Detection){ tactus_analysis_ref (tactus_workspace_get_analysis (self->workspace)),
                            .from = self->is_of_range ? MIN (anchor, cursor) : 0,
                            .to = self->is_of_range ? MAX (anchor, cursor) : INFINITY };

  withdraw_preview (self);
  detection->stems =
      tactus_stems_collect (state->map, tactus_workspace_get_sounds (self->workspace));
  finish (self);
  self->detecting = g_cancellable_new ();
  task = g_task_new (NULL, self->detecting, detected_cb, self);
  g_task_set_task_data (task, detection, (GDestroyNotify) detection_free);
  g_task_run_in_thread (task, detect_worker);

  tactus_action_activate (self->actions, "show-panel", g_variant_new_string ("sync"));
  announce (self);
}

static void
candidate_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  TactusSyncing *self = user_data;

  if (self->tempo != NULL && g_variant_get_uint32 (value) < self->tempo->n_candidates)
    propose_candidate (self, g_variant_get_uint32 (value));
}

static void
next_candidate_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;
  g_autoptr (GVariant) current =
      g_action_get_state (G_ACTION (tactus_action_get (self->actions, "tempo-candidate")));

  /* After NO_CANDIDATE comes the first. */
  propose_candidate (self, (g_variant_get_uint32 (current) + 1) % self->tempo->n_candidates);
}

static void
scale_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;

  tactus_proposal_scale (self->proposal,
                         action == tactus_action_get (self->actions, "double-tempo") ? 2 : 0.5);
  mark_candidate (self, NO_CANDIDATE);
  tactus_syncing_propose (self, g_array_ref (self->proposal));
}

/* "bar" or a number of beats. */
static void
shift_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSyncing *self = user_data;
  double direction = action == tactus_action_get (self->actions, "grid-later") ? 1 : -1;
  double beats;

  if (!tactus_number_parse_whole (g_variant_get_string (parameter, NULL), &beats))
    beats = get_beats_per_bar (self);

  if (tactus_proposal_shift (self->proposal, direction * beats))
    tactus_syncing_propose (self, g_array_ref (self->proposal));
  else
    tactus_workspace_say (self->workspace, _ ("The first beat cannot pass a change of tempo"));
}

static void
keep_times_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  TactusSyncing *self = user_data;

  g_simple_action_set_state (action, value);
  self->keeps_times = g_variant_get_boolean (value);
  if (self->proposal != NULL)
    tactus_syncing_propose (self, g_array_ref (self->proposal));
}

static void
apply_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  finish (user_data);
  announce (user_data);
}

static void
discard_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  withdraw_preview (user_data);
  finish (user_data);
  announce (user_data);
}

static void
update_actions (TactusSyncing *self)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  gboolean has_analysis = tactus_workspace_get_analysis (self->workspace) != NULL;
  gboolean has_range = tactus_position_compare (state->anchor, state->cursor) != 0;
  gboolean has_proposal = self->proposal != NULL;
  gboolean can_shift = has_proposal && !has_fixed_stems (self);
  double bpm, first_beat;
  const struct
  {
    const char *name;
    gboolean is_enabled;
  } actions[] = {
    { "detect-tempo", has_analysis },
    { "detect-tempo-in-range", has_analysis && has_range },
    { "correct-sync", has_analysis },
    { "snap-to-onset", has_analysis },
    { "next-tempo-candidate", self->tempo != NULL && self->tempo->n_candidates > 1 },
    { "double-tempo", has_proposal },
    { "halve-tempo", has_proposal },
    { "grid-earlier", can_shift },
    { "grid-later", can_shift },
    { "apply-grid", has_proposal && !self->is_refused },
    { "discard-grid", has_proposal || self->detecting != NULL },
    { "use-tapped-tempo", tactus_taps_fit (&self->taps, &bpm, &first_beat) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    tactus_action_enable (self->actions, actions[i].name, actions[i].is_enabled);
}

static void
workspace_changed_cb (TactusSyncing *self, guint what)
{
  gboolean is_outdated = (what & (TACTUS_CHANGE_CHART | TACTUS_CHANGE_ANALYSIS))
                         || ((what & TACTUS_CHANGE_SONG) && self->proposal != NULL);

  if (is_outdated && !self->is_editing)
    {
      finish (self);
      announce (self);
    }
  else if (what & (TACTUS_CHANGE_SYNCING | TACTUS_CHANGE_CURSOR | TACTUS_CHANGE_SELECTION))
    update_actions (self);
}

TactusSyncing *
tactus_syncing_new (TactusWorkspace *workspace, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "detect-tempo", detect_cb },
    { "detect-tempo-in-range", detect_cb },
    { "tempo-candidate", NULL, "u", "uint32 0", candidate_cb },
    { "next-tempo-candidate", next_candidate_cb },
    { "double-tempo", scale_cb },
    { "halve-tempo", scale_cb },
    { "grid-earlier", shift_cb, "s" },
    { "grid-later", shift_cb, "s" },
    { "keep-note-times", NULL, NULL, "false", keep_times_cb },
    { "apply-grid", apply_cb },
    { "discard-grid", discard_cb },
  };
  TactusSyncing *self = g_new0 (TactusSyncing, 1);

  self->workspace = workspace;
  self->actions = actions;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  tactus_syncing_add_hand_actions (self);
  g_signal_connect_swapped (workspace, "changed", G_CALLBACK (workspace_changed_cb), self);
  update_actions (self);

  return self;
}

void
tactus_syncing_free (TactusSyncing *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  finish (self);
  g_free (self);
}
