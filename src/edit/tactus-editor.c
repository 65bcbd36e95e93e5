/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-editor.h"

#include <string.h>

#include "edit/keys/tactus-shown-lanes.h"
#include "edit/tactus-bookmark.h"
#include "edit/tactus-editor-fork.h"
#include "edit/tactus-grid.h"

#define DEFAULT_SNAP 16

struct _TactusEditor
{
  GObject parent_instance;

  TactusEditorState state;
  TactusHistory history;
  gboolean joins_next_edit;

  TactusSnapshot gesture_start; /* its song is NULL outside a gesture */
  TactusTimeMap *gesture_map;
  char *gesture_title;
  gboolean is_suspended;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TactusEditor, tactus_editor, G_TYPE_OBJECT)

static void
emit_changed (TactusEditor *self, TactusChange what)
{
  g_signal_emit (self, changed_signal, 0, what);
}

/* It borrows from the state. */
static TactusSnapshot
peek_snapshot (const TactusEditor *self)
{
  const TactusEditorState *state = &self->state;

  return (TactusSnapshot){ state->song, state->chart, state->path, state->cursor,
                           state->selection };
}

static void
store_selection (TactusEditor *self, GArray *selection)
{
  G_GNUC_UNUSED g_autoptr (GArray) old = self->state.selection;

  self->state.selection = selection != NULL ? g_array_ref (selection) : tactus_selection_new (NULL);
}

static void
update_map (TactusEditor *self, const TactusSong *song, guint chart)
{
  G_GNUC_UNUSED g_autoptr (TactusTimeMap) old = self->state.map;
  TactusEditorState *state = &self->state;
  const TactusTimeMap *known = self->gesture_map;

  chart = MIN (chart, song->charts->len - 1);
  state->map = known != NULL && known->song == song && known->chart_index == chart
                   ? tactus_time_map_ref (known)
                   : tactus_time_map_new (song, chart);
  state->song = state->map->song;
  state->chart = chart;
}

static void
update_lanes (TactusEditorState *state)
{
  g_clear_pointer (&state->lanes, g_array_unref);
  state->lanes = state->song->family == TACTUS_FAMILY_KEYS
                     ? tactus_shown_lanes_new (state->song, state->chart, state->is_2p_view)
                     : g_array_new (FALSE, FALSE, sizeof (TactusLane));

  if (state->lane != TACTUS_LANE_BACKGROUND
      && tactus_lanes_find (state->lanes, state->lane) == state->lanes->len)
    state->lane = state->lanes->len > 0 ? g_array_index (state->lanes, TactusLane, 0).x
                                        : TACTUS_LANE_BACKGROUND;
}

/* The finest usual snap of this chart that is no finer than the present one. */
static void
coarsen_snap (TactusEditorState *state)
{
  g_autoptr (GArray) snaps = tactus_grid_list_snaps (state->map);
  guint wanted = state->snap;

  for (guint i = 0; i < snaps->len && (i == 0 || g_array_index (snaps, guint, i) <= wanted); i++)
    state->snap = g_array_index (snaps, guint, i);
}

static TactusChange
restore (TactusEditor *self, const TactusSnapshot *snapshot)
{
  TactusEditorState *state = &self->state;
  TactusChange what = TACTUS_CHANGE_SELECTION;
  guint old_chart = state->chart;
  TactusPosition old_cursor = state->cursor;
  g_autoptr (TactusTimeMap) old = state->map != NULL ? tactus_time_map_ref (state->map) : NULL;

  if (snapshot->song != state->song)
    what |= TACTUS_CHANGE_SONG;
  if (state->map != NULL && snapshot->song->charts->len != state->map->song->charts->len)
    what |= TACTUS_CHANGE_CHART;
  if (state->map == NULL || snapshot->song != state->song || snapshot->chart != state->chart)
    update_map (self, snapshot->song, snapshot->chart);
  if (state->chart != old_chart || snapshot->path != state->path)
    what |= TACTUS_CHANGE_CHART;

  if (!tactus_grid_allows_snap (state->map, state->snap))
    {
      coarsen_snap (state);
      what |= TACTUS_CHANGE_TOOLS;
    }

  if (old == NULL || (what & TACTUS_CHANGE_CHART)
      || tactus_song_get_mode (state->song, state->chart)
             != tactus_song_get_mode (old->song, old->chart_index))
    update_lanes (state);
  else if (state->song->family == TACTUS_FAMILY_KEYS)
    tactus_shown_lanes_follow (state->lanes, old->chart, state->map->chart);

  state->sound = MIN (state->sound, MAX (state->map->chart->sounds->len, 1) - 1);
  state->path = snapshot->path;
  state->anchor = state->cursor = tactus_grid_settle (state->map, state->path, snapshot->cursor);
  store_selection (self, snapshot->selection);

  return tactus_position_compare (state->cursor, old_cursor) != 0 ? what | TACTUS_CHANGE_CURSOR
                                                                  : what;
}

static void
tactus_editor_finalize (GObject *object)
{
  TactusEditor *self = TACTUS_EDITOR (object);

  tactus_time_map_unref (self->state.map);
  g_array_unref (self->state.lanes);
  g_array_unref (self->state.selection);
  g_free (self->state.folder);
  tactus_history_clear (&self->history);
  tactus_snapshot_clear (&self->gesture_start);
  g_clear_pointer (&self->gesture_map, tactus_time_map_unref);
  g_free (self->gesture_title);

  G_OBJECT_CLASS (tactus_editor_parent_class)->finalize (object);
}

static void
tactus_editor_class_init (TactusEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_editor_finalize;

  changed_signal = g_signal_new ("changed", TACTUS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
tactus_editor_init (TactusEditor *self)
{
  tactus_history_init (&self->history);
  self->state.cursor = TACTUS_POSITION (0, 0, 1);
  self->state.snap = DEFAULT_SNAP;
  self->state.lane = -1;
}

TactusEditor *
tactus_editor_new (const TactusSong *song, guint chart)
{
  TactusEditor *self = g_object_new (TACTUS_TYPE_EDITOR, NULL);

  restore (self,
           &(TactusSnapshot){ (TactusSong *) song, chart, TACTUS_PATH_NORMAL, self->state.cursor });
  self->state.brush = song->family == TACTUS_FAMILY_TAIKO ? TACTUS_NOTE_DON : TACTUS_NOTE_KEY;

  return self;
}

const TactusEditorState *
tactus_editor_get_state (TactusEditor *self)
{
  return &self->state;
}

const TactusHistory *
tactus_editor_get_history (TactusEditor *self)
{
  return &self->history;
}

void
tactus_editor_set_folder (TactusEditor *self, const char *folder)
{
  G_GNUC_UNUSED g_autofree char *old = self->state.folder;

  self->state.folder = g_strdup (folder);
}

void
tactus_editor_show_chart (TactusEditor *self, guint chart, TactusPath path)
{
  TactusEditorState *state = &self->state;
  double time = tactus_time_map_get_time (state->map, state->cursor);
  TactusChange what;

  g_return_if_fail (chart < state->song->charts->len && path < TACTUS_N_PATHS);

  if (chart == state->chart && path == state->path)
    return;

  tactus_editor_end_gesture (self, TRUE);
  what = restore (self, &(TactusSnapshot){ state->song, chart, path, state->cursor });
  state->anchor = state->cursor = tactus_grid_snap (state->map, path, state->snap, time);
  emit_changed (self, what & ~TACTUS_CHANGE_CURSOR);
}

void
tactus_editor_set_range (TactusEditor *self, TactusPosition anchor, TactusPosition cursor)
{
  self->state.anchor = tactus_grid_settle (self->state.map, self->state.path, anchor);
  self->state.cursor = tactus_grid_settle (self->state.map, self->state.path, cursor);
  emit_changed (self, TACTUS_CHANGE_CURSOR);
}

void
tactus_editor_set_cursor (TactusEditor *self, TactusPosition cursor)
{
  tactus_editor_set_range (self, cursor, cursor);
}

void
tactus_editor_set_lane (TactusEditor *self, int lane)
{
  self->state.lane = lane;
  emit_changed (self, TACTUS_CHANGE_TOOLS);
}

void
tactus_editor_set_2p_view (TactusEditor *self, gboolean is_2p_view)
{
  self->state.is_2p_view = is_2p_view;
  update_lanes (&self->state);
  emit_changed (self, TACTUS_CHANGE_TOOLS);
}

void
tactus_editor_set_selection (TactusEditor *self, GArray *selection)
{
  store_selection (self, selection);
  emit_changed (self, TACTUS_CHANGE_SELECTION);
}

void
tactus_editor_set_snap (TactusEditor *self, guint snap)
{
  g_return_if_fail (snap > 0);

  self->state.snap = snap;
  emit_changed (self, TACTUS_CHANGE_TOOLS);
}

void
tactus_editor_set_brush (TactusEditor *self, guint8 brush)
{
  self->state.brush = brush;
  emit_changed (self, TACTUS_CHANGE_TOOLS);
}

void
tactus_editor_set_sound (TactusEditor *self, guint sound)
{
  self->state.sound = sound;
  emit_changed (self, TACTUS_CHANGE_TOOLS);
}

static gboolean
holds_the_same (const GPtrArray *a, const GPtrArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->pdata, b->pdata, a->len * sizeof (gpointer)) == 0);
}

static gboolean
songs_share_everything (const TactusSong *a, const TactusSong *b)
{
  return holds_the_same (a->charts, b->charts) && holds_the_same (a->trailer, b->trailer)
         && a->file == b->file && a->renames == b->renames && a->form.encoding == b->form.encoding
         && a->form.has_bom == b->form.has_bom;
}

static void
record (TactusEditor *self, const char *title, const TactusSnapshot *before)
{
  TactusHistory *history = &self->history;
  TactusSnapshot after = peek_snapshot (self);

  if (self->joins_next_edit && history->n_done > 0 && history->n_done == history->steps->len
      && g_str_equal (g_array_index (history->steps, TactusStep, history->n_done - 1).title, title))
    tactus_history_amend (history, &after);
  else
    tactus_history_push (history, title, before, &after);
}

static void
take_step (TactusEditor *self, const char *title, TactusSnapshot next)
{
  TactusSnapshot now = peek_snapshot (self);
  g_auto (TactusSnapshot) before = tactus_snapshot_copy (&now);
  TactusChange what;

  if (songs_share_everything (next.song, before.song))
    next.song = before.song;

  what = restore (self, &next);

  if (tactus_editor_is_in_gesture (self))
    {
      g_free (self->gesture_title);
      self->gesture_title = g_strdup (title);
    }
  else if (what & TACTUS_CHANGE_SONG)
    {
      record (self, title, &before);
      what |= TACTUS_CHANGE_HISTORY;
    }

  self->joins_next_edit = FALSE;
  emit_changed (self, what);
}

static void
advance (TactusEditor *self, const char *title, TactusSnapshot next)
{
  if (self->is_suspended)
    tactus_editor_end_gesture (self, TRUE);

  take_step (self, title, next);
}

void
tactus_editor_apply (TactusEditor *self,
                     const char *title,
                     const TactusSong *song,
                     GArray *selection)
{
  TactusSnapshot next = peek_snapshot (self);

  next.song = (TactusSong *) song;
  if (selection != NULL)
    next.selection = selection;

  advance (self, title, next);
}

gboolean
tactus_editor_apply_draft (TactusEditor *self,
                           const char *title,
                           TactusDraft *draft,
                           GArray *selection,
                           GError **error)
{
  g_autoptr (TactusSong) song = tactus_draft_finish (draft, error);
  g_autoptr (GArray) followed = NULL;
  TactusSnapshot next = peek_snapshot (self);

  if (song == NULL)
    return FALSE;

  next.song = song;
  next.cursor.measure = tactus_draft_follow_measure (draft, next.cursor.measure);
  next.selection = followed = g_array_copy (selection != NULL ? selection : next.selection);

  for (guint i = 0; i < followed->len; i++)
    {
      TactusPosition *position = &g_array_index (followed, TactusNoteKey, i).position;

      position->measure = tactus_draft_follow_measure (draft, position->measure);
    }

  advance (self, title, next);
  return TRUE;
}

void
tactus_editor_apply_rearranged (TactusEditor *self,
                                const char *title,
                                const TactusSong *song,
                                guint chart)
{
  const TactusEditorState *state = &self->state;
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  TactusPosition cursor = tactus_grid_snap (map, state->path, state->snap,
                                            tactus_time_map_get_time (state->map, state->cursor));

  advance (self, title, (TactusSnapshot){ (TactusSong *) song, chart, state->path, cursor });
}

void
tactus_editor_apply_in_place (TactusEditor *self,
                              const char *title,
                              const TactusSong *song,
                              guint chart)
{
  advance (self, title,
           (TactusSnapshot){ (TactusSong *) song, chart, self->state.path, self->state.cursor });
}

void
tactus_editor_join_next_edit (TactusEditor *self)
{
  self->joins_next_edit = TRUE;
}

gboolean
tactus_editor_is_in_gesture (TactusEditor *self)
{
  return self->gesture_start.song != NULL && !self->is_suspended;
}

void
tactus_editor_suspend_gesture (TactusEditor *self)
{
  g_return_if_fail (tactus_editor_is_in_gesture (self));

  self->is_suspended = TRUE;
  emit_changed (self, TACTUS_CHANGE_SELECTION);
}

void
tactus_editor_resume_gesture (TactusEditor *self)
{
  self->is_suspended = FALSE;
}

gboolean
tactus_editor_is_suspended (TactusEditor *self)
{
  return self->is_suspended;
}

void
tactus_editor_begin_gesture (TactusEditor *self)
{
  TactusSnapshot now;

  tactus_editor_end_gesture (self, TRUE);
  now = peek_snapshot (self);
  self->gesture_start = tactus_snapshot_copy (&now);
  self->gesture_map = tactus_time_map_ref (self->state.map);
}

void
tactus_editor_rewind_gesture (TactusEditor *self)
{
  g_return_if_fail (tactus_editor_is_in_gesture (self));

  emit_changed (self, restore (self, &self->gesture_start));
}

void
tactus_editor_end_gesture (TactusEditor *self, gboolean keep)
{
  tactus_editor_resume_gesture (self);
  if (!tactus_editor_is_in_gesture (self))
    return;

  if (!keep)
    tactus_editor_rewind_gesture (self);
  else if (self->state.song != self->gesture_start.song)
    record (self, self->gesture_title, &self->gesture_start);

  tactus_snapshot_clear (&self->gesture_start);
  g_clear_pointer (&self->gesture_map, tactus_time_map_unref);
  emit_changed (self, TACTUS_CHANGE_HISTORY);
}

void
tactus_editor_go_to_step (TactusEditor *self, guint n_done)
{
  const TactusSnapshot *snapshot;

  tactus_editor_end_gesture (self, self->is_suspended);

  if ((snapshot = tactus_history_go (&self->history, n_done)) != NULL)
    emit_changed (self, restore (self, snapshot) | TACTUS_CHANGE_HISTORY);
}

void
tactus_editor_set_undone_steps (TactusEditor *self, const GArray *steps)
{
  guint n_done = self->history.n_done;

  g_array_set_size (self->history.steps, n_done);
  tactus_history_push_all (&self->history, steps, 0);
  self->history.n_done = n_done;
  emit_changed (self, TACTUS_CHANGE_HISTORY);
}

gboolean
tactus_editor_can_fork (TactusEditor *self)
{
  return self->gesture_start.song == NULL;
}

TactusEditor *
tactus_editor_fork (TactusEditor *self)
{
  TactusEditor *fork = g_object_new (TACTUS_TYPE_EDITOR, NULL);

  fork->state = self->state;
  fork->state.folder = g_strdup (self->state.folder);
  fork->state.lanes = g_array_copy (self->state.lanes);
  tactus_time_map_ref (fork->state.map);
  g_array_ref (fork->state.selection);

  tactus_history_push_all (&fork->history, self->history.steps, 0);
  fork->history.n_done = self->history.n_done;
  fork->joins_next_edit = self->joins_next_edit;

  return fork;
}

void
tactus_editor_join (TactusEditor *self, TactusEditor *fork, TactusChange what)
{
  TactusEditorState state = fork->state;
  TactusHistory history = fork->history;

  g_return_if_fail (tactus_editor_can_fork (self) && tactus_editor_can_fork (fork));

  /* The fork frees what it gets in exchange. The folder follows the files, not the edits. */
  fork->state = self->state;
  fork->history = self->history;
  self->state = state;
  self->history = history;
  self->state.folder = fork->state.folder;
  fork->state.folder = state.folder;
  self->joins_next_edit = fork->joins_next_edit;

  emit_changed (self, what);
}

void
tactus_editor_undo (TactusEditor *self)
{
  /* A drag under way is the last thing done. */
  if (self->is_suspended
      || (tactus_editor_is_in_gesture (self) && self->state.song != self->gesture_start.song))
    tactus_editor_end_gesture (self, FALSE);
  else if (self->history.n_done > 0)
    tactus_editor_go_to_step (self, self->history.n_done - 1);
}

void
tactus_editor_redo (TactusEditor *self)
{
  tactus_editor_go_to_step (self, self->history.n_done + 1);
}
