/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-note-band.h"
#include "ui/canvas/tactus-waveform.h"

#define NOTE_THICKNESS 10
#define LEAST_STRIP_BREADTH 34
#define MOST_WAVES 300

/* A strip for each sound, with its waveform. When there are more sounds than strips, they share. */
typedef struct
{
  TactusNoteBand notes;
  double strips_start;
  double strip_breadth;
  guint n_strips;
} BackgroundBand;

static void
arrange (BackgroundBand *self)
{
  TactusBand *band = &self->notes.band;
  double room = MAX (band->breadth, 1);

  self->strips_start = band->start;
  self->n_strips = CLAMP (band->state->map->chart->sounds->len, 1,
                          MAX ((guint) (room / LEAST_STRIP_BREADTH), 1));
  self->strip_breadth = floor (MIN (room / self->n_strips, 160));
}

static double
get_strip_start (BackgroundBand *self, guint sound)
{
  return self->strips_start + sound % MAX (self->n_strips, 1) * self->strip_breadth;
}

static TactusNoteShape
get_shape (TactusNoteBand *notes, const TactusNote *note)
{
  BackgroundBand *self = (BackgroundBand *) notes;
  guint column = tactus_editor_get_column (notes->band.editor, note->lane);

  if (column == notes->band.state->lanes->len)
    return (TactusNoteShape){ get_strip_start (self, note->sound) + 1, self->strip_breadth - 1,
                              NOTE_THICKNESS / 2.0 };

  return (TactusNoteShape){ 0 };
}

static void
aim (TactusNoteBand *notes, double across, TactusNote *note)
{
  BackgroundBand *self = (BackgroundBand *) notes;
  guint n_sounds = notes->band.state->map->chart->sounds->len;

  notes->neighbour->style->aim (notes->neighbour, across, note);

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
  TactusNoteShape shape = get_shape (notes, &placed->note);
  GdkRGBA color = tactus_color_for_sound (placed->note.sound);
  double start = tactus_painter_at (painter, placed->start);
  double length =
      placed->ending != TACTUS_ENDING_NONE ? tactus_painter_at (painter, placed->end) - start : 0;
  double half =
      look == TACTUS_NOTE_SPECK ? 0.5 : round (CLAMP (painter->viewport->zoom / 40, 1, 2));

  if (placed->note.lane != TACTUS_LANE_BACKGROUND)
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
next_cue (BackgroundBand *self, const TactusViewport *viewport, const TactusCue *cue)
{
  const TactusSchedule *schedule = tactus_workspace_get_schedule (self->notes.band.workspace);

  return schedule != NULL ? tactus_schedule_next (schedule, cue, viewport->start,
                                                  tactus_viewport_get_end (viewport))
                          : NULL;
}

static gboolean
has_room_for_waves (BackgroundBand *self, const TactusViewport *viewport)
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
  BackgroundBand *self = data;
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
paint_backdrop (BackgroundBand *self, const TactusPainter *painter)
{
  TactusBand *band = &self->notes.band;
  const TactusPalette *palette = painter->palette;
  double length = painter->viewport->length;
  double strips_breadth = self->n_strips * self->strip_breadth;

  tactus_painter_fill (painter, palette->view.background, 0, length, self->strips_start,
                       strips_breadth);

  for (guint i = 0; i <= self->n_strips; i++)
    tactus_painter_fill (painter, palette->view.border, 0, length,
                         self->strips_start + i * self->strip_breadth, 1);

  if (has_room_for_waves (self, painter->viewport))
    tactus_tiles_paint (&band->backdrop, painter, paint_waves, self);
  tactus_grid_lines_paint (painter, &palette->view, TACTUS_PATH_NORMAL, self->strips_start,
                           strips_breadth, TACTUS_GRID_BEAT);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  BackgroundBand *self = (BackgroundBand *) band;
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
  BackgroundBand *self = (BackgroundBand *) band;
  const TactusChart *chart = band->state->map->chart;
  const TactusSurface *surface = &painter->palette->chrome;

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

static const TactusNoteStyle background_style = { 700, get_shape, paint_note, aim };

static const TactusBandClass background_class = {
  sizeof (BackgroundBand),
  paint,
  paint_gutter,
  .hover = tactus_note_band_hover,
  .dup_tooltip = dup_tooltip,
  .press = tactus_note_band_press,
  .drag = tactus_note_band_drag,
  .release = tactus_note_band_release,
  .clear = tactus_note_band_clear,
};

TactusBand *
tactus_background_band_new (TactusWorkspace *workspace, TactusBand *lanes)
{
  BackgroundBand *self = tactus_band_new (&background_class, workspace, NULL, 90, INFINITY, 1);

  self->notes.style = &background_style;
  self->notes.neighbour = (TactusNoteBand *) lanes;
  self->notes.neighbour->neighbour = &self->notes;
  arrange (self);

  return &self->notes.band;
}
