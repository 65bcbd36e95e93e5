/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-at-cursor.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/keys/tactus-shown-lanes.h"
#include "edit/tactus-beats.h"
#include "edit/tactus-event-types.h"
#include "edit/taiko/tactus-branch.h"

#define MOST_NAMED 3

GArray *
tactus_notes_at_cursor (const TactusEditorState *state)
{
  GArray *notes = tactus_placed_notes_new ();
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init_range (&iter, state->map, state->path, state->cursor.measure,
                               state->cursor.measure + 1);
  while (tactus_note_iter_next (&iter, &placed))
    if (placed.note.lane == state->lane && tactus_placed_note_covers (&placed, state->cursor))
      g_array_append_val (notes, placed);

  return notes;
}

GArray *
tactus_events_at_cursor (const TactusEditorState *state, guint kinds)
{
  return tactus_events_list (state->map, state->path, kinds, state->cursor, state->cursor);
}

char *
tactus_event_describe (const TactusEvent *event)
{
  g_auto (GStrv) fields = tactus_event_dup_fields (event);
  g_autofree char *value = g_strjoinv (event->kind == TACTUS_EVENT_MEASURE ? "/" : " ", fields);

  return g_strdup_printf (_ ("%s: %s"), _ (tactus_event_type_get (event->kind)->title), value);
}

static void add (GPtrArray *parts, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add (GPtrArray *parts, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_ptr_array_add (parts, g_strdup_vprintf (format, values));
  va_end (values);
}

static void
add_place (GPtrArray *parts, gboolean is_anchor, const TactusTimeMap *map, TactusPosition position)
{
  g_autofree char *place = tactus_place_to_string (map, position);
  g_auto (GStrv) numbers = g_strsplit (place, ":", 2);

  add (parts, is_anchor ? _ ("range from measure %s, beat %s") : _ ("Measure %s, beat %s"),
       numbers[0], numbers[1]);
}

static void
add_lane (GPtrArray *parts, const TactusEditorState *state)
{
  guint column = tactus_lanes_find (state->lanes, state->lane);
  g_autofree char *name = tactus_shown_lanes_dup_name (state->lanes, column);

  if (column < state->lanes->len)
    add (parts, _ ("lane %s"), name);
  else
    add (parts, "%s", _ ("background"));
}

static void
add_note (GPtrArray *parts, const TactusEditorState *state, const TactusPlacedNote *placed)
{
  const TactusNote *note = &placed->note;
  gboolean is_key = note->kind == TACTUS_NOTE_KEY;
  const char *name = is_key ? tactus_chart_get_sound_name (state->map->chart, note->sound)
                            : _ (tactus_note_kinds[note->kind].name);
  int count = tactus_note_get_count (note);

  if (tactus_position_compare (placed->start, state->cursor) == 0)
    add (parts, is_key && placed->ending != TACTUS_ENDING_NONE ? _ ("hold of %s") : "%s", name);
  else if (tactus_position_compare (placed->end, state->cursor) == 0)
    add (parts, _ ("end of %s"), name);
  else
    add (parts, _ ("inside %s"), name);

  if (tactus_note_has (note, TACTUS_TRAIT_COUNTED))
    add (parts, g_dngettext (NULL, "%d hit", "%d hits", MAX (count, 0)), count);
  if (tactus_selection_contains (state->selection, placed))
    add (parts, "%s", _ ("selected"));
}

static void
add_rest (GPtrArray *parts, guint count)
{
  if (count > MOST_NAMED)
    add (parts, g_dngettext (NULL, "%u more", "%u more", count - MOST_NAMED), count - MOST_NAMED);
}

static void
add_notes (GPtrArray *parts, const TactusEditorState *state)
{
  g_autoptr (GArray) notes = tactus_notes_at_cursor (state);
  guint n_named = 0;

  /* A selected layer comes first, so that it is heard however many there are. */
  for (int selected = TRUE; selected >= FALSE; selected--)
    for (guint i = 0; i < notes->len && n_named < MOST_NAMED; i++)
      if (tactus_selection_contains (state->selection, &g_array_index (notes, TactusPlacedNote, i))
          == selected)
        {
          add_note (parts, state, &g_array_index (notes, TactusPlacedNote, i));
          n_named++;
        }

  add_rest (parts, notes->len);
}

static void
add_events (GPtrArray *parts, const TactusEditorState *state)
{
  g_autoptr (GArray) events = tactus_events_at_cursor (state, TACTUS_SINGLE_EVENTS);

  for (guint i = 0; i < MIN (events->len, MOST_NAMED); i++)
    g_ptr_array_add (parts,
                     tactus_event_describe (g_array_index (events, TactusPlacedEvent, i).event));

  add_rest (parts, events->len);
}

char *
tactus_cursor_describe (const TactusEditorState *state)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  guint n_selected = state->selection->len;

  add_place (parts, FALSE, state->map, state->cursor);
  if (state->song->family == TACTUS_FAMILY_KEYS)
    add_lane (parts, state);

  add_notes (parts, state);
  add_events (parts, state);

  if (tactus_time_map_get_state (state->map, state->cursor)->gogo)
    add (parts, "%s", _ ("Go-Go"));
  if (state->map->has_branches)
    add (parts, _ ("%s path"), _ (tactus_path_names[state->path]));
  if (tactus_position_compare (state->anchor, state->cursor) != 0)
    add_place (parts, TRUE, state->map, state->anchor);
  if (n_selected > 0)
    add (parts, g_dngettext (NULL, "%u note selected", "%u notes selected", n_selected),
         n_selected);

  g_ptr_array_add (parts, NULL);

  return g_strjoinv (", ", (GStrv) parts->pdata);
}
