/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-background-band.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-classic.h"
#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-waveform.h"
#include "ui/tactus-accessibility.h"
#include "ui/tactus-shortcuts.h"

#define NOTE_REACH 5
#define MOST_HIGHLIGHTS 64
#define LEAST_MARKED_SLICE 5 /* pixels */
#define KEYED_EDGE 3
#define NAME_BREADTH 180
#define WANTED_BREADTH 190
#define NOTICE_HEIGHT 22
#define LEAST_SECONDS_TO_CHOP 10

static const TactusSoundSlot *
get_slot (TactusBackgroundBand *self, guint sound)
{
  return tactus_background_layout_get_slot (&self->layout, sound);
}

static TactusNoteShape
get_shape (TactusNoteBand *notes, const TactusNote *note)
{
  const TactusSoundSlot *slot = get_slot ((TactusBackgroundBand *) notes, note->sound);

  if (note->lane != TACTUS_LANE_BACKGROUND
      && tactus_editor_get_column (notes->band.editor, note->lane)
             < (int) notes->band.state->lanes->len)
    return (TactusNoteShape){ 0 };

  return slot != NULL
             ? (TactusNoteShape){ slot->across, slot->breadth, NOTE_REACH }
             : (TactusNoteShape){ notes->band.start, MIN (notes->band.breadth, 80), NOTE_REACH };
}

/* In a column that sounds share, the current one stays. */
static void
aim (TactusNoteBand *notes, double across, TactusNote *note)
{
  TactusBackgroundBand *self = (TactusBackgroundBand *) notes;
  const TactusSoundColumn *column = tactus_background_layout_find_column (&self->layout, across);

  notes->neighbour->style->aim (notes->neighbour, across, note);

  if (column != NULL && get_slot (self, column->sound)->breadth >= column->breadth - 1)
    note->sound = column->sound;
}

/* On a strip, a cut is a thin line and a sound's start a thick one. */
static void
paint_note (TactusNoteBand *notes,
            const TactusPainter *painter,
            const TactusPlacedNote *placed,
            TactusNoteLook look)
{
  const TactusSoundSlot *slot = get_slot ((TactusBackgroundBand *) notes, placed->note.sound);
  TactusNoteShape shape = get_shape (notes, &placed->note);
  gboolean is_on_strip = slot != NULL && slot->is_strip;
  double start = tactus_painter_at (painter, placed->start);
  double thickness = look == TACTUS_NOTE_SPECK || (is_on_strip && placed->note.continues)
                         ? 1
                         : round (CLAMP (painter->viewport->zoom / 30, 2, is_on_strip ? 3 : 6));
  GdkRGBA color =
      is_on_strip || slot == NULL ? painter->palette->view.dim_text : TACTUS_COLOR (slot->color, 1);

  /* So many cuts would hide the waveform. */
  if (is_on_strip && (look == TACTUS_NOTE_SPECK || painter->viewport->zoom < 30)
      && placed->note.continues)
    shape.breadth = KEYED_EDGE;

  tactus_painter_fill (painter, color, start - floor (thickness / 2), thickness, shape.across,
                       shape.breadth);

  if (look == TACTUS_NOTE_SELECTED)
    tactus_painter_outline (painter, painter->palette->selection, 2,
                            start - floor (thickness / 2) - 2, thickness + 4, shape.across - 1,
                            shape.breadth + 2);
}

/* The part of a slice that is in view, from @time on. */
static double
get_length_in_view (TactusBackgroundBand *self,
                    const TactusPainter *painter,
                    const TactusCue *cue,
                    double time,
                    double *along)
{
  double end = MAX (tactus_editor_get_cue_end (self->notes.band.editor, cue), time);

  *along = tactus_painter_at_time (painter, MAX (time, painter->viewport->start));

  return MAX (
      tactus_painter_at_time (painter, MIN (end, tactus_viewport_get_end (painter->viewport)))
          - *along,
      0);
}

/* A dark edge carries the colour of the lane, which may be white. */
static void
mark_keyed (TactusBackgroundBand *self, const TactusPainter *painter, const TactusCue *cue)
{
  TactusBand *band = &self->notes.band;
  const TactusSoundSlot *slot = get_slot (self, cue->sound);
  guint column = tactus_editor_get_column (band->editor, cue->lane);
  double along;
  double length = get_length_in_view (self, painter, cue, cue->time, &along);

  if (column == band->state->lanes->len
      || (cue->end - cue->time) * painter->viewport->zoom < LEAST_MARKED_SLICE)
    return;

  tactus_painter_fill (painter, TACTUS_COLOR (slot->color, 0.18), along, length, slot->across,
                       slot->breadth);
  if (cue->time < painter->viewport->start)
    return;

  tactus_painter_fill (painter, painter->palette->view.text, along, 1, slot->across, slot->breadth);
  tactus_painter_fill (painter, painter->palette->field.background, along - 3, 7, slot->across, 12);
  tactus_painter_fill (
      painter, tactus_color_for_lane (g_array_index (band->state->lanes, TactusLane, column).kind),
      along - 2, 5, slot->across + 1, 10);
}

/* Slices that lanes play are bright, and the rest of a stem is faint. */
static void
paint_slice (TactusBackgroundBand *self,
             const TactusPainter *painter,
             const TactusSample *sample,
             const TactusCue *cue)
{
  const TactusSoundSlot *slot = get_slot (self, cue->sound);
  double gain = g_array_index (self->layout.columns, TactusSoundColumn, slot->column).gain;
  double reach = floor ((slot->breadth / 2 - 2) * gain);

  tactus_waveform_paint (
      painter, sample, cue, slot->across + floor (slot->breadth / 2) - reach, 2 * reach,
      TACTUS_COLOR (slot->color, cue->lane != TACTUS_LANE_BACKGROUND ? 1 : 0.45), NULL);
}

static void
paint_strips (gpointer data, const TactusPainter *painter)
{
  TactusBackgroundBand *self = data;
  TactusWorkspace *workspace = self->notes.band.workspace;
  const TactusSchedule *schedule = tactus_workspace_get_schedule (workspace);
  const TactusCue *cue = NULL;

  while ((cue = tactus_schedule_next (schedule, cue, painter->viewport->start,
                                      tactus_viewport_get_end (painter->viewport)))
         != NULL)
    {
      const TactusSoundSlot *slot = get_slot (self, cue->sound);
      const TactusSample *sample;

      if (slot == NULL || !slot->is_strip)
        continue;

      sample = tactus_sound_bank_get_sample (tactus_workspace_get_sounds (workspace),
                                             schedule->names[cue->sound]);
      if (sample != NULL)
        paint_slice (self, painter, sample, cue);
      if (cue->lane != TACTUS_LANE_BACKGROUND)
        mark_keyed (self, painter, cue);
    }
}

static void
paint_backdrop (TactusBackgroundBand *self, const TactusPainter *painter)
{
  TactusBand *band = &self->notes.band;
  const TactusSurface *surface = &painter->palette->view;
  const GArray *columns = self->layout.columns;

  tactus_band_paint_surface (band, painter, surface, TACTUS_PATH_NORMAL);

  for (guint i = 0; i < columns->len; i++)
    {
      const TactusSoundColumn *column = &g_array_index (columns, TactusSoundColumn, i);

      tactus_painter_fill (painter, surface->border, 0, painter->viewport->length,
                           column->across + column->breadth - 1, 1);
    }

  if (tactus_workspace_get_schedule (band->workspace) != NULL && columns->len > 0
      && g_array_index (columns, TactusSoundColumn, 0).is_strip)
    tactus_tiles_paint (&band->backdrop, painter, paint_strips, self);
}

static void
highlight (TactusBackgroundBand *self,
           const TactusPainter *painter,
           const TactusCue *cue,
           double time,
           GdkRGBA color)
{
  const TactusSoundSlot *slot = get_slot (self, cue->sound);
  double along;
  double length = get_length_in_view (self, painter, cue, time, &along);

  if (slot != NULL && length > 0)
    tactus_painter_outline (painter, color, 2, along, length, slot->across, slot->breadth);
}

static void
paint_selected_slices (TactusBackgroundBand *self,
                       const TactusPainter *painter,
                       const TactusSchedule *schedule)
{
  const GArray *selection = painter->state->selection;

  for (guint i = 0; i < selection->len && selection->len <= MOST_HIGHLIGHTS; i++)
    {
      const TactusNoteKey *key = &g_array_index (selection, TactusNoteKey, i);
      const TactusSoundSlot *slot = get_slot (self, key->sound);
      const TactusCue *cue =
          slot != NULL && slot->is_strip ? tactus_schedule_find_slice (
              schedule, key->sound, tactus_time_map_get_time (painter->state->map, key->position))
                                         : NULL;

      if (cue != NULL)
        highlight (self, painter, cue, cue->time, painter->palette->selection);
    }
}

/* Someone who only looks through a chart needs no advice. */
static gboolean
is_charting (TactusWorkspace *workspace)
{
  const TactusSchedule *schedule = tactus_workspace_get_schedule (workspace);

  if (tactus_workspace_is_drawing (workspace))
    return TRUE;

  for (guint i = 0; i < schedule->n_cues; i++)
    if (schedule->cues[i].lane != TACTUS_LANE_BACKGROUND)
      return FALSE;

  return TRUE;
}

/* Rows count down from the top of the view. */
static void
paint_notice (TactusBand *band,
              const TactusPainter *painter,
              const char *text,
              int row,
              TactusLabelFlags flags)
{
  double height = ceil (NOTICE_HEIGHT * tactus_get_text_scale (painter->widget));
  double top = painter->viewport->length - row * height;

  tactus_painter_fill (painter, painter->palette->field.background, top, -height, band->start,
                       band->breadth);
  tactus_painter_label (painter, text, painter->palette->field.text, top - height / 2,
                        band->start + band->breadth / 2, (int) band->breadth,
                        TACTUS_LABEL_CENTER | flags);
}

/* A note plays its stem as far as the next cut, and missing it silences all of that. */
static void
paint_chop_hint (TactusBackgroundBand *self,
                 const TactusPainter *painter,
                 const TactusCue *cue,
                 double time)
{
  TactusBand *band = &self->notes.band;
  const TactusSample *sample = tactus_editor_get_sample (band->editor, cue->sound);
  double seconds = sample != NULL ? cue->origin + tactus_sample_get_duration (sample) - time : 0;
  g_autofree char *warning = NULL;
  g_autofree char *advice = NULL;

  if (isfinite (cue->end) || seconds < LEAST_SECONDS_TO_CHOP || !is_charting (band->workspace))
    return;

  warning = g_strdup_printf (_ ("One note would play %.0f s"), seconds);
  paint_notice (band, painter, warning, 0, TACTUS_LABEL_PLAIN);

  /* Only the current sound can be chopped. */
  if (cue->sound != band->state->sound)
    return;

  if (self->chop_keys == NULL)
    self->chop_keys =
        tactus_shortcuts_dup_action_label (TACTUS_FAMILY_KEYS, "win.chop-at-onsets::snapped");

  /* Translators: %s is a key. */
  advice = g_strdup_printf (_ ("%s chops the stem"), self->chop_keys);
  if (*self->chop_keys != '\0')
    paint_notice (band, painter, advice, 1, TACTUS_LABEL_BOLD);
}

/* What a new note would take over: one under the pointer, or else one at the cursor. */
static void
paint_candidate (TactusBackgroundBand *self, const TactusPainter *painter)
{
  TactusBand *band = &self->notes.band;
  TactusNoteBand *lanes = self->notes.neighbour;
  double time = tactus_time_map_get_time (band->state->map,
                                          lanes->is_hovered ? tactus_band_snap (band, &lanes->to)
                                                            : band->state->cursor);
  const TactusCue *cue = tactus_classic_choose (band->editor, time, band->state->sound);
  double along = tactus_painter_at_time (painter, time);
  const TactusSoundSlot *slot = cue != NULL ? get_slot (self, cue->sound) : NULL;
  double breadth, across;

  if (slot == NULL || (!lanes->is_hovered && band->state->selection->len > 0))
    return;

  highlight (self, painter, cue, time, painter->palette->accent);
  breadth = slot->is_strip ? slot->breadth : MIN (NAME_BREADTH, band->breadth);
  across = MIN (slot->across, band->start + band->breadth - breadth);
  tactus_painter_fill (painter, painter->palette->accent, along - 20, 18, across, breadth);
  tactus_painter_label (
      painter,
      slot->is_strip ? g_array_index (self->layout.columns, TactusSoundColumn, slot->column).label
                     : tactus_chart_get_sound_name (band->state->map->chart, cue->sound),
      painter->palette->view.background, along - 11, across + breadth / 2, (int) breadth - 4,
      TACTUS_LABEL_CENTER);
  paint_chop_hint (self, painter, cue, time);
}

static void
paint_aids (TactusBackgroundBand *self, const TactusPainter *painter)
{
  TactusBand *band = &self->notes.band;
  const TactusSchedule *schedule = tactus_workspace_get_schedule (band->workspace);
  const TactusSoundColumn *column =
      tactus_background_layout_find_column (&self->layout, self->knife.across);
  TactusNoteShape cursor =
      get_shape (&self->notes,
                 &(TactusNote){ .lane = (gint16) band->state->lane, .sound = band->state->sound });

  if (schedule != NULL)
    paint_selected_slices (self, painter, schedule);
  if (schedule != NULL && self->is_classic)
    paint_candidate (self, painter);

  if (self->knife.along >= 0 && column != NULL)
    tactus_painter_fill (painter, painter->palette->accent,
                         tactus_painter_at (painter, tactus_band_snap (band, &self->knife)) - 1, 2,
                         column->across, column->breadth);
  if (cursor.breadth > 0)
    tactus_painter_outline (painter, painter->palette->playhead, 1,
                            tactus_painter_at (painter, band->state->cursor) - 7, 15, cursor.across,
                            cursor.breadth);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  TactusBackgroundBand *self = (TactusBackgroundBand *) band;

  if (self->layout.columns == NULL || self->revision != painter->revision)
    {
      tactus_background_layout_update (&self->layout, band->workspace, band->start, band->breadth);
      self->is_classic = tactus_editor_is_classic (band->editor);
      self->revision = painter->revision;
      g_clear_pointer (&self->chop_keys, g_free);
    }

  paint_backdrop (self, painter);
  tactus_note_band_paint (&self->notes, painter);

  if (!tactus_workspace_is_playing (band->workspace))
    paint_aids (self, painter);
}

static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  TactusBackgroundBand *self = (TactusBackgroundBand *) band;
  const TactusSoundSlot *current = get_slot (self, band->state->sound);
  const TactusSurface *surface = &painter->palette->chrome;

  if (self->layout.columns->len == 0)
    tactus_painter_label (painter, _ ("Background"), surface->dim_text, -14,
                          band->start + band->breadth / 2, 0, TACTUS_LABEL_CENTER);

  for (guint i = 0; i < self->layout.columns->len; i++)
    {
      const TactusSoundColumn *column = &g_array_index (self->layout.columns, TactusSoundColumn, i);
      gboolean is_current = current != NULL && current->column == i;

      tactus_painter_label (painter, column->label, is_current ? surface->text : surface->dim_text,
                            -14, column->across + column->breadth / 2, (int) column->breadth - 2,
                            TACTUS_LABEL_CENTER | (is_current ? TACTUS_LABEL_BOLD : 0));
    }
}

static void
press_gutter (TactusBand *band, double across)
{
  const TactusSoundColumn *column =
      tactus_background_layout_find_column (&((TactusBackgroundBand *) band)->layout, across);

  if (column != NULL)
    tactus_editor_set_sound (band->editor, column->sound);
}

static void
clear (TactusBand *band)
{
  tactus_background_layout_clear (&((TactusBackgroundBand *) band)->layout);
  g_free (((TactusBackgroundBand *) band)->chop_keys);
  tactus_note_band_clear (band);
}

static const TactusNoteStyle background_style = { 700, get_shape, paint_note, aim };

static const TactusBandClass background_class = {
  sizeof (TactusBackgroundBand),
  paint,
  paint_gutter,
  .hover = tactus_background_band_hover,
  .dup_tooltip = tactus_background_band_dup_tooltip,
  .press = tactus_background_band_press,
  .drag = tactus_background_band_drag,
  .release = tactus_background_band_release,
  .press_gutter = press_gutter,
  .marks_issues = TRUE,
  .clear = clear,
};

TactusBand *
tactus_background_band_new (TactusWorkspace *workspace, TactusBand *lanes)
{
  TactusBackgroundBand *self =
      tactus_band_new (&background_class, workspace, NULL, 90, INFINITY, 3);

  self->notes.band.wanted = WANTED_BREADTH;
  self->notes.style = &background_style;
  self->notes.neighbour = (TactusNoteBand *) lanes;
  self->notes.neighbour->neighbour = &self->notes;
  self->knife.along = -1;

  return &self->notes.band;
}
