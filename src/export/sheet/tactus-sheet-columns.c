/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/sheet/tactus-sheet-private.h"

#include <math.h>

#include "model/tactus-mode.h"

/* Keys: columns that run bottom to top. */

#define KEY_WIDTH 13
#define MOST_FIELD_WIDTH 640
#define NOTE_HEIGHT 5
#define PADDING 8
#define NUMBER_GUTTER 22
#define CHANGE_GUTTER 44
#define FIELD_COLOR 0x17161b

typedef struct
{
  double x;
  double width;
  guint32 color;
} LanePlace;

static double
measure_label (const char *text)
{
  return TACTUS_SHEET_LABEL_SIZE + 1;
}

static double
get_lane_width (const TactusSheet *sheet, const TactusLane *lane)
{
  return MIN (round (tactus_lane_looks[lane->kind].breadth * KEY_WIDTH),
              (double) MOST_FIELD_WIDTH / sheet->lanes->len);
}

static double
get_field_width (const TactusSheet *sheet)
{
  double width = 0;

  for (guint i = 0; i < sheet->lanes->len; i++)
    width += get_lane_width (sheet, &g_array_index (sheet->lanes, TactusLane, i));

  return MAX (width, KEY_WIDTH);
}

static double
get_breadth (const TactusSheet *sheet, const TactusSheetLine *line)
{
  return NUMBER_GUTTER + ceil (get_field_width (sheet)) + CHANGE_GUTTER;
}

/* From here on, y is 0 at the column's foot and falls as the chart goes on. */
static void
paint_note (TactusPen *pen, const TactusSheetItem *item, guint32 color, double x, double width)
{
  double start = -round (item->start * 2) / 2;
  double end = -round (item->end * 2) / 2;

  if (item->ending != TACTUS_ENDING_NONE)
    tactus_pen_fill (pen, color, 0.55, x + width * 0.18, end, width * 0.64, start - end);
  if (item->ending != TACTUS_ENDING_NONE && item->ends_here)
    tactus_pen_fill (pen, color, 1, x + width * 0.18, end - 1, width * 0.64, 2);
  if (item->starts_here)
    tactus_pen_fill (pen, color, 1, x + width * 0.04, start - NOTE_HEIGHT, width * 0.92,
                     NOTE_HEIGHT);
}

static void
paint_lanes (TactusPen *pen, const TactusSheet *sheet, double length, GHashTable *places)
{
  double x = 0;

  for (guint i = 0; i < sheet->lanes->len; i++)
    {
      const TactusLane *lane = &g_array_index (sheet->lanes, TactusLane, i);
      double width = get_lane_width (sheet, lane);

      g_hash_table_insert (places, GINT_TO_POINTER (lane->x),
                           g_memdup2 (&(LanePlace){ x, width, tactus_lane_looks[lane->kind].color },
                                      sizeof (LanePlace)));
      if (width >= 4)
        tactus_pen_fill (pen, tactus_lane_looks[lane->kind].color, 0.1, x + 0.5, -length, width - 1,
                         length);
      x += width;
    }
}

static void
paint_label (TactusPen *pen, const TactusSheetItem *item, double width)
{
  if (item->is_change)
    {
      tactus_pen_fill (pen, item->color, 1, 0, -item->start - 0.75, width, 1.5);
      tactus_pen_fill (pen, 0xffffff, 0.35, 0, -item->start - 0.75, width, 1.5);
    }
  tactus_pen_write (
      pen, item->text, item->is_change ? width + 4 : -4, -item->end - (item->is_change ? 1 : 5),
      (TactusPenFont){ TACTUS_SHEET_LABEL_SIZE, item->color, item->is_change,
                       item->is_change ? 0 : 1, item->is_change ? CHANGE_GUTTER + 4 : 0 });
}

static void
paint (TactusPen *pen, const TactusSheet *sheet, const TactusSheetLine *line)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  double width = get_field_width (sheet);
  double length = line->end - line->start;

  cairo_translate (pen->cr, NUMBER_GUTTER, PADDING + sheet->line_length);
  tactus_pen_fill (pen, FIELD_COLOR, 1, -1, -length - NOTE_HEIGHT, width + 2,
                   length + NOTE_HEIGHT + 2);
  paint_lanes (pen, sheet, length, places);

  for (TactusSheetItemKind kind = TACTUS_ITEM_BEAT; kind <= TACTUS_ITEM_NOTE; kind++)
    for (guint i = 0; i < line->items[0]->len; i++)
      {
        const TactusSheetItem *item = &g_array_index (line->items[0], TactusSheetItem, i);
        const LanePlace *place = g_hash_table_lookup (places, GINT_TO_POINTER (item->note.lane));

        if (item->kind != kind)
          continue;
        if (kind == TACTUS_ITEM_LABEL)
          paint_label (pen, item, width);
        else if (kind != TACTUS_ITEM_NOTE)
          tactus_pen_fill (pen, 0xffffff, kind == TACTUS_ITEM_BAR ? 0.65 : 0.14, 0,
                           -item->start - 0.5, width, 1);
        else if (place != NULL)
          paint_note (pen, item, place->color, place->x, place->width);
      }
}

const TactusSheetStyle tactus_sheet_columns = {
  .is_vertical = TRUE,
  .beat_length = 48,
  .padding = PADDING,
  .measure_label = measure_label,
  .get_breadth = get_breadth,
  .paint = paint,
};
