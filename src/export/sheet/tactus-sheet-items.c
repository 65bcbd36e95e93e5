/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/sheet/tactus-sheet-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/tja/tactus-tja-dan.h"
#include "model/tactus-number.h"
#include "model/tactus-sorted.h"

/* Puts one path's notes, bar lines, Go-Go and labels on the lines. */

#define TEMPO_COLOR 0x1a5fb4
#define SCROLL_COLOR 0xc01c28
#define PAUSE_COLOR 0x9141ac
#define SECTION_COLOR 0x1b7f4f
#define LEAST_BAR_GAP 2
#define MOST_LABEL_SHIFT 60
#define MOST_SONG_CHARACTERS 24

typedef struct
{
  TactusSheet *sheet;
  const GArray *measures;
  TactusPath path;
  TactusState state; /* as the labels so far say */
  double gogo_start;
  double last_bar;
  guint label_line;
  double label_ends[2]; /* of the numbers and of the changes on that line */
} Filler;

/* What is drawn in a lane so far. */
typedef struct
{
  gboolean is_used;
  double last_start;
  double last_end;
} LaneUse;

char *
tactus_sheet_format_number (double value)
{
  return tactus_number_to_string (fabs (value) < 0.001 ? value : round (value * 1000) / 1000);
}

static double
locate (const Filler *self, TactusPosition position)
{
  const TactusSheetMeasure *measure;

  if (position.measure >= self->measures->len)
    return tactus_sheet_get_line (self->sheet, self->sheet->lines->len - 1)->end;

  measure = &g_array_index (self->measures, TactusSheetMeasure, position.measure);

  return measure->start + measure->length * tactus_fraction_to_double (position.at);
}

static guint
find_line (const TactusSheet *sheet, double place)
{
  return tactus_find_in_force (sheet->lines, sizeof (TactusSheetLine),
                               offsetof (TactusSheetLine, start), place + TACTUS_SHEET_EPSILON);
}

/* NULL where the line shows another path instead. */
static GArray *
get_items (const Filler *self, guint index)
{
  const TactusSheetLine *line = tactus_sheet_get_line (self->sheet, index);

  if (line->is_branched)
    return line->items[self->path];

  return self->path == tactus_sheet_get_main_path (self->sheet) ? line->items[0] : NULL;
}

/* Takes places on the whole chart, and adds a piece to each line that they cross. */
static void
add_item (const Filler *self, TactusSheetItem item)
{
  guint first = find_line (self->sheet, item.start);
  guint last = MAX (first, find_line (self->sheet, item.end - 2 * TACTUS_SHEET_EPSILON));

  for (guint i = first; i <= last; i++)
    {
      const TactusSheetLine *line = tactus_sheet_get_line (self->sheet, i);
      GArray *items = get_items (self, i);
      TactusSheetItem piece = item;

      /* A roll runs on where the paths have joined, even if the main one has none there. */
      if (items == NULL && item.kind == TACTUS_ITEM_NOTE && get_items (self, first) != NULL)
        items = line->items[0];

      piece.start = MAX (item.start, line->start) - line->start;
      piece.end = CLAMP (item.end, line->start, line->end) - line->start;
      piece.starts_here = item.starts_here && i == first;
      piece.ends_here = i == last;
      if (items != NULL)
        g_array_append_val (items, piece);
    }
}

/* Takes over @text. A change gives way to those before it, as far as it can still be placed. */
static void
add_label (Filler *self, TactusPosition position, guint32 color, gboolean is_change, char *text)
{
  g_autofree char *owned = text;
  guint index = find_line (self->sheet, locate (self, position));
  const TactusSheetLine *line = tactus_sheet_get_line (self->sheet, index);
  GArray *items = get_items (self, index);
  TactusSheetItem item = { .kind = TACTUS_ITEM_LABEL,
                           .start = locate (self, position) - line->start,
                           .color = color,
                           .is_change = is_change };
  double *taken = &self->label_ends[is_change];
  gboolean is_number = color == TACTUS_SHEET_DIM_COLOR;

  if (items == NULL)
    return;
  if (index != self->label_line)
    self->label_ends[0] = self->label_ends[1] = 0;
  self->label_line = index;

  item.end = MAX (item.start, *taken);
  if (item.end - item.start > (is_number ? TACTUS_SHEET_EPSILON : MOST_LABEL_SHIFT)
      || item.end > self->sheet->line_length + TACTUS_SHEET_EPSILON)
    {
      if (!is_number)
        tactus_sheet_tally (&self->sheet->hidden_labels, position);
      return;
    }

  *taken = item.end + self->sheet->style->measure_label (owned);
  item.text = g_steal_pointer (&owned);
  g_array_append_val (items, item);
}

static char *
dup_scroll_text (const TactusState *state)
{
  g_autofree char *real = tactus_sheet_format_number (state->scroll);
  g_autofree char *imaginary = tactus_sheet_format_number (state->scroll_y);

  return state->scroll_y == 0
             ? g_strconcat ("×", real, NULL)
             : g_strconcat ("×", real, state->scroll_y > 0 ? "+" : "", imaginary, "i", NULL);
}

static void
end_gogo (const Filler *self, double end)
{
  if (self->state.gogo && end > self->gogo_start + TACTUS_SHEET_EPSILON)
    add_item (self,
              (TactusSheetItem){ .kind = TACTUS_ITEM_GOGO, .start = self->gogo_start, .end = end });
}

static void
follow_state (Filler *self, TactusPosition position)
{
  const TactusState *state = tactus_time_map_get_state (self->sheet->map, position);

  if (state->numerator != self->state.numerator || state->denominator != self->state.denominator)
    {
      g_autofree char *numerator = tactus_sheet_format_number (state->numerator);
      g_autofree char *denominator = tactus_sheet_format_number (state->denominator);

      add_label (self, position, SECTION_COLOR, FALSE,
                 g_strjoin ("/", numerator, denominator, NULL));
    }
  if (state->bpm != self->state.bpm)
    add_label (self, position, TEMPO_COLOR, TRUE, tactus_sheet_format_number (state->bpm));
  if (state->scroll != self->state.scroll || state->scroll_y != self->state.scroll_y)
    add_label (self, position, SCROLL_COLOR, TRUE, dup_scroll_text (state));

  if (!state->gogo)
    end_gogo (self, locate (self, position));
  else if (!self->state.gogo)
    self->gogo_start = locate (self, position);

  self->state = *state;
}

static void
add_pause (Filler *self, TactusPosition position, double seconds)
{
  g_autofree char *number = isfinite (seconds) ? tactus_sheet_format_number (seconds) : NULL;

  /* Translators: the seconds that a stop or a delay lasts, on a chart sheet */
  if (number != NULL && seconds != 0)
    add_label (self, position, PAUSE_COLOR, TRUE, g_strdup_printf (_ ("%s s"), number));
}

static char *
dup_song_title (const TactusEvent *event)
{
  g_autofree char *title = tactus_tja_next_song_dup (event, TACTUS_DAN_TITLE);

  return g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MOST_SONG_CHARACTERS));
}

static void
follow_event (Filler *self, guint measure, const TactusEvent *event)
{
  TactusPosition position = { measure, event->at };
  const TactusTimeMap *map = self->sheet->map;

  if (event->kind == TACTUS_EVENT_DELAY)
    add_pause (self, position, event->value);
  else if (event->kind == TACTUS_EVENT_STOP && event->value > 0)
    add_pause (self, position,
               event->value * 60
                   / (tactus_time_map_get_state (map, position)->bpm * map->chart->resolution));
  else if (event->kind == TACTUS_EVENT_NEXT_SONG && event->text != NULL)
    add_label (self, position, SECTION_COLOR, TRUE, dup_song_title (event));
  else if (event->kind == TACTUS_EVENT_BRANCH_START && !tactus_sheet_shows_all_paths (self->sheet))
    add_label (self, position, SECTION_COLOR, TRUE, g_strdup (_ ("Branch")));
}

static void
add_bar (Filler *self, guint index)
{
  const TactusSheetMeasure *measure = &g_array_index (self->measures, TactusSheetMeasure, index);
  TactusPosition start = TACTUS_POSITION (index, 0, 1);
  gboolean shows = tactus_time_map_get_state (self->sheet->map, start)->bar_lines;

  if (measure->start - self->last_bar >= LEAST_BAR_GAP)
    {
      self->last_bar = measure->start;
      add_item (self, (TactusSheetItem){ .kind = shows ? TACTUS_ITEM_BAR : TACTUS_ITEM_BEAT,
                                         .start = measure->start });
      add_label (
          self, start, TACTUS_SHEET_DIM_COLOR, FALSE,
          g_strdup_printf ("%u", tactus_time_map_get_timing (self->sheet->map, index).number));
    }

  for (guint beat = 1; beat < measure->n_beats - TACTUS_SHEET_EPSILON; beat++)
    add_item (self, (TactusSheetItem){ .kind = TACTUS_ITEM_BEAT,
                                       .start = measure->start
                                                + measure->length * beat / measure->n_beats });
}

static void
add_measures (Filler *self)
{
  const TactusTimeMap *map = self->sheet->map;

  for (guint i = 0; i < self->measures->len; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, i);
      gboolean is_played = tactus_time_map_plays (map, self->path, i);

      if (is_played)
        {
          add_bar (self, i);
          follow_state (self, TACTUS_POSITION (i, 0, 1));
        }

      for (guint e = 0; e < measure->n_events; e++)
        {
          if (is_played)
            follow_state (self, (TactusPosition){ i, measure->events[e].at });
          if (is_played || measure->form == TACTUS_MEASURE_SEAM)
            follow_event (self, i, &measure->events[e]);
        }
    }

  end_gogo (self, locate (self, TACTUS_POSITION (self->measures->len, 0, 1)));
}

/* What lies under an earlier long note is not added again, so the work is bounded by the paper. */
static void
add_note (Filler *self, const TactusPlacedNote *placed, LaneUse *use)
{
  TactusSheetItem item = { .kind = TACTUS_ITEM_NOTE,
                           .start = locate (self, placed->start),
                           .end = locate (self, placed->end),
                           .note = placed->note,
                           .ending = placed->ending };
  gboolean is_layer = placed->note.kind == TACTUS_NOTE_KEY && item.start == use->last_start;

  item.starts_here = !use->is_used || item.start - use->last_start >= 1;
  if (!item.starts_here && !is_layer
      && get_items (self, find_line (self->sheet, item.start)) != NULL)
    tactus_sheet_tally (&self->sheet->hidden_notes, placed->start);

  if (item.starts_here)
    *use = (LaneUse){ TRUE, item.start, use->last_end };
  if (item.starts_here && item.start < use->last_end - TACTUS_SHEET_EPSILON)
    {
      add_item (self, (TactusSheetItem){ .kind = item.kind,
                                         .start = item.start,
                                         .starts_here = TRUE,
                                         .note = item.note });
      item.starts_here = FALSE;
    }

  if (item.starts_here || item.end >= MAX (item.start, use->last_end) + 1)
    {
      item.start = MAX (item.start, use->last_end);
      use->last_end = MAX (item.start, item.end);
      add_item (self, item);
    }
}

static void
add_notes (Filler *self)
{
  g_autofree LaneUse *uses = g_new0 (LaneUse, self->sheet->lanes != NULL ? G_MAXUINT16 + 1 : 1);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, self->sheet->map, self->path);
  while (tactus_note_iter_next (&iter, &placed) && placed.start.measure < self->measures->len)
    if (tactus_sheet_shows_note (self->sheet, &placed.note))
      add_note (self, &placed, &uses[self->sheet->lanes != NULL ? (guint16) placed.note.lane : 0]);
}

void
tactus_sheet_fill (TactusSheet *self, const GArray *measures, TactusPath path)
{
  Filler filler = { .sheet = self,
                    .measures = measures,
                    .path = path,
                    .state = { .numerator = 4, .denominator = 4, .scroll = 1 },
                    .last_bar = -LEAST_BAR_GAP };

  add_measures (&filler);
  add_notes (&filler);
}
