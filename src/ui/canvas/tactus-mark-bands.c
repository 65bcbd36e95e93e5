/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-mark-bands.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-editor-bga.h"
#include "ui/canvas/tactus-grid-lines.h"

#define LINES_BREADTH 34
#define BGA_BREADTH 56
#define REACH 5
#define LEAST_GAP 4

enum
{
  HAS_LINES = 1 << 0,
  HAS_BGA = 1 << 1,
};

typedef struct
{
  TactusBand band;
  GArray *(*list) (const TactusChart *chart);
  TactusChart *listed;
  GArray *marks; /* sorted structs that begin with a position; may be NULL */
  TactusSheet sheet;

  gboolean has_grip;
  TactusBgaEvent grip; /* without its name */
} MarkBand;

static const guint32 track_colors[TACTUS_N_BGA_TRACKS] = { 0xc061cb, 0xe5a50a, 0xe01b24 };

static void
clear (TactusBand *band)
{
  g_clear_pointer (&((MarkBand *) band)->listed, tactus_chart_unref);
  g_clear_pointer (&((MarkBand *) band)->marks, g_array_unref);
  tactus_sheet_clear (&((MarkBand *) band)->sheet);
}

/* Brings the list up to date. */
static guint
count_marks (MarkBand *self)
{
  const TactusChart *chart = self->band.state->map->chart;

  if (self->listed == NULL || self->listed->extra != chart->extra)
    {
      clear (&self->band);
      self->listed = tactus_chart_ref (chart);
      self->marks = self->list (chart);
    }

  return self->marks != NULL ? self->marks->len : 0;
}

static TactusPosition *
get_mark (MarkBand *self, guint index)
{
  return (TactusPosition *) (self->marks->data
                             + (gsize) index * g_array_get_element_size (self->marks));
}

/* The nearest within reach, or NULL. Of BGA events in one place, the track under the pointer. */
static TactusPosition *
find_mark (MarkBand *self, const TactusPointer *pointer)
{
  double zoom = tactus_workspace_get_viewport (self->band.workspace)->zoom;
  double column = TACTUS_N_BGA_TRACKS * (pointer->across - self->band.start) / self->band.breadth;
  TactusPosition *found = NULL;
  double least = REACH;

  for (guint i = 0, n_marks = count_marks (self); i < n_marks; i++)
    {
      TactusPosition *mark = get_mark (self, i);
      double distance =
          fabs (tactus_time_map_get_time (self->band.state->map, *mark) - pointer->time) * zoom;

      if (self->list == tactus_chart_list_bga)
        distance += fabs (((TactusBgaEvent *) mark)->track + 0.5 - column) / 10;
      if (distance < least)
        {
          least = distance;
          found = mark;
        }
    }

  return found;
}

static void
paint_line (MarkBand *self, const TactusPainter *painter, double along)
{
  tactus_painter_fill (painter, painter->palette->view.dim_text, along, 2, self->band.start,
                       self->band.breadth);
}

/* Each track has a third of the column. */
static void
paint_bga (MarkBand *self,
           const TactusPainter *painter,
           const TactusBgaEvent *event,
           double along,
           double *taken)
{
  double breadth = floor (self->band.breadth / TACTUS_N_BGA_TRACKS);

  tactus_painter_fill (painter, TACTUS_COLOR (track_colors[event->track], 1), along, 3,
                       self->band.start + event->track * breadth, breadth);

  if (along >= *taken && event->name != NULL)
    *taken = along + REACH
             + tactus_painter_label (painter, event->name, painter->palette->view.text,
                                     along + REACH, self->band.start + self->band.breadth / 2,
                                     (int) self->band.breadth - 2, TACTUS_LABEL_CENTER_ACROSS);
}

static void
paint_marks (gpointer data, const TactusPainter *painter)
{
  MarkBand *self = data;
  gboolean is_bga = self->list == tactus_chart_list_bga;
  double last[TACTUS_N_BGA_TRACKS] = { -INFINITY, -INFINITY, -INFINITY };
  double taken = -INFINITY;
  guint first, end;

  tactus_painter_find_measures (painter, &first, &end);

  for (guint i = 0, n_marks = count_marks (self); i < n_marks && get_mark (self, i)->measure < end;
       i++)
    {
      TactusPosition *mark = get_mark (self, i);
      guint track = is_bga ? ((TactusBgaEvent *) mark)->track : 0;
      double along = mark->measure >= first ? tactus_painter_at (painter, *mark) : NAN;

      if (!(along - last[track] >= LEAST_GAP))
        continue;

      last[track] = along;
      if (is_bga)
        paint_bga (self, painter, (TactusBgaEvent *) mark, along, &taken);
      else
        paint_line (self, painter, along);
    }
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  tactus_painter_fill (painter, painter->palette->view.background, 0, painter->viewport->length,
                       band->start, band->breadth);

  if (tactus_sheet_suits (painter))
    tactus_sheet_paint (&((MarkBand *) band)->sheet, painter,
                        tactus_workspace_is_playing (band->workspace), paint_marks, band);
  else
    tactus_band_paint_measures (band, painter, paint_marks);
}

static void
press (TactusBand *band, const TactusPointer *pointer)
{
  MarkBand *self = (MarkBand *) band;
  TactusPosition *mark = find_mark (self, pointer);

  self->has_grip = mark != NULL && self->list == tactus_chart_list_bga;
  if (self->has_grip)
    {
      self->grip = *(TactusBgaEvent *) mark;
      self->grip.name = NULL;
    }

  if (mark != NULL)
    tactus_editor_set_cursor (band->editor, *mark);
  else if (pointer->button != GDK_BUTTON_SECONDARY || !tactus_band_is_in_range (band, pointer))
    tactus_editor_set_cursor (band->editor, tactus_band_snap (band, pointer));
}

static gboolean
drag (TactusBand *band, const TactusPointer *from, const TactusPointer *to, GError **error)
{
  MarkBand *self = (MarkBand *) band;
  TactusBgaEvent moved = self->grip;

  if (from->button != GDK_BUTTON_PRIMARY)
    return TRUE;

  moved.position = tactus_band_snap (band, to);
  if (self->has_grip)
    return tactus_editor_change_bga (band->editor, &self->grip, &moved, error);

  tactus_editor_set_range (band->editor, tactus_band_snap (band, from), moved.position);
  return TRUE;
}

static char *
dup_lines_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  return g_strdup (_ ("The chart’s own bar lines; EZ2 draws one every four beats "
                      "regardless.\nDouble-click to add or remove one"));
}

static const char *
release_lines (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged)
{
  if (!was_dragged && pointer->button == GDK_BUTTON_PRIMARY && pointer->n_presses == 2)
    tactus_workspace_run (band->workspace, "toggle-line", NULL);

  return !was_dragged && pointer->button == GDK_BUTTON_SECONDARY ? "lines_menu" : NULL;
}

static const char *
hover_bga (TactusBand *band, const TactusPointer *pointer)
{
  return pointer != NULL && find_mark ((MarkBand *) band, pointer) != NULL ? "grab" : NULL;
}

static char *
dup_bga_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  const TactusBgaEvent *event = (TactusBgaEvent *) find_mark ((MarkBand *) band, pointer);
  g_autofree char *label = event != NULL ? tactus_bga_event_dup_label (event) : NULL;

  return event != NULL
             ? g_strdup_printf (_ ("%s: %s\nDrag to move; double-click to change or delete"),
                                _ (tactus_bga_track_names[event->track]), label)
             : g_strdup (_ ("Double-click to add a picture or a movie; right-click for more"));
}

static const char *
release_bga (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged)
{
  gboolean has_grip = ((MarkBand *) band)->has_grip;

  if (!was_dragged && pointer->button == GDK_BUTTON_PRIMARY && pointer->n_presses == 2)
    gtk_widget_activate_action (band->widget, has_grip ? "win.show-panel" : "win.choose-bga", "s",
                                has_grip ? "bga" : "add-bga");

  return !was_dragged && pointer->button == GDK_BUTTON_SECONDARY ? "bga_menu" : NULL;
}

static const TactusBandClass lines_class = {
  sizeof (MarkBand), paint,        .dup_tooltip = dup_lines_tooltip,
  .press = press,    .drag = drag, .release = release_lines,
  .clear = clear,
};

static const TactusBandClass bga_class = {
  sizeof (MarkBand), paint,        .hover = hover_bga,     .dup_tooltip = dup_bga_tooltip,
  .press = press,    .drag = drag, .release = release_bga, .clear = clear,
};

guint
tactus_mark_bands_hash (TactusWorkspace *workspace)
{
  const TactusChart *chart = tactus_workspace_get_state (workspace)->map->chart;
  g_autoptr (GVariant) lines = tactus_members_dup_array (chart->extra, "lines");
  g_autoptr (GVariant) bga = tactus_chart_dup_bga (chart);
  guint shown = lines != NULL ? HAS_LINES : 0;

  for (guint track = 0; track < TACTUS_N_BGA_TRACKS; track++)
    {
      g_autoptr (GVariant) events = tactus_members_dup_array (bga, tactus_bga_arrays[track]);

      shown |= events != NULL && g_variant_n_children (events) > 0 ? HAS_BGA : 0;
    }

  return shown;
}

static void
add_band (GPtrArray *bands, MarkBand *self, GArray *(*list) (const TactusChart *chart))
{
  self->band.is_optional = TRUE;
  self->list = list;
  g_ptr_array_add (bands, self);
}

void
tactus_mark_bands_add (GPtrArray *bands, TactusWorkspace *workspace)
{
  guint shown = tactus_mark_bands_hash (workspace);

  if (shown & HAS_LINES)
    add_band (bands, tactus_band_new (&lines_class, workspace, _ ("Lines"), LINES_BREADTH, 0, 0),
              tactus_chart_list_lines);
  if (shown & HAS_BGA)
    add_band (bands, tactus_band_new (&bga_class, workspace, _ ("BGA"), BGA_BREADTH, 0, 0),
              tactus_chart_list_bga);
}
