/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-number.h"
#include "ui/canvas/tactus-band.h"
#include "ui/canvas/tactus-grid-lines.h"

#define N_ROWS 3
#define ROW_BREADTH 20
#define MOST_LABELS 60

static char *
describe (const TactusEvent *event)
{
  g_autofree char *value = NULL;

  if (event->text != NULL)
    return tactus_tja_event_dup_command (event);

  value = tactus_number_to_string (event->value);

  return g_strdup_printf (event->kind == TACTUS_EVENT_BPM    ? _ ("%s BPM")
                          : event->kind == TACTUS_EVENT_STOP ? _ ("Stop %s")
                                                             : _ ("Scroll ×%s"),
                          value);
}

/* Each label takes the first row with room for it. */
static void
paint_event (TactusBand *self,
             const TactusPainter *painter,
             const TactusEvent *event,
             double along,
             double *taken)
{
  guint n_rows = painter->is_vertical ? 1 : N_ROWS;
  g_autofree char *text = NULL;
  double across;
  guint row = 0;

  while (row < n_rows && along < taken[row])
    row++;
  if (row == n_rows)
    return;

  text = describe (event);
  across = self->start + row * ROW_BREADTH;
  tactus_painter_fill (painter, painter->palette->accent, along, 2, across,
                       painter->is_vertical ? self->breadth : ROW_BREADTH);
  taken[row] = along + 10
               + tactus_painter_label (
                   painter, text, painter->palette->view.text, along + 5, across + 3,
                   painter->is_vertical ? (int) self->breadth - 4 : 240, TACTUS_LABEL_PLAIN);
}

static void
paint (TactusBand *self, const TactusPainter *painter)
{
  const TactusTimeMap *map = self->state->map;
  double taken[N_ROWS] = { -INFINITY, -INFINITY, -INFINITY };
  guint first, end;
  guint stride = tactus_painter_find_measures (painter, &first, &end);

  tactus_band_paint_surface (self, painter, &painter->palette->view, self->state->path);

  for (guint m = first - first % stride; m < MIN (end, map->n_measures); m += stride)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (guint i = 0; i < measure->n_events
                        && (tactus_time_map_get_timing (map, m).paths & (1U << self->state->path));
           i++)
        if (measure->events[i].kind != TACTUS_EVENT_LAYOUT)
          paint_event (self, painter, &measure->events[i],
                       tactus_painter_at (painter, (TactusPosition){ m, measure->events[i].at }),
                       taken);
    }
}

static const TactusBandClass event_class = { sizeof (TactusBand), paint };

TactusBand *
tactus_event_band_new (TactusWorkspace *workspace)
{
  gboolean is_taiko = tactus_workspace_get_state (workspace)->song->family == TACTUS_FAMILY_TAIKO;

  return tactus_band_new (&event_class, workspace, _ ("Events"),
                          is_taiko ? N_ROWS * ROW_BREADTH : 76, 0, 0);
}
