/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-stage-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/tactus-accessibility.h"
#include "ui/tactus-settings.h"
#include "ui/window/tactus-lane-keyboard.h"

#define VERDICT_SECONDS 0.5
#define BOUNCE_SECONDS 0.08
#define GAUGE_CELLS 50
#define PROGRESS_HEIGHT 4

G_DEFINE_FINAL_TYPE (TactusStage, tactus_stage, GTK_TYPE_WIDGET)

GdkRGBA
tactus_color_for_grade (TactusGrade grade)
{
  static const GdkRGBA colors[TACTUS_N_GRADES] = {
    [TACTUS_GRADE_KOOL] = TACTUS_RGBA (0xffc83d, 1),
    [TACTUS_GRADE_COOL] = TACTUS_RGBA (0x6fdcf0, 1),
    [TACTUS_GRADE_GOOD] = TACTUS_RGBA (0x7be07b, 1),
    [TACTUS_GRADE_MISS] = TACTUS_RGBA (0xb493ff, 1),
    [TACTUS_GRADE_FAIL] = TACTUS_RGBA (0xff5f6d, 1),
  };

  return colors[grade];
}

GdkRGBA
tactus_color_for_error (double error)
{
  return error < 0 ? TACTUS_COLOR (0x62a0ea, 1) : TACTUS_COLOR (0xff8a4d, 1);
}

void
tactus_stage_write (TactusStage *self,
                    const char *text,
                    GdkRGBA color,
                    double size,
                    double x,
                    double y)
{
  TactusPainter painter = self->painter;

  painter.text_size = (int) MAX (size, 10);
  tactus_painter_label (&painter, text, color, x, y, (int) self->width,
                        TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
}

void
tactus_stage_paint_figure (TactusStage *self,
                           const char *caption,
                           GdkRGBA color,
                           gint64 value,
                           double size,
                           double x,
                           double y)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);

  tactus_stage_write (self, text, TACTUS_STAGE_TEXT, size, x, y);
  tactus_stage_write (self, caption, color, MAX (size * 0.45, 12), x, y + size * 0.6 + 8);
}

static const char *
get_verdict_name (const TactusGameEvent *verdict, TactusFamily family)
{
  switch (verdict->kind)
    {
    case TACTUS_GAME_POP:
      return _ ("Pop!");
    case TACTUS_GAME_AD_LIB:
      return _ ("Ad-Lib");
    case TACTUS_GAME_EXPLOSION:
      return _ ("Boom!");
    default:
      return tactus_grade_get_name (verdict->grade, family);
    }
}

void
tactus_stage_paint_verdict (TactusStage *self, double size, double x, double y)
{
  const TactusGameEvent *verdict = &self->run->verdict;
  double age = tactus_run_get_age (self->run, verdict->time);
  TactusGrade grade = verdict->kind == TACTUS_GAME_EXPLOSION ? TACTUS_GRADE_FAIL : verdict->grade;
  g_autofree char *error = NULL;

  if (age > VERDICT_SECONDS)
    return;

  if (!tactus_prefers_less_motion ())
    y += MAX (1 - age / BOUNCE_SECONDS, 0) * size / 4;
  tactus_stage_write (self, get_verdict_name (verdict, self->painter.state->song->family),
                      tactus_color_for_grade (grade), size, x, y);

  if (verdict->kind != TACTUS_GAME_JUDGEMENT || grade == TACTUS_GRADE_KOOL
      || grade == TACTUS_GRADE_FAIL)
    return;

  error = g_strdup_printf (verdict->error < 0 ? _ ("%ld ms early") : _ ("%ld ms late"),
                           lround (fabs (verdict->error) * 1000));
  tactus_stage_write (self, error, tactus_color_for_error (verdict->error), MAX (size / 2, 13), x,
                      y - size);
}

void
tactus_stage_paint_count_in (TactusStage *self, double size, double x, double y)
{
  const TactusCountIn *count_in = &self->run->count_in;
  guint number = tactus_count_in_get_number (count_in, self->run->time);
  char text[16];

  g_snprintf (text, sizeof text, "%u", number);
  if (number > 0 && self->run->time >= count_in->end - count_in->n_beats * count_in->beat)
    tactus_stage_write (self, text, TACTUS_STAGE_TEXT, size, x, y);
}

static GdkRGBA
get_cell_color (const TactusGameStatus *status, guint cell)
{
  double value = 100.0 * cell / GAUGE_CELLS;
  gboolean is_safe = status->clear_line > 0 ? value >= status->clear_line : status->gauge > 25;

  if (value + 50.0 / GAUGE_CELLS > status->gauge)
    return is_safe && status->clear_line > 0 ? TACTUS_COLOR (0x4a4224, 1)
                                             : TACTUS_COLOR (0x38363f, 1);

  return is_safe ? TACTUS_COLOR (0xffc83d, 1) : TACTUS_COLOR (0xf2482b, 1);
}

void
tactus_stage_paint_gauge (TactusStage *self, double x, double y, double width, double height)
{
  const TactusGameStatus *status = self->run->status;
  TactusPainter painter = self->painter;
  gboolean rises = height > width;
  double length = MAX (width, height);
  double breadth = MIN (width, height);
  double across = rises ? x : y;
  double line = round (length * status->clear_line / 100);

  painter.is_vertical = rises;
  painter.origin = rises ? y + height : x;

  for (guint i = 0; i < GAUGE_CELLS; i++)
    {
      double start = round (length * i / GAUGE_CELLS);

      tactus_painter_fill (&painter, get_cell_color (status, i), start,
                           round (length * (i + 1) / GAUGE_CELLS) - start - 2, across, breadth);
    }

  if (status->clear_line <= 0)
    return;

  painter.text_size = 13;
  tactus_painter_fill (&painter, TACTUS_STAGE_TEXT, line - 2, 2, across - 18, breadth + 18);
  tactus_painter_label (&painter, C_ ("gauge", "Clear"),
                        status->is_clear ? tactus_color_for_grade (TACTUS_GRADE_KOOL)
                                         : TACTUS_STAGE_DIM_TEXT,
                        line + 5, across - 20, 0, TACTUS_LABEL_BOLD);
}

static void
paint_progress (TactusStage *self)
{
  const TactusRun *run = self->run;
  double part = (run->time - run->setup.start) / MAX (run->end - run->setup.start, 0.001);

  tactus_painter_fill (&self->painter, self->painter.palette->accent, 0,
                       round (CLAMP (part, 0, 1) * self->width), self->height - PROGRESS_HEIGHT,
                       PROGRESS_HEIGHT);
}

static void
tactus_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TactusStage *self = TACTUS_STAGE (widget);

  self->width = self->viewport.length = gtk_widget_get_width (widget);
  self->height = gtk_widget_get_height (widget);
  self->painter.snapshot = snapshot;
  self->painter.palette = tactus_palette_get ();
  tactus_painter_fill (&self->painter, TACTUS_STAGE_GROUND, 0, self->width, 0, self->height);

  if (self->run == NULL)
    return;

  if (self->painter.state->song->family == TACTUS_FAMILY_TAIKO)
    tactus_stage_paint_taiko (self);
  else
    tactus_stage_paint_keys (self);

  paint_progress (self);
}

static void
read_settings (TactusStage *self)
{
  const TactusEditorState *state = self->painter.state;

  g_ptr_array_set_size (self->key_names, 0);
  for (guint i = 0; self->run != NULL && i < tactus_lane_keyboard_count_keys (state); i++)
    g_ptr_array_add (self->key_names,
                     tactus_lane_keyboard_dup_label (tactus_lane_keyboard_get_key (state, i)));

  self->field.speed = g_settings_get_int (tactus_settings_get (), "player-speed") / 100.0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tactus_stage_set_run (TactusStage *self, const TactusEditorState *state, const TactusRun *run)
{
  self->painter.state = state;
  self->run = run;
  read_settings (self);
}

static void
tactus_stage_finalize (GObject *object)
{
  TactusStage *self = TACTUS_STAGE (object);

  g_hash_table_unref (self->painter.labels);
  g_ptr_array_unref (self->key_names);
  g_array_unref (self->items);
  tactus_keys_field_clear (&self->field);

  G_OBJECT_CLASS (tactus_stage_parent_class)->finalize (object);
}

static void
tactus_stage_class_init (TactusStageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_stage_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = tactus_stage_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tactus_stage_init (TactusStage *self)
{
  self->painter = (TactusPainter){ .widget = GTK_WIDGET (self),
                                   .viewport = &self->viewport,
                                   .labels = tactus_painter_new_label_cache () };
  self->key_names = g_ptr_array_new_with_free_func (g_free);
  self->items = g_array_new (FALSE, FALSE, sizeof (TactusSceneItem));

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (tactus_settings_get (), "changed", G_CALLBACK (read_settings), self,
                           G_CONNECT_SWAPPED);
}
