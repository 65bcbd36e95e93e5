/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-measure-edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/keys/tactus-pulse-walk.h"
#include "edit/tactus-event-edit.h"
#include "edit/tactus-note-edit.h"
#include "model/tactus-error.h"

#define LAST_STEP TACTUS_FRACTION (15, 16)

/* Some measures of one path, and those that the other paths play meanwhile. */
typedef struct
{
  const TactusTimeMap *map;
  guint first; /* the indices that they lie within */
  guint end;
  guint first_number;
  guint last_number;
} Stretch;

static gboolean
is_on_a_path (const TactusTimeMap *map, guint measure)
{
  return tactus_time_map_get_timing (map, measure).paths != TACTUS_ALL_PATHS;
}

static Stretch
find_stretch (const TactusTimeMap *map, guint first, guint last)
{
  guint first_number = tactus_time_map_get_timing (map, first).number;
  guint last_number = tactus_time_map_get_timing (map, last).number;

  while (first > 0 && is_on_a_path (map, first) && is_on_a_path (map, first - 1))
    first--;
  while (is_on_a_path (map, last) && is_on_a_path (map, last + 1))
    last++;

  return (Stretch){ map, first, MIN (last + 1, map->n_measures), first_number, last_number };
}

static gboolean
holds (const Stretch *stretch, guint measure)
{
  guint number = tactus_time_map_get_timing (stretch->map, measure).number;

  return measure >= stretch->first && measure < stretch->end && number >= stretch->first_number
         && number <= stretch->last_number
         && tactus_chart_get_measure (stretch->map->chart, measure)->form != TACTUS_MEASURE_SEAM;
}

/* Moves the ends of the holds that cross the bar line before @measure by @shift measures. One that
 * would end before that line ends just short of it. */
static void
shift_hold_ends (TactusDraft *draft, guint measure, int shift)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);

  for (guint m = measure - MIN (measure, map->reach); m < measure; m++)
    {
      const TactusMeasure *old = tactus_chart_get_measure (map->chart, m);

      for (guint i = 0; m + old->reach >= measure && i < old->n_notes; i++)
        {
          TactusNote *note = &g_array_index (tactus_draft_edit_notes (draft, m), TactusNote, i);
          TactusPosition start = { m, note->at };
          TactusPosition end =
              note->length.num > 0 ? tactus_position_add (start, note->length) : start;

          if (end.measure < measure || (shift > 0 && end.measure == measure && end.at.num == 0))
            continue;

          if ((int) (end.measure - measure) + shift >= 0)
            end.measure += shift;
          else
            end = (TactusPosition){ measure - 1, LAST_STEP };

          note->length = tactus_position_subtract (
              tactus_position_compare (end, start) > 0 ? end : start, start);
        }
    }
}

static gboolean
sets_timing (const TactusEvent *event)
{
  return event->kind == TACTUS_EVENT_BPM || event->kind == TACTUS_EVENT_MEASURE
         || event->kind == TACTUS_EVENT_NEXT_SONG || event->kind == TACTUS_EVENT_HEADER;
}

static void
insert_before (TactusDraft *draft, guint measure)
{
  GArray *events = tactus_draft_edit_events (draft, measure);
  g_autoptr (GArray) opening = g_array_new (FALSE, FALSE, sizeof (TactusEvent));
  g_autoptr (TactusMeasure) added = NULL;

  for (guint i = events->len; i-- > 0;)
    {
      const TactusEvent *event = &g_array_index (events, TactusEvent, i);

      if (event->at.num == 0 && sets_timing (event))
        {
          TactusEvent moved = tactus_event_copy (event);

          g_array_prepend_val (opening, moved);
          g_array_remove_index (events, i);
        }
    }

  added = tactus_measure_new (NULL, 0, (TactusEvent *) opening->data, opening->len);
  added->division = tactus_draft_get_song (draft)->family == TACTUS_FAMILY_TAIKO;
  tactus_draft_insert_measure (draft, measure, added);
}

void
tactus_draft_insert_empty_measures (TactusDraft *draft, guint measure, int count)
{
  Stretch stretch = find_stretch (tactus_draft_get_map (draft), measure, measure);

  if (measure >= stretch.map->n_measures)
    tactus_draft_edit_notes (draft, measure);

  shift_hold_ends (draft, measure, count);
  tactus_draft_shift_marks (draft, measure, count);

  for (guint m = stretch.first; m < stretch.end; m++)
    for (int i = 0; i < count && holds (&stretch, m); i++)
      insert_before (draft, m);
}

/* Ends a roll on the bar line where the cut closes, or just before it if a note is there. */
static void
end_roll_at_cut (TactusDraft *draft,
                 const Stretch *stretch,
                 TactusPath path,
                 const TactusPlacedNote *roll)
{
  const TactusTimeMap *map = stretch->map;
  TactusPosition end = TACTUS_POSITION (roll->end.measure, 0, 1);
  const TactusMeasure *next;

  while (holds (stretch, end.measure))
    end.measure = tactus_time_map_next (map, path, end.measure + 1);

  next = tactus_chart_get_measure (map->chart, end.measure);
  if (end.measure >= map->n_measures || (next->n_notes > 0 && next->notes[0].at.num == 0))
    {
      while (tactus_time_map_previous (map, path, &end.measure) && holds (stretch, end.measure))
        continue;

      end.at = LAST_STEP;
      if (tactus_position_compare (end, roll->start) <= 0)
        end.at = tactus_fraction_new ((gint64) roll->start.at.num + roll->start.at.den,
                                      2 * (gint64) roll->start.at.den);
    }

  tactus_draft_add_end_symbol (draft, end);
}

static void
cut_rolls (TactusDraft *draft, const Stretch *stretch, TactusPath path, gboolean at_heads)
{
  g_autoptr (GArray) beheaded = tactus_placed_notes_new ();
  g_autoptr (GArray) selection = NULL;
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init_range (&iter, stretch->map, path, stretch->first, stretch->end);
  while (tactus_note_iter_next (&iter, &placed))
    {
      gboolean loses_head = holds (stretch, placed.start.measure);

      if (loses_head == holds (stretch, placed.end.measure) || loses_head != at_heads)
        continue;

      if (loses_head)
        g_array_append_val (beheaded, placed);
      else if (placed.ending != TACTUS_ENDING_CHART)
        end_roll_at_cut (draft, stretch, path, &placed);
    }

  selection = tactus_selection_new (beheaded);
  tactus_draft_replace_notes (draft, path, selection, NULL, NULL);
}

/* Erasing comes first, or it would take the new ends with it. */
static void
cut_long_notes (TactusDraft *draft, const Stretch *stretch)
{
  guint n_paths = tactus_time_map_count_paths (stretch->map);

  for (guint path = 0; path < n_paths; path++)
    cut_rolls (draft, stretch, path, TRUE);
  for (guint path = 0; path < n_paths; path++)
    cut_rolls (draft, stretch, path, FALSE);
}

/* Events of one group overrule each other. Those of none have no lasting effect. */
static TactusEventKind
get_group (const TactusEvent *event)
{
  switch (event->kind)
    {
    case TACTUS_EVENT_GOGO_END:
      return TACTUS_EVENT_GOGO_START;
    case TACTUS_EVENT_BARLINE_ON:
      return TACTUS_EVENT_BARLINE_OFF;
    case TACTUS_EVENT_BM_SCROLL:
    case TACTUS_EVENT_HB_SCROLL:
      return TACTUS_EVENT_NORMAL_SCROLL;
    case TACTUS_EVENT_DELAY:
    case TACTUS_EVENT_STOP:
    case TACTUS_EVENT_BARLINE:
    case TACTUS_EVENT_LYRIC:
      return TACTUS_EVENT_LAYOUT;
    default:
      return event->kind;
    }
}

/* The groups whose last event in the measures from @first to before @end would be pointless. */
static guint
find_settled_groups (const TactusTimeMap *map, guint first, guint end)
{
  const TactusMeasure *next = tactus_chart_get_measure (map->chart, end);
  const TactusState *before =
      first > 0 ? tactus_time_map_get_state (map, TACTUS_POSITION (first - 1, 1, 1))
                : &(TactusState){ .bar_lines = TRUE };
  const TactusState *after = tactus_time_map_get_state (map, TACTUS_POSITION (end - 1, 1, 1));
  guint groups = TACTUS_EVENT_BIT (TACTUS_EVENT_LAYOUT);

  groups |= before->gogo == after->gogo ? TACTUS_EVENT_BIT (TACTUS_EVENT_GOGO_START) : 0;
  groups |= before->bar_lines == after->bar_lines ? TACTUS_EVENT_BIT (TACTUS_EVENT_BARLINE_OFF) : 0;

  for (guint i = 0; i < next->n_events && next->events[i].at.num == 0; i++)
    groups |= TACTUS_EVENT_BIT (get_group (&next->events[i]));

  return groups;
}

/* What these do adds up, or is not known. */
static gboolean
always_stays (const TactusEvent *event)
{
  return event->kind == TACTUS_EVENT_HEADER || event->kind == TACTUS_EVENT_OTHER
         || event->kind == TACTUS_EVENT_JUDGE_MOVE || event->kind == TACTUS_EVENT_NEXT_SONG;
}

static gboolean
ends_its_line (const TactusMeasure *measure)
{
  return measure->tail == NULL || strpbrk (measure->tail, "\r\n") != NULL;
}

/* Or the line after the measures would join the one that they shared with an earlier measure. */
static void
keep_line_end (TactusDraft *draft, guint first, guint end)
{
  const TactusChart *chart = tactus_draft_get_map (draft)->chart;
  const TactusMeasure *previous = first > 0 ? tactus_chart_get_measure (chart, first - 1) : NULL;

  if (previous != NULL && previous->form == TACTUS_MEASURE_PLAIN && !ends_its_line (previous)
      && ends_its_line (tactus_chart_get_measure (chart, end - 1)))
    {
      g_autofree char *tail =
          g_strconcat (previous->tail, tactus_draft_get_song (draft)->form.newline, NULL);

      tactus_draft_set_tail (draft, first - 1, tail);
    }
}

static void
delete_run (TactusDraft *draft, guint first, guint end)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (TactusEvent));
  guint settled = find_settled_groups (map, first, end);

  g_array_set_clear_func (kept, (GDestroyNotify) tactus_event_clear);

  for (guint m = end; m-- > first;)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);
      TactusEvent copy;

      if (tactus_event_take_comment (&(TactusEvent){ .text = measure->tail }, &copy))
        g_array_prepend_val (kept, copy);

      for (guint i = measure->n_events; i-- > 0;)
        {
          const TactusEvent *event = &measure->events[i];
          guint group = TACTUS_EVENT_BIT (get_group (event));

          if (always_stays (event) || !(settled & group))
            copy = tactus_event_copy (event);
          else if (!tactus_event_take_comment (event, &copy))
            continue;

          settled |= group;
          g_array_prepend_val (kept, copy);
        }

      tactus_draft_remove_measure (draft, m);
    }

  keep_line_end (draft, first, end);
  tactus_draft_open_with_events (draft, end, (TactusEvent *) kept->data, kept->len);
}

static gboolean
check_no_branching (const Stretch *stretch, GError **error)
{
  for (guint m = stretch->first; m < stretch->end; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (stretch->map->chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        if (tactus_event_is_branching (&measure->events[i]) && holds (stretch, m))
          return tactus_fail (error, TACTUS_ERROR_REFUSED,
                              _ ("Measure %u has a branch command before its comma"),
                              tactus_time_map_get_timing (stretch->map, m).number);
    }

  return TRUE;
}

gboolean
tactus_draft_delete_measures (TactusDraft *draft, guint first, guint last, GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  Stretch stretch = find_stretch (map, first, last);

  if (first >= map->n_measures)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The chart ends before this measure"));

  if (!check_no_branching (&stretch, error))
    return FALSE;

  tactus_draft_shift_marks (draft, first, -(int) (stretch.end - first));
  if (map->song->family == TACTUS_FAMILY_KEYS)
    shift_hold_ends (draft, first, -(int) (stretch.end - first));
  else
    cut_long_notes (draft, &stretch);

  for (guint m = stretch.first; m < stretch.end; m++)
    {
      guint run = m;

      while (holds (&stretch, m))
        m++;
      if (m > run)
        delete_run (draft, run, m);
    }

  return TRUE;
}
