/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "edit/keys/tactus-layers.h"
#include "model/tactus-sound-group.h"
#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-note-band.h"
#include "ui/canvas/tactus-own-lines.h"
#include "ui/tactus-settings.h"
#include "ui/window/tactus-lane-keyboard.h"

#define NOTE_THICKNESS 10
#define SELECTION_REACH 4 /* leaves a gap, which shows without colour */
#define LANE_BREADTH 44
#define LEAST_LANE_BREADTH 20
#define OFF_MODE_BREADTH 0.85
#define OFF_MODE_OPACITY 0.4
#define NAME_BREADTH 30
#define NAME_LENGTH 15

/* The editor's lanes. All other notes are in the background band. */
typedef struct
{
  TactusNoteBand notes;
  GArray *edges;      /* across, of each lane and one more */
  GArray *next_heads; /* along, of the note painted last in each lane */
  TactusOwnLines own_lines;
  gboolean shows_names;
} LanesBand;

static double
get_relative_breadth (const TactusLane *lane)
{
  return lane->is_off_mode ? OFF_MODE_BREADTH : tactus_lane_looks[lane->kind].breadth;
}

static GdkRGBA
get_color (const TactusLane *lane)
{
  return tactus_color_fade (tactus_color_for_lane (lane->kind),
                            lane->is_off_mode ? OFF_MODE_OPACITY : 1);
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
    total += get_relative_breadth (&g_array_index (lanes, TactusLane, i));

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
  g_array_set_size (self->next_heads, n_lanes + 1);

  for (guint i = 0; i <= n_lanes; i++)
    {
      g_array_index (self->edges, double, i) = round (band->start + total * unit);
      g_array_index (self->next_heads, double, i) = INFINITY;
      total += i < n_lanes ? get_relative_breadth (get_lane (self, i)) : 0;
    }
}

static TactusNoteShape
get_shape (TactusNoteBand *notes, const TactusNote *note)
{
  LanesBand *self = (LanesBand *) notes;
  guint n_lanes = notes->band.state->lanes->len;
  guint column = note->lane != TACTUS_LANE_BACKGROUND
                     ? (guint) tactus_editor_get_column (notes->band.editor, note->lane)
                     : n_lanes;

  if (column == n_lanes)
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

typedef struct
{
  guint count;
  guint n_selected;
  gboolean has_earlier;
} Layers;

/* A ghost is not in the chart, and counts none. */
static Layers
count_layers (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  const TactusMeasure *measure =
      tactus_chart_get_measure (state->map->chart, placed->start.measure);
  Layers layers = { 0 };

  for (guint i = tactus_measure_find_note (measure, placed->start.at);
       i < measure->n_notes
       && tactus_fraction_compare (measure->notes[i].at, placed->start.at) == 0;
       i++)
    {
      const TactusNote *note = &measure->notes[i];

      if (note->lane != placed->note.lane)
        continue;
      if (layers.count++ == 0)
        layers.has_earlier = note->sound != placed->note.sound;

      layers.n_selected +=
          tactus_selection_contains (state->selection, &(TactusPlacedNote){ *note, placed->start });
    }

  return layers;
}

/* Sounds are often named alike up to their last characters, so a long name keeps those. */
static void
paint_name (const TactusPainter *painter,
            const TactusNote *note,
            TactusNoteShape shape,
            double along)
{
  const char *name = tactus_chart_get_sound_name (painter->state->map->chart, note->sound);
  g_autofree char *text = tactus_sound_abbreviate (name, (guint) MAX (shape.breadth / 7.5, 0));

  tactus_painter_label (painter, text, painter->palette->field.text, along,
                        shape.across + shape.breadth / 2, (int) shape.breadth,
                        TACTUS_LABEL_CENTER_ACROSS);
}

/* The head of a layered note is split into a piece for each layer. */
static void
paint_seams (const TactusPainter *painter,
             TactusNoteShape shape,
             guint n_layers,
             double along,
             double length)
{
  guint n_pieces = MIN (n_layers, MAX ((guint) (shape.breadth / 6), 2));

  for (guint i = 1; i < n_pieces; i++)
    tactus_painter_fill (painter, painter->palette->field.background, along, length,
                         round (shape.across + shape.breadth * i / n_pieces) - 1, 2);
}

static void
paint_note (TactusNoteBand *notes,
            const TactusPainter *painter,
            const TactusPlacedNote *placed,
            TactusNoteLook look)
{
  LanesBand *self = (LanesBand *) notes;
  guint column = tactus_editor_get_column (notes->band.editor, placed->note.lane);
  TactusNoteShape shape = get_shape (notes, &placed->note);
  GdkRGBA color = get_color (get_lane (self, column));
  double *next_head = &g_array_index (self->next_heads, double, column);
  double start = tactus_painter_at (painter, placed->start);
  double length =
      placed->ending != TACTUS_ENDING_NONE ? tactus_painter_at (painter, placed->end) - start : 0;
  double half = round (CLAMP (painter->viewport->zoom / 40, 1, NOTE_THICKNESS / 2.0));
  Layers layers;

  if (look == TACTUS_NOTE_SPECK)
    {
      tactus_painter_fill (painter, color, start, 1, shape.across, shape.breadth);
      return;
    }

  layers = count_layers (painter->state, placed);
  if (layers.has_earlier)
    return;

  if (length != 0)
    {
      tactus_painter_fill (painter, tactus_color_fade (color, 0.4), start, length, shape.across + 3,
                           shape.breadth - 6);
      tactus_painter_fill (painter, color, start + length - 1, 3, shape.across, shape.breadth);
    }

  tactus_painter_fill (painter, color, start - half, 2 * half, shape.across, shape.breadth);
  paint_seams (painter, shape, layers.count, start - half, 2 * half);

  if (self->shows_names && shape.breadth >= NAME_BREADTH
      && (layers.count == 0 || *next_head - start >= 2 * half + NAME_LENGTH))
    paint_name (painter, &placed->note, shape, start + half);
  if (layers.n_selected > 0)
    tactus_painter_outline (painter, painter->palette->selection,
                            layers.n_selected == layers.count ? 2 : 1,
                            start - half - SELECTION_REACH, length + 2 * (half + SELECTION_REACH),
                            shape.across - 1, shape.breadth + 2);

  *next_head = start;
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
      if (get_lane (self, i)->is_off_mode)
        tactus_painter_fill (painter, tactus_color_fade (palette->field.text, 0.1), 0, length,
                             get_edge (self, i), get_edge (self, i + 1) - get_edge (self, i));
      else if (get_lane (self, i)->kind != TACTUS_LANE_WHITE)
        tactus_painter_fill (
            painter, tactus_color_fade (tactus_color_for_lane (get_lane (self, i)->kind), 0.09), 0,
            length, get_edge (self, i), get_edge (self, i + 1) - get_edge (self, i));
      tactus_painter_fill (painter, palette->field.border, 0, length, get_edge (self, i), 1);
    }

  tactus_grid_lines_paint (painter, &palette->field, TACTUS_PATH_NORMAL, band->start, lanes_breadth,
                           TACTUS_GRID_SNAP);
  tactus_own_lines_paint (&self->own_lines, painter, band->start, lanes_breadth);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  LanesBand *self = (LanesBand *) band;
  gboolean showed_names = self->shows_names;
  TactusNoteShape cursor;

  /* Nobody reads them as they fly by, and text is slow to paint. */
  self->shows_names = !tactus_workspace_is_playing (band->workspace)
                      && g_settings_get_boolean (tactus_settings_get (), "show-sound-names");
  if (self->shows_names != showed_names)
    tactus_sheet_clear (&self->notes.details);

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

static gboolean
is_stepping (TactusBand *band)
{
  GtkRoot *window = gtk_widget_get_root (band->widget);
  g_autoptr (GVariant) state =
      G_IS_ACTION_GROUP (window)
          ? g_action_group_get_action_state (G_ACTION_GROUP (window), "step-input")
          : NULL;

  return state != NULL && g_variant_get_boolean (state);
}

/* In step input the lanes show their keys, light on dark, instead of their labels. */
static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  LanesBand *self = (LanesBand *) band;
  const TactusSurface *field = &painter->palette->field;
  gboolean shows_keys = is_stepping (band);

  for (guint i = 0; i < band->state->lanes->len; i++)
    {
      const TactusLane *lane = get_lane (self, i);
      double edge = get_edge (self, i);
      double breadth = get_edge (self, i + 1) - edge;
      guint key = shows_keys ? tactus_lane_keyboard_get_key (band->state, i) : 0;
      g_autofree char *name = key != 0 ? tactus_lane_keyboard_dup_label (key) : NULL;
      gboolean is_dark = key != 0 || lane->is_off_mode;

      tactus_painter_fill (painter, field->background, -28, 28, edge, breadth);
      tactus_painter_fill (painter, get_color (lane), -25, is_dark ? 3 : 22, edge + 2, breadth - 3);
      tactus_painter_label (painter, name != NULL ? name : lane->label + lane->is_off_mode,
                            lane->is_off_mode ? field->dim_text
                            : is_dark         ? field->text
                                              : TACTUS_COLOR (0x111014, 1),
                            is_dark ? -12 : -14, edge + breadth / 2, key != 0 ? (int) breadth : 0,
                            TACTUS_LABEL_CENTER | (lane->is_off_mode ? 0 : TACTUS_LABEL_BOLD));
    }
}

static char *
dup_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  g_autoptr (GArray) layers = NULL;
  TactusPlacedNote placed;
  gboolean at_end;
  GString *text;

  if (!tactus_note_band_pick ((TactusNoteBand *) band, pointer, &placed, &at_end))
    return NULL;

  layers = tactus_editor_list_layers_of (band->editor, &placed);
  text = g_string_new (NULL);

  for (guint i = 0; i < layers->len; i++)
    g_string_append_printf (
        text, "%s%s", i > 0 ? "\n" : "",
        tactus_chart_get_sound_name (band->state->map->chart,
                                     g_array_index (layers, TactusPlacedNote, i).note.sound));

  if (get_lane ((LanesBand *) band, tactus_editor_get_column (band->editor, placed.note.lane))
          ->is_off_mode)
    g_string_append_printf (text, "\n%s",
                            _ ("This mode lacks the lane, so the note plays as background"));

  return g_string_free (text, FALSE);
}

static void
press_gutter (TactusBand *band, double across)
{
  TactusNote note = { 0 };

  aim ((TactusNoteBand *) band, across, &note);
  tactus_editor_set_lane (band->editor, note.lane);
}

static void
clear (TactusBand *band)
{
  g_array_unref (((LanesBand *) band)->edges);
  g_array_unref (((LanesBand *) band)->next_heads);
  tactus_own_lines_clear (&((LanesBand *) band)->own_lines);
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
  .press_gutter = press_gutter,
  .marks_issues = TRUE,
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
  self->next_heads = g_array_new (FALSE, TRUE, sizeof (double));
  arrange (self);

  return &self->notes.band;
}
