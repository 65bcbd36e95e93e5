/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-note-band.h"
#include "ui/canvas/tactus-waveform.h"

#define NOTE_THICKNESS 10
#define LANE_BREADTH 44
#define LEAST_STRIP_BREADTH 34
#define GAP 10
#define MOST_WAVES 300

/* The mode's lanes, and beside them the background: a strip for each sound, with its waveform. When
 * there are more sounds than strips, they share. */
typedef struct
{
  TactusNoteBand notes;
  GArray *edges; /* across, of each lane and one more */
  double strips_start;
  double strip_breadth;
  guint n_strips;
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

static void
arrange (LanesBand *self)
{
  TactusBand *band = &self->notes.band;
  guint n_lanes = band->state->lanes->len;
  double total = 0;
  double unit, room;

  for (guint i = 0; i < n_lanes; i++)
    total += get_relative_breadth (get_lane (self, i)->kind);

  unit = MIN (LANE_BREADTH, band->breadth * 0.72 / total);
  total = 0;
  g_array_set_size (self->edges, n_lanes + 1);

  for (guint i = 0; i <= n_lanes; i++)
    {
      g_array_index (self->edges, double, i) = round (band->start + total * unit);
      total += i < n_lanes ? get_relative_breadth (get_lane (self, i)->kind) : 0;
    }

  self->strips_start = get_edge (self, n_lanes) + GAP;
  room = MAX (band->start + band->breadth - self->strips_start, 1);
  self->n_strips = CLAMP (band->state->map->chart->sounds->len, 1,
                          MAX ((guint) (room / LEAST_STRIP_BREADTH), 1));
  self->strip_breadth = floor (MIN (room / self->n_strips, 160));
}

static double
get_strip_start (LanesBand *self, guint sound)
{
  return self->strips_start + sound % MAX (self->n_strips, 1) * self->strip_breadth;
}

static TactusNoteShape
get_shape (TactusNoteBand *notes, const TactusNote *note)
{
  LanesBand *self = (LanesBand *) notes;
  guint column = tactus_editor_get_column (notes->band.editor, note->lane);

  if (column == notes->band.state->lanes->len)
    return (TactusNoteShape){ get_strip_start (self, note->sound) + 1, self->strip_breadth - 1,
                              NOTE_THICKNESS / 2.0 };

  return (TactusNoteShape){ get_edge (self, column) + 1,
                            get_edge (self, column + 1) - get_edge (self, column) - 1,
                            NOTE_THICKNESS / 2.0 + 2 };
}

static void
aim (TactusNoteBand *notes, double across, TactusNote *note)
{
  LanesBand *self = (LanesBand *) notes;
  guint n_sounds = notes->band.state->map->chart->sounds->len;
  guint column = 0;

  while (column < notes->band.state->lanes->len && across >= get_edge (self, column + 1))
    column++;

  note->lane = (gint16) tactus_editor_get_lane_of_column (notes->band.editor, (int) column);

  if (note->lane == TACTUS_LANE_BACKGROUND && n_sounds > 0 && n_sounds <= self->n_strips)
    note->sound =
        (guint) CLAMP ((across - self->strips_start) / self->strip_breadth, 0, n_sounds - 1);
}

static void
paint_note (TactusNoteBand *notes,
            const TactusPainter *painter,
            const TactusPlacedNote *placed,
            TactusNoteLook look)
{
  guint column = tactus_editor_get_column (notes->band.editor, placed->note.lane);
  gboolean is_on_lane = column < notes->band.state->lanes->len;
  TactusNoteShape shape = get_shape (notes, &placed->note);
  GdkRGBA color = is_on_lane ? tactus_color_for_lane (get_lane ((LanesBand *) notes, column)->kind)
                             : tactus_color_for_sound (placed->note.sound);
  double start = tactus_painter_at (painter, placed->start);
  double length =
      placed->ending != TACTUS_ENDING_NONE ? tactus_painter_at (painter, placed->end) - start : 0;
  double half =
      look == TACTUS_NOTE_SPECK
          ? 0.5
          : round (CLAMP (painter->viewport->zoom / 40, 1, is_on_lane ? NOTE_THICKNESS / 2.0 : 2));

  if (!is_on_lane && placed->note.lane != TACTUS_LANE_BACKGROUND)
    color = tactus_color_fade (painter->palette->view.dim_text, 0.7);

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

static const TactusCue *
next_cue (LanesBand *self, const TactusViewport *viewport, const TactusCue *cue)
{
  const TactusSchedule *schedule = tactus_workspace_get_schedule (self->notes.band.workspace);

  return schedule != NULL ? tactus_schedule_next (schedule, cue, viewport->start,
                                                  tactus_viewport_get_end (viewport))
                          : NULL;
}

static gboolean
has_room_for_waves (LanesBand *self, const TactusViewport *viewport)
{
  const TactusCue *cue = NULL;

  for (guint count = 0; count <= MOST_WAVES; count++)
    if ((cue = next_cue (self, viewport, cue)) == NULL)
      return TRUE;

  return FALSE;
}

/* Slices that lanes play are bright, and the rest of a stem is faint. */
static void
paint_waves (gpointer data, const TactusPainter *painter)
{
  LanesBand *self = data;
  const TactusSchedule *schedule = tactus_workspace_get_schedule (self->notes.band.workspace);
  TactusSoundBank *sounds = tactus_workspace_get_sounds (self->notes.band.workspace);
  const TactusCue *cue = NULL;

  while ((cue = next_cue (self, painter->viewport, cue)) != NULL)
    {
      const TactusSample *sample =
          tactus_sound_bank_get_sample (sounds, schedule->names[cue->sound]);

      if (sample != NULL)
        tactus_waveform_paint (painter, sample, cue, get_strip_start (self, cue->sound) + 1,
                               self->strip_breadth - 2,
                               tactus_color_fade (tactus_color_for_sound (cue->sound),
                                                  cue->lane != TACTUS_LANE_BACKGROUND ? 0.9 : 0.45),
                               NULL);
    }
}

static void
paint_backdrop (LanesBand *self, const TactusPainter *painter)
{
  TactusBand *band = &self->notes.band;
  const TactusPalette *palette = painter->palette;
  double length = painter->viewport->length;
  double lanes_breadth = get_edge (self, band->state->lanes->len) - band->start;
  double strips_breadth = self->n_strips * self->strip_breadth;

  tactus_painter_fill (painter, palette->field.background, 0, length, band->start, lanes_breadth);
  tactus_painter_fill (painter, palette->view.background, 0, length, self->strips_start,
                       strips_breadth);

  for (guint i = 0; i < band->state->lanes->len; i++)
    {
      if (get_lane (self, i)->kind != TACTUS_LANE_WHITE)
        tactus_painter_fill (
            painter, tactus_color_fade (tactus_color_for_lane (get_lane (self, i)->kind), 0.09), 0,
            length, get_edge (self, i), get_edge (self, i + 1) - get_edge (self, i));
      tactus_painter_fill (painter, palette->field.border, 0, length, get_edge (self, i), 1);
    }

  for (guint i = 0; i <= self->n_strips; i++)
    tactus_painter_fill (painter, palette->view.border, 0, length,
                         self->strips_start + i * self->strip_breadth, 1);

  if (has_room_for_waves (self, painter->viewport))
    tactus_tiles_paint (&band->backdrop, painter, paint_waves, self);
  tactus_grid_lines_paint (painter, &palette->field, TACTUS_PATH_NORMAL, band->start, lanes_breadth,
                           TACTUS_GRID_SNAP);
  tactus_grid_lines_paint (painter, &palette->view, TACTUS_PATH_NORMAL, self->strips_start,
                           strips_breadth, TACTUS_GRID_BEAT);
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
  if (!tactus_workspace_is_playing (band->workspace))
    tactus_painter_outline (painter, painter->palette->playhead, 1,
                            tactus_painter_at (painter, band->state->cursor) - 7, 15, cursor.across,
                            cursor.breadth);
}

/* Stems are usually named alike up to their last word, and only that fits under a strip. */
static char *
shorten_sound_name (const TactusChart *chart, guint sound)
{
  const char *name = tactus_chart_get_sound_name (chart, sound);
  const char *extension = strrchr (name, '.');
  const char *end = extension != NULL ? extension : name + strlen (name);
  const char *word = end;

  while (word > name && strchr ("_- /\\", word[-1]) == NULL)
    word--;

  return end - word > 2 ? g_strndup (word, end - word) : g_strndup (name, end - name);
}

static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  LanesBand *self = (LanesBand *) band;
  const TactusChart *chart = band->state->map->chart;
  const TactusSurface *surface = &painter->palette->chrome;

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

  if (chart->sounds->len == 0 || chart->sounds->len > self->n_strips)
    tactus_painter_label (painter, _ ("Background"), surface->dim_text, -14,
                          self->strips_start + self->n_strips * self->strip_breadth / 2, 0,
                          TACTUS_LABEL_CENTER);
  else
    for (guint i = 0; i < chart->sounds->len; i++)
      {
        g_autofree char *name = shorten_sound_name (chart, i);

        tactus_painter_label (
            painter, name, i == band->state->sound ? surface->text : surface->dim_text, -14,
            get_strip_start (self, i) + self->strip_breadth / 2, (int) self->strip_breadth - 4,
            TACTUS_LABEL_CENTER | (i == band->state->sound ? TACTUS_LABEL_BOLD : 0));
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
  LanesBand *self = tactus_band_new (&lanes_class, workspace, NULL, 240, INFINITY, 1);

  self->notes.style = &lanes_style;
  self->edges = g_array_new (FALSE, TRUE, sizeof (double));
  arrange (self);

  return &self->notes.band;
}
