/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-miss-marks.h"

#include <math.h>

#include "play/tactus-results.h"
#include "ui/canvas/tactus-note-band.h"
#include "ui/play/tactus-stage.h"

#define MARGIN 3
#define LEAST_APART 3

/* Beyond so many in view, frames would cost too much and hide the notes. */
#define MOST_FRAMES 100

static gboolean
is_in_band (const TactusBand *band, const TactusMiss *miss)
{
  return !band->klass->marks_issues
         || tactus_time_map_plays (band->state->map, ((const TactusNoteBand *) band)->path,
                                   miss->position.measure);
}

static void
paint_frame (TactusBand *band, const TactusPainter *painter, const TactusMiss *miss, double along)
{
  TactusNoteBand *notes = (TactusNoteBand *) band;
  TactusNote note = { .kind = painter->is_vertical ? TACTUS_NOTE_KEY : TACTUS_NOTE_DON,
                      .lane = (gint16) miss->lane };
  TactusNoteShape shape = notes->style->get_shape (notes, &note);
  double reach = round (shape.reach) + MARGIN;

  if (shape.breadth > 0)
    tactus_painter_outline (painter, tactus_color_for_grade (TACTUS_GRADE_FAIL), 2, along - reach,
                            2 * reach, round (shape.across) - MARGIN,
                            round (shape.breadth) + 2 * MARGIN);
}

/* Misses are in order of time, which is that of measures but for branches and gimmicks. */
static void
find_misses (const GArray *misses, const TactusPainter *painter, guint *from, guint *to)
{
  guint first, end;

  tactus_time_map_find_range (painter->state->map, painter->viewport->start,
                              tactus_viewport_get_end (painter->viewport), &first, &end);

  for (*from = 0;
       *from < misses->len && g_array_index (misses, TactusMiss, *from).position.measure < first;)
    ++*from;
  for (*to = misses->len;
       *to > *from && g_array_index (misses, TactusMiss, *to - 1).position.measure >= end;)
    --*to;
}

void
tactus_miss_marks_paint (TactusBand *band, const TactusPainter *painter)
{
  const GArray *misses = tactus_workspace_get_misses (band->workspace);
  double breadth = band->klass->marks_issues ? 2 * MARGIN : band->breadth;
  double last = -INFINITY;
  gboolean has_frames;
  guint from, to;

  if (misses == NULL)
    return;

  find_misses (misses, painter, &from, &to);
  has_frames = band->klass->marks_issues && to - from <= MOST_FRAMES;

  for (guint i = from; i < to; i++)
    {
      const TactusMiss *miss = &g_array_index (misses, TactusMiss, i);
      double along = tactus_painter_at (painter, miss->position);

      if (!is_in_band (band, miss) || (!has_frames && fabs (along - last) < LEAST_APART))
        continue;

      last = along;
      if (has_frames)
        paint_frame (band, painter, miss, along);
      else
        tactus_painter_fill (painter, tactus_color_for_grade (TACTUS_GRADE_FAIL), along - 1, 2,
                             band->start + band->breadth - breadth, breadth);
    }
}
