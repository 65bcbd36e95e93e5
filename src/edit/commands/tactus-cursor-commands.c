/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"
#include "edit/tactus-destination.h"
#include "edit/tactus-event-edit.h"
#include "model/tactus-mode.h"

#define MAX_SNAP 10080

static gboolean
step (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;

  tactus_editor_set_cursor (call->editor, tactus_grid_step (state->map, state->path, state->snap,
                                                            state->cursor, call->data));

  return TRUE;
}

static gboolean
step_measure (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  guint measure = state->cursor.measure;

  if (call->data > 0)
    measure = tactus_time_map_next (state->map, state->path, measure + 1);
  else if (state->cursor.at.num == 0)
    tactus_time_map_previous (state->map, state->path, &measure);

  tactus_editor_set_cursor (call->editor, TACTUS_POSITION (measure, 0, 1));

  return TRUE;
}

static gboolean
go_to_edge (const TactusCall *call, GError **error)
{
  const TactusTimeMap *map = call->state->map;

  tactus_editor_set_cursor (
      call->editor, TACTUS_POSITION (tactus_time_map_next (map, call->state->path,
                                                           call->data < 0 ? 0 : map->n_measures),
                                     0, 1));

  return TRUE;
}

/* Makes a range from @anchor to where the cursor has moved, and selects its notes. */
static gboolean
select_from (const TactusCall *call, TactusPosition anchor)
{
  g_autoptr (GArray) notes = NULL;
  g_autoptr (GArray) selection = NULL;

  tactus_editor_set_range (call->editor, anchor, call->state->cursor);
  notes = tactus_editor_list_in_range (call->editor);
  selection = tactus_selection_new (notes);
  tactus_editor_set_selection (call->editor, selection);

  return TRUE;
}

static gboolean
extend_by_measure (const TactusCall *call, GError **error)
{
  TactusPosition anchor = call->state->anchor;

  return step_measure (call, error) && select_from (call, anchor);
}

static gboolean
extend_to_edge (const TactusCall *call, GError **error)
{
  TactusPosition anchor = call->state->anchor;

  return go_to_edge (call, error) && select_from (call, anchor);
}

static gboolean
go_to (const TactusCall *call, GError **error)
{
  TactusPosition position;

  if (!tactus_destination_parse (call->state, call->text, &position, error))
    return FALSE;

  tactus_editor_set_cursor (call->editor, position);

  return TRUE;
}

/* The cursor keeps to the lanes, or to the background if it is there. */
static gboolean
step_note (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  gboolean is_taiko = state->song->family == TACTUS_FAMILY_TAIKO;
  gboolean forward = call->data > 0;
  TactusPlacedNote placed, nearest = { .start = state->cursor, .note.lane = (gint16) state->lane };
  TactusNoteIter iter;

  tactus_note_iter_init_range (&iter, state->map, state->path,
                               forward ? MIN (state->cursor.measure, state->map->n_measures) : 0,
                               state->map->n_measures);

  while (tactus_note_iter_next (&iter, &placed))
    {
      int order = tactus_position_compare (placed.start, state->cursor);

      if (!forward && order >= 0)
        break;
      if ((forward && order <= 0)
          || (placed.note.lane == TACTUS_LANE_BACKGROUND)
                 != (state->lane == TACTUS_LANE_BACKGROUND))
        continue;

      nearest = placed;
      if (forward)
        break;
    }

  tactus_editor_set_cursor (call->editor, nearest.start);
  if (!is_taiko)
    tactus_editor_set_lane (call->editor, nearest.note.lane);

  return TRUE;
}

/* Both ends of a span count, and where a branch begins. */
static gboolean
step_event (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  guint kinds = TACTUS_EVENT_BIT (TACTUS_EVENT_PATH_NORMAL) - TACTUS_EVENT_BIT (TACTUS_EVENT_OTHER);
  g_autoptr (GArray) events =
      tactus_events_list (state->map, state->path, kinds, TACTUS_POSITION (0, 0, 1),
                          TACTUS_POSITION (state->map->n_measures, 0, 1));

  for (guint i = 0; i < events->len; i++)
    {
      guint index = call->data > 0 ? i : events->len - 1 - i;
      TactusPosition place = tactus_grid_settle (
          state->map, state->path, g_array_index (events, TactusPlacedEvent, index).position);

      if (tactus_position_compare (place, state->cursor) * call->data > 0)
        {
          tactus_editor_set_cursor (call->editor, place);
          break;
        }
    }

  return TRUE;
}

static gboolean
step_lane (const TactusCall *call, GError **error)
{
  int column = tactus_editor_get_column (call->editor, call->state->lane) + call->data;

  tactus_editor_set_lane (call->editor, tactus_editor_get_lane_of_column (call->editor, column));

  return TRUE;
}

static gboolean
step_snap (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) snaps = tactus_grid_list_snaps (call->state->map);

  for (guint i = 0; i < snaps->len; i++)
    {
      guint snap = g_array_index (snaps, guint, call->data > 0 ? i : snaps->len - 1 - i);

      if (call->data > 0 ? snap > call->state->snap : snap < call->state->snap)
        {
          tactus_editor_set_snap (call->editor, snap);
          break;
        }
    }

  return TRUE;
}

static gboolean
set_snap (const TactusCall *call, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (call->text));
  guint64 snap;

  if (!g_ascii_string_to_unsigned (g_str_has_prefix (text, "1/") ? text + 2 : text, 10, 1, MAX_SNAP,
                                   &snap, NULL))
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("A snap is a whole number from 1 to %d"),
                        MAX_SNAP);
  if (!tactus_grid_allows_snap (call->state->map, (guint) snap))
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("1/%u does not fall on EZ2 ticks at this chart’s resolution"),
                        (guint) snap);

  tactus_editor_set_snap (call->editor, (guint) snap);

  return TRUE;
}

static gboolean
step_chart (const TactusCall *call, GError **error)
{
  guint n_charts = call->state->song->charts->len;

  tactus_editor_show_chart (call->editor, (call->state->chart + n_charts + call->data) % n_charts,
                            call->state->path);

  return TRUE;
}

static gboolean
show_path (const TactusCall *call, GError **error)
{
  tactus_editor_show_chart (call->editor, call->state->chart, call->data);

  return TRUE;
}

const TactusCommand tactus_cursor_commands[] = {
  { "step-forward", N_ ("Step Forward"), BOTH, step, 1, "Right", "Up" },
  { "step-back", N_ ("Step Back"), BOTH, step, -1, "Left", "Down" },
  { "next-measure", N_ ("Next Measure"), BOTH, step_measure, 1, "Page_Down", "Page_Up" },
  { "previous-measure", N_ ("Previous Measure"), BOTH, step_measure, -1, "Page_Up", "Page_Down" },
  { "next-note", N_ ("Next Note"), BOTH, step_note, 1, "n" },
  { "previous-note", N_ ("Previous Note"), BOTH, step_note, -1, "<Shift>n" },
  { "next-event", N_ ("Next Event"), BOTH, step_event, 1, "<Alt>n" },
  { "previous-event", N_ ("Previous Event"), BOTH, step_event, -1, "<Alt><Shift>n" },
  { "go-to", N_ ("Go to Measure or Time"), BOTH, go_to, 0, "<Control>g", .example = "32",
    .hint = N_ ("A measure (32), a measure and beat (32:3), or a time (1:23.5 or 83s)") },
  { "go-to-start", N_ ("Go to the Start"), BOTH, go_to_edge, -1, "Home" },
  { "go-to-end", N_ ("Go to the End"), BOTH, go_to_edge, 1, "End" },
  { "extend-measure-forward", N_ ("Extend the Range a Measure Forward"), BOTH, extend_by_measure, 1,
    "<Shift>Page_Down", "<Shift>Page_Up" },
  { "extend-measure-back", N_ ("Extend the Range a Measure Back"), BOTH, extend_by_measure, -1,
    "<Shift>Page_Up", "<Shift>Page_Down" },
  { "extend-to-start", N_ ("Extend the Range to the Start"), BOTH | SWEEPS, extend_to_edge, -1,
    "<Shift>Home" },
  { "extend-to-end", N_ ("Extend the Range to the End"), BOTH | SWEEPS, extend_to_edge, 1,
    "<Shift>End" },
  { "lane-left", N_ ("Lane to the Left"), KEYS, step_lane, -1, "Left" },
  { "lane-right", N_ ("Lane to the Right"), KEYS, step_lane, 1, "Right" },
  { "finer-snap", N_ ("Finer Snap"), BOTH, step_snap, 1, "Up bracketright", "bracketright" },
  { "coarser-snap", N_ ("Coarser Snap"), BOTH, step_snap, -1, "Down bracketleft", "bracketleft" },
  { "set-snap", N_ ("Set Snap"), BOTH, set_snap, .example = "1/12" },
  { "next-chart", N_ ("Next Chart"), BOTH, step_chart, 1, "<Control>Page_Down" },
  { "previous-chart", N_ ("Previous Chart"), BOTH, step_chart, -1, "<Control>Page_Up" },
  { "normal-path", N_ ("Normal Path"), TAIKO, show_path, TACTUS_PATH_NORMAL, "<Control>1" },
  { "expert-path", N_ ("Expert Path"), TAIKO, show_path, TACTUS_PATH_EXPERT, "<Control>2" },
  { "master-path", N_ ("Master Path"), TAIKO, show_path, TACTUS_PATH_MASTER, "<Control>3" },
  { NULL },
};
