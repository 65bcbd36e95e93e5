/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-stage-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/taiko/tactus-branch.h"
#include "ui/canvas/tactus-note-sprite.h"
#include "ui/canvas/tactus-taiko-field.h"
#include "ui/tactus-accessibility.h"

/* In radii of a small note. */
#define STAGE_WIDTH 34
#define STAGE_HEIGHT 17
#define PANEL_WIDTH 6
#define DRUM_RADIUS 1.55

#define SKIN_SHARE 0.76 /* of the drum's radius */

#define FLIGHT_SECONDS 0.45
#define GLOW_SECONDS 0.12

typedef struct
{
  TactusStage *stage;
  const TactusRun *run;
  TactusTaikoField field;
  double unit;
  double left; /* of the lane */
  double mark; /* the x of the judge mark */
  double top;
  double bottom;
} Layout;

static gboolean
is_left (int input)
{
  return input <= TACTUS_DRUM_LEFT_DON;
}

static GdkRGBA
get_drum_color (int input)
{
  return tactus_color_for_note (tactus_drum_input_is_don (input) ? TACTUS_NOTE_DON
                                                                 : TACTUS_NOTE_KA);
}

static void
paint_drum_half (cairo_t *cr, GdkRGBA color, int input, double radius)
{
  double from = is_left (input) ? G_PI / 2 : -G_PI / 2;

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_arc (cr, is_left (input) ? -1 : 1, 0, radius, from, from + G_PI);
  cairo_fill (cr);
}

static void
paint_drum (const Layout *self, double x, double y)
{
  static const int rim_first[] = { TACTUS_DRUM_LEFT_KA, TACTUS_DRUM_RIGHT_KA, TACTUS_DRUM_LEFT_DON,
                                   TACTUS_DRUM_RIGHT_DON };
  float half = (float) ceil (DRUM_RADIUS * self->unit) + 2;
  cairo_t *cr = gtk_snapshot_append_cairo (
      self->stage->painter.snapshot,
      &GRAPHENE_RECT_INIT ((float) x - half, (float) y - half, 2 * half, 2 * half));

  cairo_translate (cr, x, y);

  /* A dark seam between the halves would strike out the combo. */
  gdk_cairo_set_source_rgba (cr, &TACTUS_COLOR (0xe3d7bb, 1));
  cairo_rectangle (cr, -1, -DRUM_RADIUS * SKIN_SHARE * self->unit, 2,
                   2 * DRUM_RADIUS * SKIN_SHARE * self->unit);
  cairo_fill (cr);

  for (guint i = 0; i < G_N_ELEMENTS (rim_first); i++)
    {
      int input = rim_first[i];
      gboolean is_don = tactus_drum_input_is_don (input);
      double radius = DRUM_RADIUS * self->unit * (is_don ? SKIN_SHARE : 1);
      double glow = 1 - tactus_run_get_rest (self->run, input) / GLOW_SECONDS;

      paint_drum_half (cr, TACTUS_COLOR (is_don ? TACTUS_NOTE_SKIN : 0x40221c, 1), input, radius);
      if (glow > 0)
        paint_drum_half (cr, tactus_color_fade (get_drum_color (input), glow), input, radius);
    }

  cairo_destroy (cr);
}

static void
paint_keys (const Layout *self)
{
  double size = round (self->unit * 1.15);

  for (int input = 0; input < TACTUS_N_DRUM_INPUTS; input++)
    {
      double x = round (self->left / 2 + (input - 1.5) * (size + 6));
      double y = self->bottom + round (self->unit * 0.5);
      const char *name = g_ptr_array_index (self->stage->key_names, input);
      gboolean is_down = tactus_run_get_rest (self->run, input) < GLOW_SECONDS / 2;

      tactus_painter_fill (&self->stage->painter,
                           tactus_color_fade (get_drum_color (input), is_down ? 1 : 0.4),
                           x - floor (size / 2), size, y, size);
      tactus_stage_write (self->stage, name, TACTUS_STAGE_TEXT,
                          size / (g_utf8_strlen (name, -1) > 1 ? 4 : 2), x, y + size / 2);
    }
}

static void
paint_panel (const Layout *self)
{
  const TactusGameStatus *status = self->run->status;
  double middle = tactus_taiko_field_get_middle (&self->field);
  char combo[16];

  tactus_painter_fill (&self->stage->painter, TACTUS_COLOR (0xb92f18, 1), 0, self->left - 3,
                       self->top, self->field.breadth);
  paint_drum (self, round (self->left / 2), middle);
  paint_keys (self);

  g_snprintf (combo, sizeof combo, "%u", status->combo);
  if (status->combo > 0)
    tactus_stage_write (self->stage, combo, TACTUS_COLOR (TACTUS_NOTE_INK, 1), self->unit * 0.85,
                        self->left / 2, middle);

  tactus_stage_paint_figure (self->stage, _ ("Score"), TACTUS_STAGE_DIM_TEXT, status->score,
                             self->unit * 0.95, self->left / 2, self->top - self->unit * 1.6);
}

/* Each takes an arc from the judge mark to the end of the gauge. */
static void
paint_flyers (const Layout *self)
{
  GtkWidget *widget = GTK_WIDGET (self->stage);
  double from = tactus_taiko_field_get_middle (&self->field);
  double to = self->top - self->unit;

  for (guint i = 0; i < TACTUS_MOST_FLYERS; i++)
    {
      const TactusFlyer *flyer = &self->run->flyers[i];
      double part = tactus_run_get_age (self->run, flyer->time) / FLIGHT_SECONDS;

      if (flyer->kind != 0 && part < 1)
        tactus_note_sprite_append (
            self->stage->painter.snapshot, flyer->kind, TACTUS_SPRITE_HEAD,
            tactus_note_art_get_radius (flyer->kind, (int) (self->unit * 0.6)),
            gtk_widget_get_scale_factor (widget),
            self->mark + part * (self->stage->width - self->unit - self->mark),
            from + part * (to - from) - 16 * self->unit * part * (1 - part));
    }
}

/* The hits that a roll has had, or that a balloon still needs. */
static void
paint_long_note (const Layout *self)
{
  const TactusGameNote *note = self->run->status->long_note;

  if (note != NULL)
    tactus_stage_paint_figure (
        self->stage, note->count > 0 ? _ ("To Go") : _ ("Hits"), tactus_color_for_note (note->kind),
        note->count > 0 ? note->count - MIN (note->hits, note->count) : note->hits,
        self->unit * 1.3, self->mark, self->top - self->unit * 4);
}

static void
paint_signs (const Layout *self)
{
  const TactusGameStatus *status = self->run->status;
  TactusStage *stage = self->stage;
  double y = self->bottom + self->unit * 1.05;
  g_autofree char *path = NULL;

  if (self->field.moment.gogo)
    {
      tactus_painter_fill (&stage->painter, TACTUS_COLOR (TACTUS_GOGO_COLOR, 1), self->left,
                           stage->width, self->top - 4, 4);
      tactus_painter_fill (&stage->painter, TACTUS_COLOR (TACTUS_GOGO_COLOR, 1), self->left,
                           stage->width, self->bottom, 4);
      tactus_stage_write (stage, _ ("Go-Go!"), TACTUS_COLOR (TACTUS_GOGO_COLOR, 1),
                          self->unit * 0.7, self->left + self->unit * 3, y);
    }

  if (self->field.moment.lyric != NULL)
    tactus_stage_write (stage, self->field.moment.lyric, TACTUS_STAGE_TEXT, self->unit * 0.6,
                        stage->width / 2, stage->height - self->unit);

  if (!tactus_game_get_map (self->run->game)->has_branches)
    return;

  path = status->next_path == status->path
             ? g_strdup (_ (tactus_path_names[status->path]))
             : g_strdup_printf ("%s → %s", _ (tactus_path_names[status->path]),
                                _ (tactus_path_names[status->next_path]));
  tactus_stage_write (stage, path, TACTUS_STAGE_TEXT, self->unit * 0.7,
                      stage->width - self->unit * 5, y);
}

static void
paint_counts (const Layout *self)
{
  const TactusGameStatus *status = self->run->status;
  double x = self->stage->width / 2 - self->unit * 8;
  double y = self->bottom + self->unit * 3.2;

  for (guint grade = 0; grade < TACTUS_N_GRADES; grade++)
    if (tactus_grade_get_name (grade, TACTUS_FAMILY_TAIKO) != NULL)
      {
        tactus_stage_paint_figure (self->stage, tactus_grade_get_name (grade, TACTUS_FAMILY_TAIKO),
                                   tactus_color_for_grade (grade), status->counts[grade],
                                   self->unit * 0.8, x, y);
        x += self->unit * 4;
      }

  tactus_stage_paint_figure (self->stage, _ ("Roll"), TACTUS_STAGE_DIM_TEXT,
                             (gint64) status->roll_hits, self->unit * 0.8, x, y);
}

static void
paint_lane (const Layout *self)
{
  TactusViewport viewport = { .length = self->stage->width - self->left };
  TactusPainter painter = self->stage->painter;

  painter.origin = self->left;
  painter.viewport = &viewport;
  painter.text_size = (int) (self->unit * 0.7);
  tactus_taiko_field_paint (&self->field, &painter);
}

void
tactus_stage_paint_taiko (TactusStage *stage)
{
  Layout self = { stage, stage->run,
                  .unit = MAX (
                      floor (MIN (stage->width / STAGE_WIDTH, stage->height / STAGE_HEIGHT)), 8) };
  double gauge = round (self.unit * (PANEL_WIDTH + 7));

  self.left = PANEL_WIDTH * self.unit;
  self.top = round (stage->height / 2 - self.unit * 2.4);
  self.bottom = self.top + ceil (self.unit * 3.85);

  g_array_set_size (stage->items, 0);
  self.field = (TactusTaikoField){
    .start = self.top,
    .breadth = self.bottom - self.top,
    .moment = tactus_game_scene_show (self.run->scene, self.run->time, stage->items,
                                      TACTUS_TAIKO_FIELD_MOST_ITEMS),
    .items = stage->items,
    .path = self.run->status->path,
    .is_playing = TRUE,
  };
  self.mark = self.left + tactus_taiko_field_get_mark (&self.field);

  paint_lane (&self);
  paint_panel (&self);
  paint_signs (&self);
  paint_counts (&self);
  tactus_stage_paint_gauge (stage, gauge, round (self.top - self.unit * 1.3),
                            stage->width - gauge - self.unit, round (self.unit * 0.85));
  if (!tactus_prefers_less_motion ())
    paint_flyers (&self);
  paint_long_note (&self);
  tactus_stage_paint_verdict (stage, self.unit * 0.9, self.mark, self.top - self.unit * 0.9);
  tactus_stage_paint_count_in (stage, self.unit * 2.4, stage->width / 2,
                               self.top - self.unit * 3.8);
}
