/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-note-band.h"

#define NOTE_THICKNESS 10
#define LANE_BREADTH 44
#define LEAST_LANE_BREADTH 20

/* The mode's lanes. All other notes are in the background band. */
typedef struct
{
  TactusNoteBand notes;
  GArray *edges; /* across, of each lane and one more */
} LanesBand;

static double
get_relative_breadth (TactusLaneKind kind)
{
  return kind == TACTUS_LANE_TURNTABLE ? 1.5
         : kind == TACTUS_LANE_PEDAL   ? 1.25
         : kind == TACTUS_LANE_BLUE    ? 0.85
                                       : 1;
}

static const TactusLane *
get_lane (LanesBand *self, guint column)
{
  return &g_array_index (self->notes.band.state->lanes, TactusLane, column);
}

static double
get_edge (LanesBand *self, guint column)
{
  return g_array_index (self->edges, double, MIN (column, self->edges->len - 1));
}

static double
sum_breadths (const GArray *lanes)
{
  double total = 0;

  for (guint i = 0; i < lanes->len; i++)
    total += get_relative_breadth (g_array_index (lanes, TactusLane, i).kind);

  return MAX (total, 1);
}

static void
arrange (LanesBand *self)
{
  TactusBand *band = &self->notes.band;
  guint n_lanes = band->state->lanes->len;
  double unit = band->breadth / sum_breadths (band->state->lanes);
  double total = 0;

  g_array_set_size (self->edges, n_lanes + 1);

  for (guint i = 0; i <= n_lanes; i++)
    {
      g_array_index (self->edges, double, i) = round (band->start + total * unit);
      total += i < n_lanes ? get_relative_breadth (get_lane (self, i)->kind) : 0;
    }
}

static TactusNoteShape
get_shape (TactusNoteBand *notes, const TactusNote *note)
{
  LanesBand *self = (LanesBand *) notes;
  guint column = tactus_editor_get_column (notes->band.editor, note->lane);

  if (column == notes->band.state->lanes->len)
    return (TactusNoteShape){ 0 };

  return (TactusNoteShape){ get_edge (self, column) + 1,
                            get_edge (self, column + 1) - get_edge (self, column) - 1,
                            NOTE_THICKNESS / 2.0 + 2 };
}

static void
aim (TactusNoteBand *notes, double across, TactusNote *note)
{
  LanesBand *self = (LanesBand *) notes;
  guint column = 0;

  while (column < notes->band.state->lanes->len && across >= get_edge (self, column + 1))
    column++;

  note->lane = (gint16) tactus_editor_get_lane_of_column (notes->band.editor, (int) column);
}

static void
paint_note (TactusNoteBand *notes,
            const TactusPainter *painter,
            const TactusPlacedNote *placed,
            TactusNoteLook look)
{
  guint column = tactus_editor_get_column (notes->band.editor, placed->note.lane);
  TactusNoteShape shape = get_shape (notes, &placed->note);
  GdkRGBA color = tactus_color_for_lane (get_lane ((LanesBand *) notes, column)->kind);
  double start = tactus_painter_at (painter, placed->start);
  double length =
      placed->ending != TACTUS_ENDING_NONE ? tactus_painter_at (painter, placed->end) - start : 0;
  double half = look == TACTUS_NOTE_SPECK
                    ? 0.5
                    : round (CLAMP (painter->viewport->zoom / 40, 1, NOTE_THICKNESS / 2.0));

  if (length != 0)
    {
      tactus_painter_fill (painter, tactus_color_fade (color, 0.5), start, length, shape.across + 3,
                           shape.breadth - 6);
      tactus_painter_fill (painter, color, start + length - 1, 3, shape.across, shape.breadth);
    }

  tactus_painter_fill (painter, color, start - floor (half), 2 * half, shape.across, shape.breadth);

  if (look == TACTUS_NOTE_SELECTED)
    tactus_painter_outline (painter, painter->palette->selection, 2, start - half - 2,
                            length + 2 * half + 4, shape.across - 1, shape.breadth + 2);
}

static void
paint_backdrop (LanesBand *self, const TactusPainter *painter)
{
  TactusBand *band = &self->notes.band;
  const TactusPalette *palette = painter->palette;
  double length = painter->viewport->length;
  double lanes_breadth = get_edge (self, band->state->lanes->len) - band->start;

  tactus_painter_fill (painter, palette->field.background, 0, length, band->start, lanes_breadth);

  for (guint i = 0; i < band->state->lanes->len; i++)
    {
      if (get_lane (self, i)->kind != TACTUS_LANE_WHITE)
        tactus_painter_fill (
            painter, tactus_color_fade (tactus_color_for_lane (get_lane (self, i)->kind), 0.09), 0,
            length, get_edge (self, i), get_edge (self, i + 1) - get_edge (self, i));
      tactus_painter_fill (painter, palette->field.border, 0, length, get_edge (self, i), 1);
    }

  tactus_grid_lines_paint (painter, &palette->field, TACTUS_PATH_NORMAL, band->start, lanes_breadth,
                           TACTUS_GRID_SNAP);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  LanesBand *self = (LanesBand *) band;
  TactusNoteShape cursor;

  arrange (self);
  paint_backdrop (self, painter);
  tactus_note_band_paint (&self->notes, painter);

  cursor = get_shape (&self->notes, &(TactusNote){ .lane = (gint16) band->state->lane,
                                                   .sound = band->state->sound });
  if (cursor.breadth > 0 && !tactus_workspace_is_playing (band->workspace))
    tactus_painter_outline (painter, painter->palette->playhead, 1,
                            tactus_painter_at (painter, band->state->cursor) - 7, 15, cursor.across,
                            cursor.breadth);
}

static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  LanesBand *self = (LanesBand *) band;

  for (guint i = 0; i < band->state->lanes->len; i++)
    {
      double breadth = get_edge (self, i + 1) - get_edge (self, i);

      tactus_painter_fill (painter, painter->palette->field.background, -28, 28, get_edge (self, i),
                           breadth);
      tactus_painter_fill (painter, tactus_color_for_lane (get_lane (self, i)->kind), -25, 22,
                           get_edge (self, i) + 2, breadth - 3);
      tactus_painter_label (painter, get_lane (self, i)->label, TACTUS_COLOR (0x111014, 1), -14,
                            get_edge (self, i) + breadth / 2, 0,
                            TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
    }
}

static char *
dup_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  TactusPlacedNote placed;
  gboolean at_end;

  if (!tactus_note_band_pick ((TactusNoteBand *) band, pointer, &placed, &at_end))
    return NULL;

  return g_strdup (tactus_chart_get_sound_name (band->state->map->chart, placed.note.sound));
}

static void
clear (TactusBand *band)
{
  g_array_unref (((LanesBand *) band)->edges);
  tactus_note_band_clear (band);
}

static const TactusNoteStyle lanes_style = { 700, get_shape, paint_note, aim };

static const TactusBandClass lanes_class = {
  sizeof (LanesBand),
  paint,
  paint_gutter,
  .hover = tactus_note_band_hover,
  .dup_tooltip = dup_tooltip,
  .press = tactus_note_band_press,
  .drag = tactus_note_band_drag,
  .release = tactus_note_band_release,
  .clear = clear,
};

TactusBand *
tactus_lanes_band_new (TactusWorkspace *workspace)
{
  double total = sum_breadths (tactus_workspace_get_state (workspace)->lanes);
  LanesBand *self =
      tactus_band_new (&lanes_class, workspace, NULL, MIN (round (total * LEAST_LANE_BREADTH), 400),
                       round (total * LANE_BREADTH), 3);

  self->notes.style = &lanes_style;
  self->edges = g_array_new (FALSE, TRUE, sizeof (double));
  arrange (self);

  return &self->notes.band;
}
