/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/taiko/tactus-branch.h"
#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-note-band.h"
#include "ui/canvas/tactus-note-sprite.h"
#include "ui/canvas/tactus-taiko-note.h"
#include "ui/tactus-shortcuts.h"

#define MIN_RADIUS 4
#define USUAL_RADIUS 19
#define MAX_RADIUS 24

static const GdkRGBA path_tints[TACTUS_N_PATHS] = { TACTUS_RGBA (0x9a9996, 0.16),
                                                    TACTUS_RGBA (0x2190a4, 0.3),
                                                    TACTUS_RGBA (0xa347ba, 0.3) };

/* Sixteenths overlap a little, as they do in the game. */
static int
get_radius (TactusBand *band)
{
  double zoom = tactus_workspace_get_viewport (band->workspace)->zoom
                / tactus_workspace_get_usual_zoom (band->workspace);

  return (int) CLAMP (zoom * USUAL_RADIUS, MIN_RADIUS, MIN (band->breadth * 0.27, MAX_RADIUS));
}

typedef struct
{
  TactusNoteBand notes;
  int radius; /* of a small note, in the last frame */
  char *hint; /* NULL unless the chart is empty */
  guint hint_revision;
} TaikoBand;

static double
get_middle (const TactusBand *band)
{
  return band->start + floor (band->breadth / 2);
}

static TactusNoteShape
get_shape (TactusNoteBand *self, const TactusNote *note)
{
  double radius = tactus_note_art_get_radius (note->kind, ((TaikoBand *) self)->radius);
  double half = MAX (radius, 12);

  return (TactusNoteShape){ get_middle (&self->band) - half, 2 * half, radius };
}

static void
paint_note (TactusNoteBand *self,
            const TactusPainter *painter,
            const TactusPlacedNote *placed,
            TactusNoteLook look)
{
  int radius = ((TaikoBand *) self)->radius;
  double half = MIN (3 * tactus_note_art_get_radius (placed->note.kind, radius),
                     floor (self->band.breadth / 2));
  double along = tactus_painter_at (painter, placed->start);
  double middle = get_middle (&self->band);

  /* The smallest discs would merge into one dark streak. */
  if (look == TACTUS_NOTE_SPECK
      || (look == TACTUS_NOTE_PLAIN && radius == MIN_RADIUS
          && placed->ending == TACTUS_ENDING_NONE))
    tactus_painter_fill (painter, tactus_color_for_note (placed->note.kind), along, 1,
                         middle - half, 2 * half);
  else
    tactus_taiko_note_paint (painter, placed, look == TACTUS_NOTE_SELECTED, radius, along,
                             tactus_painter_at (painter, placed->end), middle);
}

/* Touching spans of one colour are painted as one. */
typedef struct
{
  GdkRGBA color;
  double across;
  double breadth;
  double start;
  double end;
} Wash;

static void
wash_flush (Wash *wash, const TactusPainter *painter)
{
  if (wash->end != wash->start)
    tactus_painter_fill (painter, wash->color, wash->start, wash->end - wash->start, wash->across,
                         wash->breadth);
}

static void
wash_add (Wash *wash, const TactusPainter *painter, TactusPosition from, TactusPosition to)
{
  double start = tactus_painter_at (painter, from);

  if (fabs (start - wash->end) > 1 || wash->start == wash->end)
    {
      wash_flush (wash, painter);
      wash->start = start;
    }

  wash->end = tactus_painter_at (painter, to);
}

static void
wash_gogo (Wash *wash, const TactusPainter *painter, guint index, TactusPosition end)
{
  const TactusMeasure *measure = tactus_chart_get_measure (painter->state->map->chart, index);
  TactusPosition from = TACTUS_POSITION (index, 0, 1);

  for (guint i = 0; i <= measure->n_events; i++)
    {
      TactusPosition to =
          i < measure->n_events ? (TactusPosition){ index, measure->events[i].at } : end;

      if (i < measure->n_events && measure->events[i].kind != TACTUS_EVENT_GOGO_START
          && measure->events[i].kind != TACTUS_EVENT_GOGO_END)
        continue;

      if (tactus_time_map_get_state (painter->state->map, from)->gogo)
        wash_add (wash, painter, from, to);
      from = to;
    }
}

/* Go-Go time, the path's own measures and what lies past the chart's end. */
static void
paint_washes (gpointer band, const TactusPainter *painter)
{
  TactusNoteBand *self = band;
  const TactusTimeMap *map = self->band.state->map;
  Wash branch = { path_tints[self->path], self->band.start, self->band.breadth };
  Wash gogo = { painter->palette->gogo, self->band.start, self->band.breadth };
  double chart_end = tactus_painter_at_time (painter, tactus_time_map_get_end (map));
  guint first, end;
  guint stride = tactus_painter_find_measures (painter, &first, &end);

  for (guint m = first - first % stride; m < MIN (end, map->n_measures); m += stride)
    if (tactus_time_map_plays (map, self->path, m))
      {
        TactusPosition measure_end = TACTUS_POSITION (MIN (m + stride, map->n_measures) - 1, 1, 1);

        if (map->has_branches && tactus_time_map_get_timing (map, m).paths != TACTUS_ALL_PATHS)
          wash_add (&branch, painter, TACTUS_POSITION (m, 0, 1), measure_end);
        wash_gogo (&gogo, painter, m, measure_end);
      }

  wash_flush (&branch, painter);
  wash_flush (&gogo, painter);

  if (chart_end < painter->viewport->length)
    tactus_painter_fill (painter, TACTUS_COLOR (0, 0.3), chart_end,
                         painter->viewport->length - chart_end, self->band.start,
                         self->band.breadth);
}

static gboolean
is_current (TactusNoteBand *self)
{
  return !self->band.state->map->has_branches || self->path == self->band.state->path;
}

static gboolean
is_empty (const TactusTimeMap *map)
{
  for (guint m = 0; m < map->n_measures; m++)
    if (tactus_chart_get_measure (map->chart, m)->n_notes > 0)
      return FALSE;

  return TRUE;
}

static char *
dup_hint (void)
{
  g_autofree char *don = tactus_shortcuts_dup_action_label (TACTUS_FAMILY_TAIKO, "win.put-don");
  g_autofree char *ka = tactus_shortcuts_dup_action_label (TACTUS_FAMILY_TAIKO, "win.put-ka");

  /* Translators: each %s is a key. */
  return g_strdup_printf (
      _ ("Press %s for a don and %s for a ka, or pick a note below and click here"), don, ka);
}

/* Tells a newcomer how to begin. */
static void
paint_hint (TaikoBand *self, const TactusPainter *painter)
{
  TactusBand *band = &self->notes.band;
  double length = painter->viewport->length;

  if (self->hint_revision != painter->revision)
    {
      self->hint_revision = painter->revision;
      g_free (self->hint);
      self->hint = is_empty (band->state->map) ? dup_hint () : NULL;
    }

  if (self->hint != NULL && is_current (&self->notes)
      && !tactus_workspace_is_playing (band->workspace))
    tactus_painter_label (painter, self->hint, painter->palette->field.dim_text, length / 2,
                          get_middle (band), (int) length, TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
}

static void
paint_row (TactusBand *band, const TactusPainter *painter)
{
  TactusNoteBand *self = (TactusNoteBand *) band;
  const TactusSurface *surface = &painter->palette->field;

  ((TaikoBand *) self)->radius = get_radius (band);

  tactus_painter_fill (painter, surface->background, 0, painter->viewport->length, band->start,
                       band->breadth);
  tactus_band_paint_measures (band, painter, paint_washes);
  tactus_grid_lines_paint (painter, surface, self->path, band->start, band->breadth,
                           TACTUS_GRID_SNAP);
  tactus_note_band_paint (self, painter);

  if (!is_current (self))
    tactus_painter_fill (painter, tactus_color_fade (surface->background, 0.45), 0,
                         painter->viewport->length, band->start, band->breadth);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  paint_row (band, painter);
  paint_hint ((TaikoBand *) band, painter);
}

static void
clear (TactusBand *band)
{
  tactus_note_band_clear (band);
  g_free (((TaikoBand *) band)->hint);
}

static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  TactusNoteBand *self = (TactusNoteBand *) band;
  const TactusSurface *surface = &painter->palette->chrome;
  gboolean stands_out = band->state->map->has_branches && is_current (self);

  if (stands_out)
    tactus_painter_fill (painter, painter->palette->accent, -painter->origin, 4, band->start,
                         band->breadth);

  tactus_painter_label (painter, band->label, stands_out ? surface->text : surface->dim_text,
                        10 - painter->origin, get_middle (band), (int) painter->origin - 12,
                        TACTUS_LABEL_CENTER_ACROSS | (stands_out ? TACTUS_LABEL_BOLD : 0));
}

static void
press_gutter (TactusBand *band, double across)
{
  if (band->state->map->has_branches)
    tactus_editor_show_chart (band->editor, band->state->chart, ((TactusNoteBand *) band)->path);
}

static const TactusNoteStyle taiko_style = { 400, get_shape, paint_note };

static const TactusBandClass taiko_class = {
  sizeof (TaikoBand),
  paint,
  paint_gutter,
  tactus_note_band_hover,
  .press = tactus_note_band_press,
  .drag = tactus_note_band_drag,
  .release = tactus_note_band_release,
  .press_gutter = press_gutter,
  .marks_issues = TRUE,
  .clear = clear,
};

TactusBand *
tactus_taiko_band_new (TactusWorkspace *workspace, TactusPath path)
{
  gboolean is_branched = tactus_workspace_get_state (workspace)->map->has_branches;
  TactusNoteBand *self = tactus_band_new (&taiko_class, workspace,
                                          is_branched ? _ (tactus_path_names[path]) : _ ("Notes"),
                                          is_branched ? 30 : 64, is_branched ? 88 : 128, 3);

  self->style = &taiko_style;
  self->path = path;

  return &self->band;
}

/* Another chart's row, which paints from a state of its own and takes no edits. */
typedef struct
{
  TaikoBand taiko;
  TactusEditorState state;
} ComparedBand;

static gboolean
follow_editor (ComparedBand *self)
{
  TactusWorkspace *workspace = self->taiko.notes.band.workspace;
  const TactusEditorState *state = tactus_workspace_get_state (workspace);
  int chart = tactus_workspace_get_compared (workspace);

  if (chart >= 0 && (self->state.song != state->song || self->state.chart != (guint) chart))
    {
      g_clear_pointer (&self->state.map, tactus_time_map_unref);
      self->state.map = tactus_time_map_new (state->song, chart);
      self->state.song = state->song;
      self->state.chart = chart;
    }

  self->state.path = self->taiko.notes.path = state->path;
  self->state.snap = state->snap;

  return chart >= 0;
}

static void
paint_compared (TactusBand *band, const TactusPainter *painter)
{
  TactusPainter other = *painter;

  if (!follow_editor ((ComparedBand *) band))
    return;

  other.state = band->state;
  paint_row (band, &other);
  tactus_painter_fill (painter, tactus_color_fade (painter->palette->field.background, 0.3), 0,
                       painter->viewport->length, band->start, band->breadth);
}

static void
paint_compared_gutter (TactusBand *band, const TactusPainter *painter)
{
  g_autofree char *name = follow_editor ((ComparedBand *) band)
                              ? tactus_song_describe_chart (band->state->song, band->state->chart)
                              : g_strdup ("");

  tactus_painter_label (painter, name, painter->palette->chrome.dim_text, 10 - painter->origin,
                        get_middle (band), (int) painter->origin - 12, TACTUS_LABEL_CENTER_ACROSS);
}

static char *
dup_compared_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  return g_strdup (_ ("Another course, to compare with. Double-click to edit it."));
}

static const char *
release_compared (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged)
{
  int edited = (int) tactus_workspace_get_state (band->workspace)->chart;

  if (pointer->n_presses == 2 && follow_editor ((ComparedBand *) band))
    {
      tactus_editor_show_chart (band->editor, band->state->chart, band->state->path);
      tactus_workspace_compare (band->workspace, edited);
    }

  return NULL;
}

static void
clear_compared (TactusBand *band)
{
  ComparedBand *self = (ComparedBand *) band;

  tactus_note_band_clear (band);
  g_clear_pointer (&self->state.map, tactus_time_map_unref);
  g_array_unref (self->state.selection);
}

static const TactusBandClass compared_class = {
  sizeof (ComparedBand),       paint_compared,
  paint_compared_gutter,       .dup_tooltip = dup_compared_tooltip,
  .release = release_compared, .clear = clear_compared,
};

TactusBand *
tactus_compared_band_new (TactusWorkspace *workspace)
{
  ComparedBand *self = tactus_band_new (&compared_class, workspace, NULL, 26, 72, 2);

  self->state.selection = tactus_selection_new (NULL);
  self->taiko.notes.style = &taiko_style;
  self->taiko.notes.band.state = &self->state;

  return &self->taiko.notes.band;
}
