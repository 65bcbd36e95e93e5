/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include <math.h>

#include "edit/keys/tactus-stop.h"
#include "edit/tactus-at-cursor.h"
#include "edit/tactus-editor-events.h"
#include "edit/tactus-event-types.h"
#include "edit/tactus-grid.h"
#include "formats/tja/tactus-tja-line.h"

#define MOST_RAMP_STEPS 10000
#define SPEED_PRECISION 1e6

/* A time signature belongs to its measure. */
#define LOOSE_EVENTS (TACTUS_SINGLE_EVENTS & ~TACTUS_EVENT_BIT (TACTUS_EVENT_MEASURE))

static gboolean
add_event (const TactusCall *call, GError **error)
{
  g_auto (TactusEvent) event = { 0 };

  if (call->text == NULL)
    event = tactus_tja_event_new (call->data, NULL);
  else if (!tactus_event_from_text (call->state->song->family, call->data, call->text, &event,
                                    error))
    return FALSE;

  return tactus_editor_put_event (call->editor, call->title, call->state->cursor, &event, error);
}

static gboolean
add_stop_in_beats (const TactusCall *call, GError **error)
{
  TactusEvent stop;

  return tactus_stop_parse (call->state->map, call->state->cursor, call->text, &stop, error)
         && tactus_editor_put_event (call->editor, call->title, call->state->cursor, &stop, error);
}

/* Time signatures and the ends of spans are left to their own commands. */
static gboolean
delete_events (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  g_autoptr (GArray) events = NULL;
  TactusPosition from, to;

  tactus_editor_get_range (call->editor, &from, &to);
  events = tactus_events_list (call->state->map, call->state->path, LOOSE_EVENTS, from, to);
  tactus_draft_delete_events (draft, events);

  return tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

static gboolean
move_events_to (const TactusCall *call, guint n_events, TactusPosition to, GError **error)
{
  for (guint i = 0; i < n_events; i++)
    {
      g_autoptr (GArray) left = tactus_events_at_cursor (call->state, LOOSE_EVENTS);

      if (left->len > 0
          && !tactus_editor_move_event (call->editor, &g_array_index (left, TactusPlacedEvent, 0),
                                        to, error))
        return FALSE;
    }

  tactus_editor_set_cursor (call->editor, to);

  return TRUE;
}

/* The cursor goes with them, so that the key can be pressed again. */
static gboolean
nudge_events (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  g_autoptr (GArray) events = tactus_events_at_cursor (state, LOOSE_EVENTS);
  TactusPosition to =
      tactus_grid_step (state->map, state->path, state->snap, state->cursor, call->data);
  gboolean is_moved;

  if (events->len == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("There is no event at the cursor"));
  if (tactus_editor_is_in_gesture (call->editor))
    return move_events_to (call, events->len, to, error);

  tactus_editor_begin_gesture (call->editor);
  is_moved = move_events_to (call, events->len, to, error);
  tactus_editor_end_gesture (call->editor, is_moved);

  return is_moved;
}

static gboolean
delete_signature (const TactusCall *call, GError **error)
{
  guint measure = call->state->cursor.measure;
  g_autoptr (GArray) events = tactus_events_list (
      call->state->map, call->state->path, TACTUS_EVENT_BIT (TACTUS_EVENT_MEASURE),
      TACTUS_POSITION (measure, 0, 1), TACTUS_POSITION (measure, 0, 1));

  if (events->len == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("This measure has no time signature of its own"));

  return tactus_editor_delete_event (call->editor, &g_array_index (events, TactusPlacedEvent, 0),
                                     error);
}

/* Without a range it removes the span at the cursor, or else makes one of the cursor's measure. */
static gboolean
toggle_span (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  TactusPosition anchor = state->anchor;
  TactusSpan range, span;
  gboolean has_range = tactus_editor_get_range (call->editor, &range.from, &range.to);
  gboolean is_on = tactus_spans_find (state->map, state->path, call->data, range.from, &span)
                   && tactus_position_compare (range.to, span.to) <= 0;

  if (!has_range && is_on)
    range = span;
  else if (!has_range)
    range = (TactusSpan){
      TACTUS_POSITION (range.from.measure, 0, 1),
      TACTUS_POSITION (tactus_time_map_next (state->map, state->path, range.from.measure + 1), 0, 1)
    };

  if (!tactus_editor_set_span (call->editor, call->data, range, !is_on, error))
    return FALSE;

  tactus_editor_set_range (call->editor, anchor, state->cursor);
  return TRUE;
}

static void
put_speed (TactusDraft *draft, TactusPosition position, double x, double y)
{
  TactusState state = { .scroll = round (x * SPEED_PRECISION) / SPEED_PRECISION,
                        .scroll_y = round (y * SPEED_PRECISION) / SPEED_PRECISION };
  g_auto (TactusEvent) event =
      tactus_event_from_state (tactus_draft_get_song (draft)->family, TACTUS_EVENT_SCROLL, &state);

  tactus_draft_put_event (draft, position, &event);
}

static void
clear_speeds (TactusDraft *draft, TactusPath path, TactusPosition from, TactusPosition to)
{
  g_autoptr (GArray) events = tactus_events_list (tactus_draft_get_map (draft), path,
                                                  TACTUS_EVENT_BIT (TACTUS_EVENT_SCROLL), from, to);

  tactus_draft_delete_events (draft, events);
}

/* The selected notes, or those in the range; failing two of them, the range's grid lines. */
static GArray *
list_ramp_steps (const TactusCall *call)
{
  const TactusEditorState *state = call->state;
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (TactusPosition));
  g_autoptr (GArray) notes =
      state->selection->len > 0
          ? tactus_editor_list_selected (call->editor)
          : tactus_editor_list_between (call->editor, state->anchor, state->cursor);
  TactusPosition from, to;

  for (guint i = 0; i < notes->len; i++)
    {
      const TactusPlacedNote *placed = &g_array_index (notes, TactusPlacedNote, i);

      if (i == 0 || tactus_position_compare (placed[-1].start, placed->start) != 0)
        g_array_append_val (steps, placed->start);
    }

  if (steps->len >= 2 || !tactus_editor_get_range (call->editor, &from, &to))
    return steps;

  g_array_set_size (steps, 0);
  for (; tactus_position_compare (from, to) < 0 && steps->len <= MOST_RAMP_STEPS;
       from = tactus_grid_step (state->map, state->path, state->snap, from, 1))
    g_array_append_val (steps, from);

  return g_array_append_val (steps, to);
}

static gboolean
parse_speeds (const TactusCall *call, TactusEvent *first, TactusEvent *last, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (call->text));
  g_auto (GStrv) speeds = g_strsplit (text, " ", 2);

  if (g_strv_length (speeds) != 2)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("A ramp takes its first and last speed, such as “1 2”"));

  return tactus_event_from_text (call->state->song->family, TACTUS_EVENT_SCROLL, speeds[0], first,
                                 error)
         && tactus_event_from_text (call->state->song->family, TACTUS_EVENT_SCROLL, speeds[1], last,
                                    error);
}

static gboolean
ramp_scroll (const TactusCall *call, GError **error)
{
  const TactusTimeMap *map = call->state->map;
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (GArray) list = list_ramp_steps (call);
  const TactusPosition *steps = (const TactusPosition *) list->data;
  g_auto (TactusEvent) first = { 0 };
  g_auto (TactusEvent) last = { 0 };
  double start, length;

  if (!parse_speeds (call, &first, &last, error))
    return FALSE;
  if (list->len < 2 || list->len > MOST_RAMP_STEPS)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("Select a range, or from 2 to %d notes, for the ramp"), MOST_RAMP_STEPS);

  start = tactus_time_map_get_beat (map, steps[0]);
  length = tactus_time_map_get_beat (map, steps[list->len - 1]) - start;
  clear_speeds (draft, call->state->path, steps[0], steps[list->len - 1]);

  for (guint i = 0; i < list->len; i++)
    {
      double part = length != 0 ? (tactus_time_map_get_beat (map, steps[i]) - start) / length : 1;

      put_speed (draft, steps[i], first.value + part * (last.value - first.value),
                 first.value2 + part * (last.value2 - first.value2));
    }

  return tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

/* Each tempo or speed change in the range gets the speed that undoes it. */
static gboolean
keep_speed_constant (const TactusCall *call, GError **error)
{
  const TactusTimeMap *map = call->state->map;
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (GArray) changes = NULL;
  TactusPosition from, to;
  gboolean has_range = tactus_editor_get_range (call->editor, &from, &to);
  const TactusState *base = tactus_time_map_get_state (map, from);
  gboolean has_changed = FALSE;

  if (!has_range)
    to = TACTUS_POSITION (G_MAXUINT, 0, 1);

  changes = tactus_events_list (
      map, call->state->path,
      TACTUS_EVENT_BIT (TACTUS_EVENT_BPM) | TACTUS_EVENT_BIT (TACTUS_EVENT_SCROLL), from, to);

  for (guint i = 0; i < changes->len; i++)
    {
      TactusPosition position = g_array_index (changes, TactusPlacedEvent, i).position;
      double ratio;

      position = tactus_grid_settle (map, call->state->path, position);
      if (tactus_position_compare (position, from) <= 0
          || tactus_position_compare (position, to) >= 0)
        continue;

      ratio = base->bpm / tactus_time_map_get_state (map, position)->bpm;
      put_speed (draft, position, base->scroll * ratio, base->scroll_y * ratio);
      has_changed = TRUE;
    }

  if (!has_changed)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        has_range ? _ ("The speed does not change in this range")
                                  : _ ("The speed does not change after the cursor"));

  if (has_range)
    put_speed (draft, to, tactus_time_map_get_state (map, to)->scroll,
               tactus_time_map_get_state (map, to)->scroll_y);

  return tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

const TactusCommand tactus_event_commands[] = {
  { "add-bpm", N_ ("Add Tempo Change"), BOTH, add_event, TACTUS_EVENT_BPM, "<Alt>b",
    .example = "174" },
  { "add-signature", N_ ("Add Time Signature"), TAIKO | SWEEPS, add_event, TACTUS_EVENT_MEASURE,
    "<Alt>t", .example = "3/4" },
  { "add-delay", N_ ("Add Delay"), TAIKO, add_event, TACTUS_EVENT_DELAY, .example = "0.25" },
  { "add-stop", N_ ("Add Stop"), KEYS, add_event, TACTUS_EVENT_STOP, .example = "240",
    .hint = N_ ("Pulses") },
  { "add-stop-in-beats", N_ ("Add Stop in Beats"), KEYS, add_stop_in_beats, .example = "1/2",
    .hint = N_ ("Or a time, such as 250 ms") },
  { "add-scroll", N_ ("Add Scroll Speed"), BOTH, add_event, TACTUS_EVENT_SCROLL, "<Alt>s",
    .example = "1.5" },
  { "add-direction", N_ ("Add Scroll Direction"), TAIKO, add_event, TACTUS_EVENT_DIRECTION,
    .example = "5" },
  { "add-sudden", N_ ("Add Sudden"), TAIKO, add_event, TACTUS_EVENT_SUDDEN, .example = "1 0.5" },
  { "add-judge-move", N_ ("Add Judge Mark Move"), TAIKO, add_event, TACTUS_EVENT_JUDGE_MOVE,
    .example = "0.5 200 1" },
  { "add-lyric", N_ ("Add Lyric"), TAIKO, add_event, TACTUS_EVENT_LYRIC, "<Alt>l",
    .example = "La la la" },
  { "add-bar-line", N_ ("Add Extra Bar Line"), TAIKO, add_event, TACTUS_EVENT_BARLINE },
  { "add-section", N_ ("Add Section"), TAIKO, add_event, TACTUS_EVENT_SECTION },
  { "add-level-hold", N_ ("Add Level Hold"), TAIKO, add_event, TACTUS_EVENT_LEVEL_HOLD },
  { "add-command", N_ ("Add Command"), TAIKO, add_event, TACTUS_EVENT_OTHER,
    .example = "#SENOTECHANGE 2" },
  { "toggle-gogo", N_ ("Toggle Go-Go Time"), TAIKO, toggle_span, TACTUS_EVENT_GOGO_START, "g" },
  { "toggle-bar-lines", N_ ("Hide or Show Bar Lines"), TAIKO, toggle_span,
    TACTUS_EVENT_BARLINE_OFF },
  { "ramp-scroll", N_ ("Ramp Scroll Speed"), BOTH, ramp_scroll, .example = "1 2" },
  { "constant-speed", N_ ("Keep Scroll Speed Constant"), BOTH, keep_speed_constant },
  { "move-events-later", N_ ("Move Events Later"), BOTH, nudge_events, 1, "<Alt><Shift>Right",
    "<Alt><Shift>Up" },
  { "move-events-earlier", N_ ("Move Events Earlier"), BOTH, nudge_events, -1, "<Alt><Shift>Left",
    "<Alt><Shift>Down" },
  { "delete-events", N_ ("Delete Events"), BOTH, delete_events, .keys = "<Alt>Delete" },
  { "delete-signature", N_ ("Delete Time Signature"), TAIKO | SWEEPS, delete_signature },
  { NULL },
};
