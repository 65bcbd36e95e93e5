/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-note-band.h"

#include <math.h>

#include "edit/tactus-grid.h"
#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-note-sprite.h"

#define MOST_SPECKS 1500
#define GHOST_OPACITY 0.45
#define SEARCH_PIXELS 48
#define FEW_MEASURES 8
#define FEW_NOTES 100

static guint
count_notes (const TactusTimeMap *map, TactusPath path, guint first, guint end, guint stride)
{
  guint count = 0;

  for (guint m = first; m < MIN (end, map->n_measures); m += stride)
    if (tactus_time_map_plays (map, path, m))
      count += tactus_chart_get_measure (map->chart, m)->n_notes * stride;

  return count;
}

static gboolean
is_selected (TactusNoteBand *self, const TactusPlacedNote *placed)
{
  return tactus_selection_contains (self->band.state->selection, placed);
}

static gboolean
shows (TactusNoteBand *self, const TactusNote *note)
{
  return self->style->get_shape (self, note).breadth > 0;
}

/* Earlier notes lie on top, as in the game. */
static void
paint_in_detail (TactusNoteBand *self, const TactusPainter *usual, GArray *notes)
{
  TactusPalette palette = *usual->palette;
  TactusPainter painter = *usual;

  /* A take's notes are the selection of a suspended gesture. */
  if (tactus_editor_is_suspended (self->band.editor))
    palette.selection = TACTUS_TAKE_COLOR;
  painter.palette = &palette;

  for (guint i = notes->len; i-- > 0;)
    {
      const TactusPlacedNote *placed = &g_array_index (notes, TactusPlacedNote, i);

      self->style->paint_note (self, &painter, placed,
                               is_selected (self, placed) ? TACTUS_NOTE_SELECTED
                                                          : TACTUS_NOTE_PLAIN);
    }
}

/* Which notes are left out does not depend on the view, so scrolling does not flicker. */
static void
paint_speck_tile (gpointer data, const TactusPainter *painter)
{
  TactusNoteBand *self = data;
  const TactusTimeMap *map = self->band.state->map;
  double from = painter->viewport->start;
  double to = tactus_viewport_get_end (painter->viewport);
  guint first, end;

  tactus_time_map_find_range (map, from, to, &first, &end);

  for (guint m = first - first % self->speck_stride; m < MIN (end, map->n_measures);
       m += self->speck_stride)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (guint i = (m * 2654435761U >> 8) % self->speck_every;
           i < measure->n_notes && tactus_time_map_plays (map, self->path, m);
           i += self->speck_every)
        {
          TactusPosition position = { m, measure->notes[i].at };
          double time = tactus_time_map_get_time (map, position);

          if (measure->notes[i].kind != TACTUS_NOTE_END && time >= from && time < to
              && shows (self, &measure->notes[i]))
            self->style->paint_note (self, painter,
                                     &(TactusPlacedNote){ measure->notes[i], position, position },
                                     TACTUS_NOTE_SPECK);
        }
    }
}

static void
paint_specks (TactusNoteBand *self, const TactusPainter *painter, guint stride, guint n_notes)
{
  guint every = (n_notes / stride / MOST_SPECKS) | 1;

  if (stride != self->speck_stride || every != self->speck_every)
    tactus_tiles_clear (&self->specks);

  self->speck_stride = stride;
  self->speck_every = every;
  tactus_tiles_paint (&self->specks, painter, paint_speck_tile, self);
}

/* The notes that touch a stretch of time. Stops once there are more than @limit. */
static GArray *
list_notes (TactusNoteBand *self, double from, double to, guint limit)
{
  const TactusTimeMap *map = self->band.state->map;
  GArray *notes = tactus_placed_notes_new ();
  TactusPlacedNote placed;
  TactusNoteIter iter;
  TactusPosition timed = { 0 };
  double start = NAN;
  guint first, end;

  tactus_time_map_find_range (map, from, to, &first, &end);
  tactus_note_iter_init_range (&iter, map, self->path, first, end);

  while (notes->len <= limit && tactus_note_iter_next (&iter, &placed))
    {
      double finish;

      if (!shows (self, &placed.note))
        continue;

      /* Notes come in chords. */
      if (isnan (start) || tactus_position_compare (placed.start, timed) != 0)
        start = tactus_time_map_get_time (map, placed.start);

      timed = placed.start;
      finish =
          placed.ending != TACTUS_ENDING_NONE ? tactus_time_map_get_time (map, placed.end) : start;

      if (MAX (start, finish) >= from && MIN (start, finish) <= to)
        g_array_append_val (notes, placed);
    }

  return notes;
}

/* Paints nothing if the view, which is the painter's less @margin at each end, is too crowded. */
static void
paint_unless_crowded (TactusNoteBand *self, const TactusPainter *painter, double margin)
{
  const TactusViewport *viewport = painter->viewport;
  double from = tactus_viewport_to_time (viewport, -SEARCH_PIXELS);
  double to = tactus_viewport_to_time (viewport, viewport->length + SEARCH_PIXELS);
  guint most = self->style->most_in_detail;
  g_autoptr (GArray) notes =
      list_notes (self, from + margin / viewport->zoom, to - margin / viewport->zoom, most);

  self->is_crowded = notes->len > most;
  if (!self->is_crowded && margin > 0)
    {
      g_array_unref (notes);
      notes = list_notes (self, from, to, 2 * most);
      self->is_crowded = notes->len > 2 * most;
    }

  if (!self->is_crowded)
    paint_in_detail (self, painter, notes);
}

static void
paint_sheet (gpointer self, const TactusPainter *painter)
{
  paint_unless_crowded (self, painter, TACTUS_SHEET_MARGIN);
}

static void
paint_notes (TactusNoteBand *self, const TactusPainter *painter)
{
  guint first, end;
  guint stride = tactus_painter_find_measures (painter, &first, &end);
  guint n_near = count_notes (self->band.state->map, self->path, first, end, stride);

  /* Far out, two bands would each go through every note to find a few of their own. */
  if (self->neighbour != NULL && end - first >= FEW_MEASURES
      && n_near > 2 * self->style->most_in_detail)
    {
      tactus_sheet_clear (&self->details);
      self->is_crowded = TRUE;
    }
  else if (self->neighbour != NULL && n_near > FEW_NOTES && tactus_sheet_suits (painter))
    tactus_sheet_paint (&self->details, painter, tactus_workspace_is_playing (self->band.workspace),
                        paint_sheet, self);
  else
    {
      tactus_sheet_clear (&self->details);
      paint_unless_crowded (self, painter, 0);
    }

  if (self->is_crowded)
    paint_specks (self, painter, stride, n_near);
}

static void
paint_box (TactusNoteBand *self, const TactusPainter *painter)
{
  GdkRGBA color =
      self->grip == TACTUS_GRIP_ERASE ? TACTUS_COLOR (0xed333b, 1) : painter->palette->selection;
  double along = tactus_painter_at_time (painter, self->from.time);
  double length = tactus_painter_at_time (painter, self->to.time) - along;
  double across = round (MIN (self->from.across, self->to.across));
  double breadth = round (fabs (self->to.across - self->from.across));

  tactus_painter_fill (painter, tactus_color_fade (color, 0.15), along, length, across, breadth);
  tactus_painter_outline (painter, color, 1, along, length, across, breadth);
}

void
tactus_note_band_paint (TactusNoteBand *self, const TactusPainter *painter)
{
  paint_notes (self, painter);

  if ((self->grip == TACTUS_GRIP_BOX || self->grip == TACTUS_GRIP_ERASE)
      && self->from.along != self->to.along)
    paint_box (self, painter);

  if (self->grip == TACTUS_GRIP_NONE && self->is_hovered
      && !tactus_workspace_is_playing (self->band.workspace))
    {
      TactusPlacedNote ghost = tactus_note_band_sketch (self, &self->to, &self->to);

      gtk_snapshot_push_opacity (painter->snapshot, GHOST_OPACITY);
      if (shows (self, &ghost.note))
        self->style->paint_note (self, painter, &ghost, TACTUS_NOTE_PLAIN);
      gtk_snapshot_pop (painter->snapshot);
    }
}

static double
along_of (TactusNoteBand *self, TactusPosition position)
{
  return tactus_viewport_to_pixel (tactus_workspace_get_viewport (self->band.workspace),
                                   tactus_time_map_get_time (self->band.state->map, position));
}

gboolean
tactus_note_band_pick (TactusNoteBand *self,
                       const TactusPointer *pointer,
                       TactusPlacedNote *found,
                       gboolean *at_end)
{
  double slack = SEARCH_PIXELS / tactus_workspace_get_viewport (self->band.workspace)->zoom;
  g_autoptr (GArray) notes =
      list_notes (self, pointer->time - slack, pointer->time + slack, G_MAXUINT);
  double least = INFINITY;

  for (guint i = 0; i < notes->len; i++)
    {
      const TactusPlacedNote *placed = &g_array_index (notes, TactusPlacedNote, i);
      TactusNoteShape shape = self->style->get_shape (self, &placed->note);
      double from_start = pointer->along - along_of (self, placed->start);
      double from_end = pointer->along - along_of (self, placed->end);
      double distance = MIN (fabs (from_start), fabs (from_end));
      gboolean is_on_body = from_start * from_end < 0;

      if (pointer->across < shape.across || pointer->across >= shape.across + shape.breadth
          || (distance > shape.reach && !is_on_body) || distance >= least)
        continue;

      least = distance;
      *found = *placed;
      found->note.extra = NULL;
      *at_end = placed->ending != TACTUS_ENDING_NONE
                && fabs (from_end) < MIN (fabs (from_start), shape.reach);
    }

  return least < INFINITY;
}

static GArray *
select_own (TactusNoteBand *self, const TactusPointer *from, const TactusPointer *to)
{
  g_autoptr (GArray) notes =
      list_notes (self, MIN (from->time, to->time), MAX (from->time, to->time), G_MAXUINT);
  guint n_inside = 0;

  for (guint i = 0; i < notes->len; i++)
    {
      TactusNoteShape shape =
          self->style->get_shape (self, &g_array_index (notes, TactusPlacedNote, i).note);

      if (shape.across <= MAX (from->across, to->across)
          && shape.across + shape.breadth >= MIN (from->across, to->across))
        g_array_index (notes, TactusPlacedNote, n_inside++) =
            g_array_index (notes, TactusPlacedNote, i);
    }

  return tactus_selection_new (g_array_set_size (notes, n_inside));
}

GArray *
tactus_note_band_select_box (TactusNoteBand *self,
                             const TactusPointer *from,
                             const TactusPointer *to)
{
  g_autoptr (GArray) own = select_own (self, from, to);
  g_autoptr (GArray) others =
      self->neighbour != NULL ? select_own (self->neighbour, from, to) : NULL;

  return others != NULL ? tactus_selection_unite (own, others) : g_steal_pointer (&own);
}

/* With Alt, a key note is drawn on the finest grid that EZ2 has. */
static guint
get_snap (TactusNoteBand *self, const TactusPointer *pointer)
{
  const TactusEditorState *state = self->band.state;
  g_autoptr (GArray) snaps = NULL;

  if (state->song->family != TACTUS_FAMILY_KEYS || !(pointer->modifiers & GDK_ALT_MASK))
    return state->snap;

  snaps = tactus_grid_list_snaps (state->map);

  return g_array_index (snaps, guint, snaps->len - 1);
}

TactusPlacedNote
tactus_note_band_sketch (TactusNoteBand *self, const TactusPointer *from, const TactusPointer *to)
{
  const TactusEditorState *state = self->band.state;
  TactusNote aimed = { .sound = state->sound };
  guint snap = get_snap (self, from);
  TactusPlacedNote placed;

  if (self->style->aim != NULL)
    self->style->aim (self, from->across, &aimed);

  placed = tactus_editor_make_note (self->band.editor, state->brush, aimed.lane,
                                    tactus_grid_snap (state->map, self->path, snap, from->time),
                                    tactus_grid_snap (state->map, self->path, snap, to->time));
  if (placed.note.kind == TACTUS_NOTE_KEY)
    placed.note.sound = aimed.sound;

  return placed;
}
