/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-stage-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* In units, of which the stage's height has 20. */
#define STAGE_HEIGHT 20
#define KEY_BREADTH 1.4
#define SIDE_WIDTH 7

static void
paint_key_names (TactusStage *self, const graphene_rect_t *bounds, double unit)
{
  for (guint i = 0; i < self->field.n_lanes; i++)
    {
      const char *name = g_ptr_array_index (self->key_names, i);

      tactus_stage_write (
          self, name, TACTUS_STAGE_TEXT, unit * (g_utf8_strlen (name, -1) > 1 ? 0.35 : 0.55),
          tactus_keys_field_get_middle (&self->field, bounds, i), bounds->size.height + unit * 0.5);
    }
}

static void
paint_figures (TactusStage *self, double left, double right, double unit)
{
  const TactusGameStatus *status = self->run->status;

  tactus_stage_paint_figure (self, _ ("Score"), TACTUS_STAGE_DIM_TEXT, status->score, unit * 1.1,
                             left, unit * 5);
  tactus_stage_paint_figure (self, _ ("Max Combo"), TACTUS_STAGE_DIM_TEXT, status->max_combo,
                             unit * 0.8, left, unit * 7.5);

  for (guint grade = 0; grade < TACTUS_N_GRADES; grade++)
    tactus_stage_paint_figure (self, tactus_grade_get_name (grade, TACTUS_FAMILY_KEYS),
                               tactus_color_for_grade (grade), status->counts[grade], unit * 0.8,
                               right, unit * (5 + 2.5 * grade));
}

void
tactus_stage_paint_keys (TactusStage *self)
{
  double unit = self->height / STAGE_HEIGHT;
  double middle = self->width / 2;
  graphene_rect_t bounds;
  double half;

  self->field.lanes = (const TactusLane *) self->painter.state->lanes->data;
  self->field.n_lanes = MIN (self->key_names->len, self->painter.state->lanes->len);
  self->field.run = self->run;
  self->field.time = self->run->time;
  self->field.is_playing = TRUE;

  half = round (MAX (MIN (tactus_keys_field_get_breadth (&self->field) * KEY_BREADTH * unit / 2,
                          middle - SIDE_WIDTH * unit),
                     unit));
  bounds = GRAPHENE_RECT_INIT ((float) (round (middle) - half), 0, (float) (2 * half),
                               (float) round (self->height - unit * 1.2));

  tactus_keys_field_paint (&self->field, GTK_WIDGET (self), self->painter.snapshot, &bounds);
  paint_key_names (self, &bounds, unit);
  tactus_stage_paint_gauge (self, round (middle + half + unit * 0.4), round (unit * 3),
                            round (unit * 0.7), round (unit * 14.5));
  paint_figures (self, middle - half - unit * SIDE_WIDTH / 2,
                 middle + half + unit * (SIDE_WIDTH + 1) / 2, unit);
  tactus_stage_paint_verdict (self, unit * 1.3, middle, unit * 10.5);
  tactus_stage_paint_count_in (self, unit * 3, middle, unit * 6);
}
