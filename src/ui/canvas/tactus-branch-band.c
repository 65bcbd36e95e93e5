/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/taiko/tactus-branch.h"
#include "ui/canvas/tactus-timeline-private.h"
#include "ui/dialogs/tactus-branch-popover.h"

#define BREADTH 22
#define LEAST_FOR_LABEL 28
#define MOST_LABEL_WIDTH 320

/* A bar for each branch, with its condition, and a mark where that is judged. */
typedef struct
{
  TactusBand band;
  TactusTimeMap *map; /* that the list is of */
  GArray *branches;

} BranchBand;

/* In seconds. */
typedef struct
{
  double judged;
  double start;
  double end;
} Extent;

static const GArray *
get_branches (TactusBand *band)
{
  BranchBand *self = (BranchBand *) band;

  if (self->map != band->state->map)
    {
      g_clear_pointer (&self->branches, g_array_unref);
      g_clear_pointer (&self->map, tactus_time_map_unref);
      self->map = tactus_time_map_ref (band->state->map);
      self->branches = tactus_branches_list (self->map);
    }

  return self->branches;
}

static Extent
get_extent (TactusBand *band, const TactusBranch *branch)
{
  const TactusTimeMap *map = band->state->map;

  return (Extent){ tactus_branch_get_judging_time (branch, map, band->state->path),
                   tactus_branch_get_time (branch, map),
                   tactus_time_map_get_timing (map, branch->end).start };
}

static void
paint_bar (TactusBand *band,
           const TactusPainter *painter,
           const TactusBranch *branch,
           Extent extent)
{
  double start = tactus_painter_at_time (painter, extent.start);
  double end = tactus_painter_at_time (painter, extent.end);
  double room = MIN (end - MAX (start, 0) - 10, MOST_LABEL_WIDTH);
  g_autofree char *text = room >= LEAST_FOR_LABEL ? tactus_branch_describe (branch) : NULL;

  tactus_painter_fill (painter, tactus_color_fade (painter->palette->accent, 0.22), start,
                       end - start, band->start, band->breadth);
  tactus_painter_fill (painter, painter->palette->accent, start, 3, band->start, band->breadth);

  /* Few widths, so that the label's cache holds while it scrolls. */
  if (text != NULL)
    tactus_painter_label (painter, text, painter->palette->view.text, MAX (start, 0) + 8,
                          band->start + band->breadth / 2,
                          (int) room - (int) room % LEAST_FOR_LABEL, TACTUS_LABEL_CENTER_ACROSS);
}

static void
paint_judging (TactusBand *band, const TactusPainter *painter, Extent extent)
{
  double judged = tactus_painter_at_time (painter, extent.judged);
  double length = tactus_painter_at_time (painter, extent.start) - judged;
  double bottom = band->start + band->breadth;

  tactus_painter_fill (painter, painter->palette->accent, judged, length, bottom - 2, 2);
  tactus_painter_fill (painter, painter->palette->accent, judged - 3, 7, bottom - 7, 7);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  const GArray *branches = get_branches (band);
  double painted = -INFINITY;

  tactus_band_paint_surface (band, painter, &painter->palette->view, band->state->path);

  for (guint i = 0; i < branches->len; i++)
    {
      const TactusBranch *branch = &g_array_index (branches, TactusBranch, i);
      Extent extent = get_extent (band, branch);

      if (extent.end < painter->viewport->start
          || extent.judged > tactus_viewport_get_end (painter->viewport)
          || fabs (extent.end - painted) * painter->viewport->zoom < 3)
        continue;

      paint_bar (band, painter, branch, extent);
      paint_judging (band, painter, extent);
      painted = extent.end;
    }
}

static const TactusBranch *
pick (TactusBand *band, const TactusPointer *pointer, gboolean *is_on_mark)
{
  const GArray *branches = get_branches (band);
  double slack = 5 / tactus_workspace_get_viewport (band->workspace)->zoom;
  const TactusBranch *found = NULL;

  for (guint i = 0; i < branches->len; i++)
    {
      Extent extent = get_extent (band, &g_array_index (branches, TactusBranch, i));

      *is_on_mark = fabs (pointer->time - extent.judged) <= slack && extent.judged != extent.start;
      if (*is_on_mark)
        return &g_array_index (branches, TactusBranch, i);
      if (pointer->time >= extent.start - slack && pointer->time <= extent.end + slack)
        found = &g_array_index (branches, TactusBranch, i);
    }

  return found;
}

static const char *
hover (TactusBand *band, const TactusPointer *pointer)
{
  gboolean is_on_mark;

  return pointer != NULL && pick (band, pointer, &is_on_mark) != NULL ? "pointer" : NULL;
}

static char *
dup_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  gboolean is_on_mark;
  const TactusBranch *branch = pick (band, pointer, &is_on_mark);
  g_autofree char *condition = branch != NULL ? tactus_branch_describe (branch) : NULL;

  if (branch == NULL)
    return NULL;

  return g_strdup_printf (is_on_mark ? _ ("%s\nJudged here, a measure before the branch")
                                     : _ ("%s\nClick to edit, or right-click for more"),
                          condition);
}

static void
enter_branch (TactusBand *band, const TactusBranch *branch, const TactusPointer *pointer)
{
  const TactusEditorState *state = band->state;
  TactusPosition cursor;

  tactus_editor_show_chart (band->editor, state->chart,
                            tactus_branch_choose_path (branch, state->path));

  cursor = tactus_band_snap (band, pointer);
  if (cursor.measure < branch->start || cursor.measure >= branch->end)
    cursor = TACTUS_POSITION (tactus_time_map_next (state->map, state->path, branch->start), 0, 1);

  tactus_editor_set_cursor (band->editor, cursor);
}

static void
show_popover (BranchBand *self, const TactusBranch *branch, const TactusPointer *pointer)
{
  TactusBand *band = &self->band;
  double origin = TACTUS_TIMELINE (band->widget)->origin;

  tactus_timeline_show_popover (
      TACTUS_TIMELINE (band->widget), tactus_branch_popover_new (band->workspace, branch),
      &(GdkRectangle){ (int) (origin + pointer->along), (int) band->start, 1, BREADTH });
}

static const char *
release (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged)
{
  gboolean is_on_mark;
  const TactusBranch *branch = pick (band, pointer, &is_on_mark);
  gboolean has_range = tactus_position_compare (band->state->anchor, band->state->cursor) != 0;

  if (was_dragged)
    return NULL;

  if (branch != NULL)
    enter_branch (band, branch, pointer);
  else if (pointer->button != GDK_BUTTON_SECONDARY || !has_range)
    tactus_editor_set_cursor (band->editor, tactus_band_snap (band, pointer));

  if (pointer->button == GDK_BUTTON_SECONDARY)
    return branch != NULL ? "branch_menu" : "no_branch_menu";
  if (branch != NULL)
    show_popover ((BranchBand *) band, branch, pointer);

  return NULL;
}

static void
clear (TactusBand *band)
{
  BranchBand *self = (BranchBand *) band;

  g_clear_pointer (&self->branches, g_array_unref);
  g_clear_pointer (&self->map, tactus_time_map_unref);
}

static const TactusBandClass branch_class = {
  sizeof (BranchBand), paint,          .hover = hover, .dup_tooltip = dup_tooltip,
  .release = release,  .clear = clear,
};

TactusBand *
tactus_branch_band_new (TactusWorkspace *workspace)
{
  return tactus_band_new (&branch_class, workspace, _ ("Branches"), BREADTH, 0, 0);
}
