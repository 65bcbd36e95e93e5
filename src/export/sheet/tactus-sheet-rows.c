/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/sheet/tactus-sheet-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/taiko/tactus-branch.h"

/* Taiko: rows that run left to right. */

#define RADIUS 9
#define PADDING 20
#define LANE_HEIGHT 36
#define LABEL_HEIGHT 12
#define LANE_TOP (2 * LABEL_HEIGHT + 2)
#define TRACK_HEIGHT (LANE_TOP + LANE_HEIGHT)
#define MIDDLE (LANE_TOP + LANE_HEIGHT / 2.0)
#define ROW_GAP 8

static const guint32 path_colors[TACTUS_N_PATHS] = { 0x3d3c44, 0x1f4a5e, 0x562a58 };

static double
measure_label (const char *text)
{
  double width = 6;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? TACTUS_SHEET_LABEL_SIZE
             : *text == '.'                            ? 3
                                                       : 6.2;

  return width;
}

static double
get_breadth (const TactusSheet *sheet, const TactusSheetLine *line)
{
  return line->is_branched ? TACTUS_N_PATHS * TRACK_HEIGHT + 2 * ROW_GAP : TRACK_HEIGHT + ROW_GAP;
}

/* Each kind is painted once, which keeps vector files small. */
static void
paint_head (TactusPen *pen, guint8 kind, int radius, double x)
{
  int half = radius + TACTUS_NOTE_ART_MARGIN;

  if (pen->heads[kind] == NULL)
    {
      cairo_t *cr;

      pen->heads[kind] = cairo_surface_create_similar (
          cairo_get_target (pen->cr), CAIRO_CONTENT_COLOR_ALPHA, 2 * half, 2 * half);
      cr = cairo_create (pen->heads[kind]);
      cairo_translate (cr, half, half);
      tactus_note_art_paint_head (cr, kind, radius);
      cairo_destroy (cr);
    }

  cairo_set_source_surface (pen->cr, pen->heads[kind], x - half, MIDDLE - half);
  cairo_paint (pen->cr);
}

static void
paint_body (TactusPen *pen, const TactusSheetItem *item, int radius)
{
  int half = tactus_note_art_get_body_radius (item->note.kind, radius);
  double inner = half - tactus_note_art_get_outline (half);
  double start = item->starts_here ? item->start : item->start - PADDING;
  double end = item->ends_here ? item->end : item->end + PADDING;

  if (item->ends_here && item->ending == TACTUS_ENDING_OWN)
    {
      cairo_save (pen->cr);
      cairo_translate (pen->cr, end, MIDDLE);
      tactus_note_art_paint_tail (pen->cr, item->note.kind, half);
      cairo_restore (pen->cr);
    }
  else if (item->ends_here && item->ending == TACTUS_ENDING_NOTE)
    end = MAX (start, end - radius);

  tactus_pen_fill (pen, TACTUS_NOTE_INK, 1, start, MIDDLE - half, end - start, 2 * half);
  tactus_pen_fill (pen, tactus_note_art_get_color (item->note.kind), 1, start, MIDDLE - inner,
                   end - start + (item->ends_here ? 0.5 : 0), 2 * inner);
}

static void
paint_note (TactusPen *pen, const TactusSheetItem *item)
{
  gboolean is_counted = tactus_note_has (&item->note, TACTUS_TRAIT_COUNTED);
  int radius = tactus_note_art_get_radius (item->note.kind, is_counted ? RADIUS + 2 : RADIUS);
  double x = round (item->start * 2) / 2;

  if (item->ending != TACTUS_ENDING_NONE)
    paint_body (pen, item, radius);
  if (item->starts_here)
    paint_head (pen, item->note.kind, radius, x);

  if (item->starts_here && is_counted)
    {
      g_autofree char *count = g_strdup_printf ("%d", tactus_note_get_count (&item->note));

      tactus_pen_write (pen, count, x, MIDDLE,
                        (TactusPenFont){ strlen (count) > 2 ? 8 : 10.5,
                                         tactus_note_art_get_text_color (item->note.kind), TRUE,
                                         0.5 });
    }
}

static void
paint_label (TactusPen *pen, const TactusSheet *sheet, const TactusSheetItem *item)
{
  double top = item->is_change ? 0 : LABEL_HEIGHT;
  double overhang = item->end + measure_label (item->text) - sheet->line_length - 2 * PADDING;

  if (item->is_change)
    tactus_pen_fill (pen, item->color, 0.8, item->start - 0.5,
                     item->end > item->start ? LABEL_HEIGHT : 2, 1,
                     LANE_TOP - (item->end > item->start ? LABEL_HEIGHT : 2));
  tactus_pen_write (pen, item->text, item->end + 3 - MAX (overhang, 0),
                    top + LABEL_HEIGHT / 2.0 + 1,
                    (TactusPenFont){ TACTUS_SHEET_LABEL_SIZE, item->color, item->is_change });
}

/* At a row's ends it takes in the padding too. A path's lane keeps its own colour. */
static void
paint_gogo (TactusPen *pen, const TactusSheetItem *item, double length, gboolean is_path)
{
  double start = item->start > TACTUS_SHEET_EPSILON ? item->start : -PADDING;
  double end = item->end < length - TACTUS_SHEET_EPSILON ? item->end : length + PADDING;

  tactus_pen_fill (pen, TACTUS_GOGO_COLOR, is_path ? 0.08 : 0.25, start, LANE_TOP, end - start,
                   LANE_HEIGHT);
  tactus_pen_fill (pen, TACTUS_GOGO_COLOR, 0.3, start, LANE_TOP - LABEL_HEIGHT - 1, end - start,
                   LABEL_HEIGHT + 1);
}

static void
paint_track (TactusPen *pen,
             const TactusSheet *sheet,
             const GArray *items,
             guint32 color,
             double length)
{
  tactus_pen_fill (pen, color, 1, -PADDING, LANE_TOP, length + 2 * PADDING, LANE_HEIGHT);

  /* Backwards, as in the game an earlier note covers a later one. */
  for (TactusSheetItemKind kind = 0; kind <= TACTUS_ITEM_NOTE; kind++)
    for (guint i = items->len; i-- > 0;)
      {
        const TactusSheetItem *item = &g_array_index (items, TactusSheetItem, i);

        if (item->kind != kind)
          continue;
        if (kind == TACTUS_ITEM_GOGO)
          paint_gogo (pen, item, length, color != TACTUS_FIELD_COLOR);
        else if (kind == TACTUS_ITEM_LABEL)
          paint_label (pen, sheet, item);
        else if (kind == TACTUS_ITEM_NOTE)
          paint_note (pen, item);
        else
          tactus_pen_fill (pen, 0xffffff, kind == TACTUS_ITEM_BAR ? 0.85 : 0.14, item->start - 0.5,
                           LANE_TOP, 1, LANE_HEIGHT);
      }
}

static void
paint (TactusPen *pen, const TactusSheet *sheet, const TactusSheetLine *line)
{
  cairo_translate (pen->cr, PADDING, 0);

  for (TactusPath path = 0; path < (line->is_branched ? TACTUS_N_PATHS : 1); path++)
    {
      g_autofree char *initial = g_utf8_substring (_ (tactus_path_names[path]), 0, 1);

      paint_track (pen, sheet, line->items[path],
                   line->is_branched ? path_colors[path] : TACTUS_FIELD_COLOR,
                   line->end - line->start);
      if (line->is_branched)
        tactus_pen_write (pen, initial, -PADDING - 10, MIDDLE,
                          (TactusPenFont){ 12, path_colors[path], TRUE, 0.5 });
      cairo_translate (pen->cr, 0, TRACK_HEIGHT);
    }
}

const TactusSheetStyle tactus_sheet_rows = {
  .beat_length = 60,
  .padding = PADDING,
  .measure_label = measure_label,
  .get_breadth = get_breadth,
  .paint = paint,
};
