/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issue-marks.h"

#include <math.h>

#include "lint/tactus-linter.h"
#include "lint/tactus-report-range.h"
#include "ui/canvas/tactus-note-band.h"
#include "ui/issues/tactus-severity.h"

#define HALF (TACTUS_MARK_SIZE / 2.0)
#define CELL 16
#define MOST_MARKS_IN_TILE 6

/* Where the middle of a mark is. */
typedef struct
{
  const TactusFinding *finding;
  double along;
  double across;
} Mark;

typedef struct
{
  TactusBand *band;
  const TactusViewport *viewport;
  const TactusReport *report;
  guint next;
  guint end;
} MarkIter;

static MarkIter
iterate (TactusBand *band, const TactusViewport *viewport, double from, double to)
{
  TactusLinter *linter = tactus_workspace_get_linter (band->workspace);
  MarkIter iter = { band, viewport, linter != NULL ? tactus_linter_get_report (linter) : NULL };

  if (iter.report != NULL)
    tactus_report_find_range (iter.report, band->state->map, band->state->chart,
                              tactus_viewport_to_time (viewport, from - 1),
                              tactus_viewport_to_time (viewport, to + 1), &iter.next, &iter.end);

  return iter;
}

/* At the edge of its note, or else of the band. NAN if it belongs in another band. */
static double
find_across (TactusBand *band, const TactusFinding *finding)
{
  TactusNoteBand *notes = (TactusNoteBand *) band;
  const TactusPlace *place = &finding->place;
  guint paths = tactus_time_map_get_timing (band->state->map, finding->landing.measure).paths;
  TactusNote note = { .kind = TACTUS_NOTE_KEY,
                      .lane = (gint16) place->key.lane,
                      .sound = place->key.sound };
  TactusNoteShape shape;

  if (paths != 0 && !(paths & (1U << notes->path)))
    return NAN;
  if (band->state->song->family == TACTUS_FAMILY_TAIKO)
    return band->start + HALF + 1;

  shape = notes->style->get_shape (notes, &note);
  if (place->kind == TACTUS_PLACE_NOTE)
    return shape.breadth > 0 ? shape.across + MIN (HALF, shape.breadth / 2) : NAN;

  /* Without a lane, the note was one of the background's. */
  return shape.breadth > 0 ? NAN : band->start + HALF + 1;
}

static gboolean
next_mark (MarkIter *iter, Mark *mark)
{
  TactusBand *band = iter->band;

  while (iter->next < iter->end)
    {
      const TactusFinding *finding = tactus_report_get_finding (iter->report, iter->next++);

      if (!tactus_place_has_position (&finding->place))
        continue;

      mark->finding = finding;
      mark->across = band->klass->marks_issues ? find_across (band, finding) : band->start + HALF;
      if (isnan (mark->across))
        continue;

      mark->along = tactus_viewport_to_pixel (
          iter->viewport, tactus_time_map_get_time (band->state->map, finding->landing));
      return TRUE;
    }

  return FALSE;
}

/* Where marks crowd, the worst stands for the others. */
static void
keep_mark (GArray *marks, const Mark *mark, guint most)
{
  Mark *rival = NULL;

  for (guint i = marks->len; i-- > 0 && rival == NULL;)
    {
      Mark *other = &g_array_index (marks, Mark, i);

      if (floor (other->along / CELL) == floor (mark->along / CELL)
          && (marks->len >= most || fabs (other->across - mark->across) < HALF))
        rival = other;
    }

  if (rival == NULL)
    g_array_append_val (marks, *mark);
  else if (mark->finding->severity < rival->finding->severity)
    *rival = *mark;
}

static void
paint_marks (gpointer band, const TactusPainter *painter)
{
  MarkIter iter = iterate (band, painter->viewport, 0, painter->viewport->length);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  Mark mark;

  while (next_mark (&iter, &mark))
    if ((mark.along = floor (mark.along + 0.5)) >= 0 && mark.along < painter->viewport->length)
      keep_mark (marks, &mark, MOST_MARKS_IN_TILE);

  for (guint i = 0; i < marks->len; i++)
    {
      const Mark *kept = &g_array_index (marks, Mark, i);
      graphene_rect_t rect =
          tactus_painter_get_rect (painter, kept->along - HALF, TACTUS_MARK_SIZE,
                                   round (kept->across - HALF), TACTUS_MARK_SIZE);

      tactus_snapshot_severity (painter->snapshot, painter->widget, kept->finding->severity,
                                &rect.origin);
    }
}

void
tactus_issue_marks_paint (TactusBand *band, const TactusPainter *painter)
{
  MarkIter iter = iterate (band, painter->viewport, -CELL, painter->viewport->length + CELL);

  if (iter.next < iter.end)
    tactus_tiles_paint (&band->issue_marks, painter, paint_marks, band);
}

void
tactus_issue_marks_paint_overview (TactusBand *band, const TactusPainter *painter)
{
  paint_marks (band, painter);
}

char *
tactus_issue_marks_extend_tooltip (TactusBand *band, const TactusPointer *pointer, char *tooltip)
{
  MarkIter iter = iterate (band, tactus_workspace_get_viewport (band->workspace),
                           pointer->along - CELL, pointer->along + CELL);
  gboolean has_lanes = band->state->song->family == TACTUS_FAMILY_KEYS;
  g_autofree char *own = tooltip;
  GString *text = g_string_new (NULL);
  Mark mark;

  while (next_mark (&iter, &mark))
    if (fabs (mark.along - pointer->along) <= HALF + 2
        && (!has_lanes || fabs (mark.across - pointer->across) <= CELL))
      tactus_tooltip_add_message (text, mark.finding->message);

  if (own != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", own);

  return g_string_free (text, FALSE);
}
