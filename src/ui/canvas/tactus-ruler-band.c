/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-grid.h"
#include "edit/tactus-timing.h"
#include "ui/canvas/tactus-band.h"
#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-spectrum-view.h"

#define NUMBER_SPACING 48
#define LOOP_EDGE 3

static void
paint_loop (TactusBand *self, const TactusPainter *painter)
{
  GdkRGBA color = TACTUS_COLOR (0x2ec27e, 1);
  double start, end;

  if (!tactus_listening_get_loop (tactus_workspace_get_listening (self->workspace), &start, &end))
    return;

  start = CLAMP (tactus_painter_at_time (painter, start), -LOOP_EDGE, painter->viewport->length);
  end = CLAMP (tactus_painter_at_time (painter, end), 0, painter->viewport->length + LOOP_EDGE);
  tactus_painter_fill (painter, tactus_color_fade (color, 0.25), start, end - start, self->start,
                       self->breadth);
  tactus_painter_fill (painter, color, start, end - start, self->start, LOOP_EDGE);
}

static void
paint (TactusBand *self, const TactusPainter *painter)
{
  const TactusSurface *surface = &painter->palette->chrome;
  g_autoptr (GArray) lines =
      tactus_grid_lines_list (painter, self->state->path, TACTUS_GRID_BEAT, NUMBER_SPACING);
  double taken = -INFINITY;

  tactus_painter_fill (painter, surface->background, 0, painter->viewport->length, self->start,
                       self->breadth);

  paint_loop (self, painter);
  if (self->state->song->family == TACTUS_FAMILY_KEYS)
    tactus_onsets_paint (painter, self->workspace, self->start, self->breadth);

  for (guint i = 0; i < lines->len; i++)
    {
      const TactusGridLine *line = &g_array_index (lines, TactusGridLine, i);
      double tick = line->level == TACTUS_GRID_BAR ? self->breadth : 5;
      char number[16];

      tactus_painter_fill (painter,
                           line->level == TACTUS_GRID_BAR ? surface->bar_line : surface->beat_line,
                           line->along, 1, self->start + self->breadth - tick, tick);
      if (line->level != TACTUS_GRID_BAR || line->along < taken)
        continue;

      g_snprintf (number, sizeof number, "%u",
                  tactus_time_map_get_timing (self->state->map, line->measure).number);
      taken =
          line->along + 8
          + tactus_painter_label (painter, number, surface->text, line->along + 5,
                                  self->start + self->breadth / 2, 0, TACTUS_LABEL_CENTER_ACROSS);
    }
}

static void
press (TactusBand *self, const TactusPointer *pointer)
{
  TactusPosition position = tactus_band_snap (self, pointer);

  /* The menu acts on the range. */
  if (pointer->button == GDK_BUTTON_SECONDARY && tactus_band_is_in_range (self, pointer))
    return;

  tactus_editor_set_range (
      self->editor, pointer->modifiers & GDK_SHIFT_MASK ? self->state->anchor : position, position);
}

static gboolean
drag_bar_line (TactusBand *self, const TactusPointer *from, const TactusPointer *to, GError **error)
{
  const TactusEditorState *state = self->state;
  TactusPosition line = tactus_grid_snap (state->map, state->path, 1, from->time);
  g_autoptr (TactusSong) song =
      tactus_song_fit_tempo (state->map, state->path, line, to->time, error);

  if (song != NULL)
    tactus_editor_apply (self->editor, _ ("Fit the Tempo"), song, NULL);

  return song != NULL;
}

static gboolean
drag (TactusBand *self, const TactusPointer *from, const TactusPointer *to, GError **error)
{
  if (from->modifiers & GDK_CONTROL_MASK)
    return drag_bar_line (self, from, to, error);

  tactus_editor_set_range (self->editor, tactus_band_snap (self, from),
                           tactus_band_snap (self, to));
  tactus_listening_scrub (tactus_workspace_get_listening (self->workspace), to->time);

  return TRUE;
}

static const char *
release (TactusBand *self, const TactusPointer *pointer, gboolean was_dragged)
{
  if (pointer->button == GDK_BUTTON_SECONDARY)
    return self->state->song->family == TACTUS_FAMILY_TAIKO ? "ruler_menu" : "keys_ruler_menu";

  if (tactus_position_compare (self->state->anchor, self->state->cursor) != 0)
    tactus_workspace_run (self->workspace, "select-range", NULL);
  else if (tactus_workspace_is_playing (self->workspace))
    tactus_workspace_play (self->workspace);

  return NULL;
}

static char *
dup_tooltip (TactusBand *self, const TactusPointer *pointer)
{
  return g_strdup (_ ("Click to move the cursor, drag to select a range, right-click to edit "
                      "measures. Ctrl+drag a bar line onto a sound to fit the tempo."));
}

static const TactusBandClass ruler_class = {
  sizeof (TactusBand), paint,        .dup_tooltip = dup_tooltip,
  .press = press,      .drag = drag, .release = release,
};

TactusBand *
tactus_ruler_band_new (TactusWorkspace *workspace)
{
  gboolean is_taiko = tactus_workspace_get_state (workspace)->song->family == TACTUS_FAMILY_TAIKO;

  return tactus_band_new (&ruler_class, workspace, is_taiko ? _ ("Measure") : NULL,
                          is_taiko ? 24 : 40, 0, 0);
}
