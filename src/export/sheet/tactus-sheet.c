/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/sheet/tactus-sheet-private.h"

#include <math.h>

#include "model/tactus-mode.h"

/* Gives each measure its place, and cuts the chart into lines. */

#define LEAST_PLAYED_LENGTH 4 /* of a measure with notes */
#define MOST_LINES_A_MEASURE 16

void
tactus_sheet_tally (TactusSheetTally *tally, TactusPosition position)
{
  if (tally->count++ == 0 || tactus_position_compare (position, tally->first) < 0)
    tally->first = position;
}

gboolean
tactus_sheet_shows_all_paths (const TactusSheet *self)
{
  return self->map->has_branches && self->options.paths == TACTUS_ALL_PATHS;
}

TactusPath
tactus_sheet_get_main_path (const TactusSheet *self)
{
  return (TactusPath) g_bit_nth_msf (self->options.paths, -1);
}

gboolean
tactus_sheet_shows_note (const TactusSheet *self, const TactusNote *note)
{
  const TactusMode *mode;

  if (self->lanes == NULL)
    return TRUE;
  if (note->lane == TACTUS_LANE_BACKGROUND)
    return FALSE;

  mode = tactus_song_get_mode (self->map->song, self->map->chart_index);

  return mode == NULL || tactus_mode_has_lane (mode, note->lane);
}

/* A keys sheet ends with its last playable note, which may be a hold past the last measure. */
static guint
count_measures (const TactusSheet *self)
{
  TactusPlacedNote placed;
  TactusNoteIter iter;
  guint n_measures = 0;

  if (self->lanes == NULL)
    return MAX (self->map->n_measures, 1);

  tactus_note_iter_init (&iter, self->map, TACTUS_PATH_NORMAL);
  while (tactus_note_iter_next (&iter, &placed))
    if (tactus_sheet_shows_note (self, &placed.note))
      n_measures = MAX (n_measures, placed.end.measure + 1);

  return n_measures > 0 ? n_measures : MAX (self->map->n_measures, 1);
}

static TactusSheetMeasure
size_measure (TactusSheet *self, guint index, double start)
{
  gboolean has_notes = tactus_chart_get_measure (self->map->chart, index)->n_notes > 0;
  double n_beats = fabs (tactus_time_map_get_beat (self->map, TACTUS_POSITION (index, 1, 1))
                         - tactus_time_map_get_beat (self->map, TACTUS_POSITION (index, 0, 1)));
  double length = n_beats * self->line_length / self->options.beats_per_line;
  double fitted =
      has_notes ? CLAMP (length, LEAST_PLAYED_LENGTH, MOST_LINES_A_MEASURE * self->line_length)
                : MIN (length, self->line_length);

  if (fabs (fitted - length) <= TACTUS_SHEET_EPSILON)
    return (TactusSheetMeasure){ start, length, n_beats };

  tactus_sheet_tally (&self->resized, TACTUS_POSITION (index, 0, 1));

  return (TactusSheetMeasure){ start, fitted };
}

static void
clear_item (gpointer item)
{
  g_free (((TactusSheetItem *) item)->text);
}

static void
clear_line (gpointer data)
{
  TactusSheetLine *line = data;

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    g_array_unref (line->items[path]);
}

static TactusSheetLine *
add_line (TactusSheet *self, double start, gboolean is_branched)
{
  TactusSheetLine line = { start, start, is_branched };

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    {
      line.items[path] = g_array_new (FALSE, FALSE, sizeof (TactusSheetItem));
      g_array_set_clear_func (line.items[path], clear_item);
    }
  g_array_append_val (self->lines, line);

  return tactus_sheet_get_line (self, self->lines->len - 1);
}

/* A line ends at a bar line, unless one measure is longer than a line. */
static void
extend_lines (TactusSheet *self, const TactusSheetMeasure *measure, gboolean is_branched)
{
  TactusSheetLine *line = tactus_sheet_get_line (self, self->lines->len - 1);
  double room = self->line_length + TACTUS_SHEET_EPSILON;
  double end = measure->start + measure->length;

  if (end <= line->end)
    return;

  if (line->end - line->start < TACTUS_SHEET_EPSILON)
    line->is_branched = is_branched;
  else if (end - line->start > room || line->is_branched != is_branched)
    line = add_line (self, line->end, is_branched);

  while (end - line->start > room)
    {
      line->end = line->start + self->line_length;
      line = add_line (self, line->end, is_branched);
    }
  line->end = end;
}

static gboolean
joins_paths (const TactusMeasure *measure)
{
  for (guint i = 0; i < measure->n_events; i++)
    if (tactus_event_is_branching (&measure->events[i]))
      return TRUE;

  return FALSE;
}

/* As many as could be told apart. */
static guint
count_notes (const TactusSheet *self, const TactusMeasure *measure, double length)
{
  guint n_lanes = self->lanes != NULL ? self->lanes->len : 1;
  guint n_notes = 0;

  for (guint i = 0; i < measure->n_notes; i++)
    n_notes += tactus_sheet_shows_note (self, &measure->notes[i]);

  return (guint) MIN (n_notes, ceil (length) * n_lanes);
}

/* The paths of a branch start together, and the chart goes on where the longest ends. */
static GArray *
place_measures (TactusSheet *self)
{
  GArray *measures = g_array_new (FALSE, FALSE, sizeof (TactusSheetMeasure));
  guint n_measures = count_measures (self);
  double fork = 0, now = 0, end = 0;
  guint n_notes = 0;

  add_line (self, 0, FALSE);
  for (guint i = 0; i < n_measures && self->cut.count == 0; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (self->map->chart, i);
      guint paths = tactus_time_map_get_timing (self->map, i).paths;
      TactusSheetMeasure placed = {
        paths == TACTUS_ALL_PATHS || measure->form == TACTUS_MEASURE_SEAM ? end : now
      };

      if (measure->form != TACTUS_MEASURE_SEAM && (paths & self->options.paths) != 0)
        {
          placed = size_measure (self, i, placed.start);
          extend_lines (self, &placed,
                        paths != TACTUS_ALL_PATHS && tactus_sheet_shows_all_paths (self));
          n_notes += count_notes (self, measure, placed.length);
        }
      g_array_append_val (measures, placed);
      if (measure->form != TACTUS_MEASURE_SEAM)
        now = placed.start + placed.length;
      end = MAX (end, now);

      for (guint e = 0; e < measure->n_events; e++)
        if (measure->events[e].kind == TACTUS_EVENT_BRANCH_START || paths == TACTUS_ALL_PATHS)
          fork = end;
      if (joins_paths (measure))
        now = fork;

      if (i + 1 < n_measures
          && (self->lines->len >= TACTUS_SHEET_MAX_LINES || n_notes >= TACTUS_SHEET_MAX_NOTES))
        tactus_sheet_tally (&self->cut, TACTUS_POSITION (i + 1, 0, 1));
    }

  return measures;
}

static GArray *
list_lanes (const TactusSong *song, guint chart)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);

  return mode != NULL ? tactus_mode_list_lanes (mode) : tactus_song_list_lanes (song, chart);
}

TactusSheet *
tactus_sheet_new (const TactusSong *song, guint chart, const TactusSheetOptions *options)
{
  TactusSheet *self = g_new (TactusSheet, 1);
  gboolean is_keys = song->family == TACTUS_FAMILY_KEYS;
  g_autoptr (GArray) measures = NULL;

  *self = (TactusSheet){ .map = tactus_time_map_new (song, chart),
                         .options = *options,
                         .style = is_keys ? &tactus_sheet_columns : &tactus_sheet_rows,
                         .lines = g_array_new (FALSE, FALSE, sizeof (TactusSheetLine)),
                         .lanes = is_keys ? list_lanes (song, chart) : NULL };
  self->line_length = round (self->style->beat_length * options->spacing) * options->beats_per_line;
  g_array_set_clear_func (self->lines, clear_line);

  measures = place_measures (self);
  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    if (tactus_sheet_shows_all_paths (self) || path == tactus_sheet_get_main_path (self))
      {
        tactus_sheet_fill (self, measures, path);
        self->statistics[path] = tactus_statistics_count (self->map, path);
      }

  return self;
}

void
tactus_sheet_free (TactusSheet *self)
{
  tactus_time_map_unref (self->map);
  g_array_unref (self->lines);
  g_clear_pointer (&self->lanes, g_array_unref);
  g_free (self);
}
