/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-timeline-private.h"

#include <math.h>

#include "ui/canvas/tactus-band-layout.h"
#include "ui/issues/tactus-issue-marks.h"
#include "ui/play/tactus-miss-marks.h"
#include "ui/tactus-accessibility.h"

#define LEFT_GUTTER 76
#define BOTTOM_GUTTER 28
#define LABEL_HEIGHT 16
#define LEAST_LENGTH 160

G_DEFINE_FINAL_TYPE (TactusTimeline, tactus_timeline, TACTUS_TYPE_PANEL)

static TactusBand *
get_band (TactusTimeline *self, guint index)
{
  return g_ptr_array_index (self->bands, index);
}

static void
tactus_timeline_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  TactusTimeline *self = TACTUS_TIMELINE (widget);
  gboolean is_along = (orientation == GTK_ORIENTATION_VERTICAL) == self->is_vertical;
  double breadth = self->bands != NULL ? tactus_bands_get_least_breadth (self->bands) : 0;

  *minimum = *natural = is_along ? LEAST_LENGTH : (int) breadth;
}

/* A panel that opens must not cover the cursor. */
static void
set_length (TactusTimeline *self, double length)
{
  double time = tactus_workspace_get_time (self->workspace);
  double pixel = tactus_viewport_to_pixel (self->viewport, time);
  gboolean is_covered = pixel <= self->viewport->length && pixel > length;

  self->viewport->length = length;
  if (is_covered)
    tactus_viewport_reveal (self->viewport, time);
}

static void
tactus_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TactusTimeline *self = TACTUS_TIMELINE (widget);

  self->origin =
      self->is_vertical ? height - BOTTOM_GUTTER : round (LEFT_GUTTER * self->text_scale);
  set_length (self, MAX (self->is_vertical ? self->origin : width - self->origin, 1));
  tactus_bands_arrange (self->bands, self->is_vertical ? width : height);
  self->revision++;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
paint_cursor (TactusTimeline *self, const TactusPainter *painter, const TactusBand *band)
{
  double anchor = tactus_painter_at (painter, painter->state->anchor);
  double cursor = tactus_painter_at (painter, painter->state->cursor);

  if (anchor != cursor)
    tactus_painter_fill (painter, tactus_color_fade (painter->palette->accent, 0.2), anchor,
                         cursor - anchor, band->start, band->breadth + 1);

  tactus_painter_fill (painter, painter->palette->playhead,
                       tactus_painter_at_time (painter, tactus_workspace_get_time (self->workspace))
                           - self->is_vertical,
                       2, band->start, band->breadth + 1);
}

static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  GdkRGBA color = painter->palette->chrome.dim_text;
  double middle = band->start + band->breadth / 2;

  if (band->klass->paint_gutter != NULL)
    band->klass->paint_gutter (band, painter);
  else if (band->label != NULL && painter->is_vertical)
    tactus_painter_label (painter, band->label, color, -BOTTOM_GUTTER / 2.0, middle,
                          (int) band->breadth, TACTUS_LABEL_CENTER);
  else if (band->label != NULL)
    tactus_painter_label (painter, band->label, color, 10 - painter->origin, middle,
                          (int) painter->origin - 12, TACTUS_LABEL_CENTER_ACROSS);
}

static void
tactus_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TactusTimeline *self = TACTUS_TIMELINE (widget);
  TactusPainter painter = { snapshot,
                            widget,
                            tactus_palette_get (),
                            self->viewport,
                            tactus_panel_get_state (self),
                            self->is_vertical,
                            self->origin,
                            self->labels,
                            self->revision };
  double gutter = self->is_vertical ? BOTTOM_GUTTER : self->origin;
  double breadth =
      self->is_vertical ? gtk_widget_get_width (widget) : gtk_widget_get_height (widget);
  graphene_rect_t view = tactus_painter_get_rect (&painter, 0, self->viewport->length, 0, breadth);

  tactus_painter_fill (&painter, painter.palette->chrome.background, -gutter, gutter, 0, breadth);
  tactus_painter_fill (&painter, painter.palette->chrome.border, -1, 1, 0, breadth);
  for (guint i = 1; i < self->bands->len; i++)
    tactus_painter_fill (&painter, painter.palette->chrome.border, -gutter,
                         gutter + self->viewport->length, get_band (self, i)->start - 1, 1);

  gtk_snapshot_push_clip (snapshot, &view);

  for (guint i = 0; i < self->bands->len; i++)
    {
      TactusBand *band = get_band (self, i);

      if (band->breadth == 0)
        continue;

      band->klass->paint (band, &painter);
      if (!band->klass->has_own_scale)
        paint_cursor (self, &painter, band);
      if (band->klass->marks_issues)
        {
          tactus_miss_marks_paint (band, &painter);
          tactus_issue_marks_paint (band, &painter);
        }
    }

  gtk_snapshot_pop (snapshot);

  for (guint i = 0; i < self->bands->len; i++)
    if (get_band (self, i)->breadth > 0)
      paint_gutter (get_band (self, i), &painter);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  tactus_workspace_tick (TACTUS_TIMELINE (widget)->workspace);

  return G_SOURCE_CONTINUE;
}

static void
update_tick (TactusTimeline *self)
{
  gboolean is_playing = tactus_workspace_is_playing (self->workspace);

  if (is_playing && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);

  if (!is_playing && self->tick != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
      self->tick = 0;
    }
}

static void
make_room_for_text (TactusTimeline *self, TactusBand *band)
{
  if (!self->is_vertical)
    band->least = MAX (band->least, round (LABEL_HEIGHT * self->text_scale));
  else if (band->most == 0 && band->label != NULL)
    band->least = round (band->least * self->text_scale);
}

/* The band under a drag must outlive it. */
static void
update_bands (TactusTimeline *self)
{
  guint hash = tactus_bands_hash (self->workspace);
  double text_scale = tactus_get_text_scale (GTK_WIDGET (self));

  if (self->bands != NULL
      && ((hash == self->bands_hash && text_scale == self->text_scale) || self->pressed != NULL))
    return;

  g_clear_pointer (&self->bands, g_ptr_array_unref);
  self->bands = tactus_bands_new (self->workspace);
  self->bands_hash = hash;
  self->text_scale = text_scale;
  self->hovered = NULL;

  for (guint i = 0; i < self->bands->len; i++)
    {
      get_band (self, i)->widget = GTK_WIDGET (self);
      make_room_for_text (self, get_band (self, i));
    }

  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
tactus_timeline_update (TactusPanel *panel, guint what)
{
  TactusTimeline *self = TACTUS_TIMELINE (panel);

  if (what != TACTUS_CHANGE_PLAYHEAD)
    update_bands (self);

  if (what
      & ~(TACTUS_CHANGE_PLAYHEAD | TACTUS_CHANGE_PLAYING | TACTUS_CHANGE_VIEW
          | TACTUS_CHANGE_CURSOR))
    self->revision++;

  update_tick (self);
  tactus_timeline_queue_speaking (self, what);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
tactus_timeline_root (GtkWidget *widget)
{
  TactusTimeline *self = TACTUS_TIMELINE (widget);

  GTK_WIDGET_CLASS (tactus_timeline_parent_class)->root (widget);

  self->workspace = tactus_panel_get_workspace (self);
  self->viewport = tactus_workspace_get_viewport (self->workspace);
  self->is_vertical = tactus_panel_get_state (self)->song->family == TACTUS_FAMILY_KEYS;
  tactus_timeline_init_count (self);
  tactus_timeline_init_keyboard (self);
  update_bands (self);
}

static void
tactus_timeline_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  g_hash_table_remove_all (TACTUS_TIMELINE (widget)->labels);

  GTK_WIDGET_CLASS (tactus_timeline_parent_class)->system_setting_changed (widget, setting);
}

static void
tactus_timeline_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  TactusTimeline *self = TACTUS_TIMELINE (widget);

  GTK_WIDGET_CLASS (tactus_timeline_parent_class)->css_changed (widget, change);

  if (self->bands != NULL && tactus_get_text_scale (widget) != self->text_scale)
    update_bands (self);
}

/* What the bands have kept was painted for another screen's pixels. */
static void
scale_changed_cb (TactusTimeline *self)
{
  self->revision++;
}

static void
tactus_timeline_dispose (GObject *object)
{
  TactusTimeline *self = TACTUS_TIMELINE (object);

  g_clear_handle_id (&self->speaking, g_source_remove);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_pointer (&self->bands, g_ptr_array_unref);
  g_clear_pointer (&self->labels, g_hash_table_unref);
  g_clear_error (&self->drag_error);

  G_OBJECT_CLASS (tactus_timeline_parent_class)->dispose (object);
}

static void
tactus_timeline_class_init (TactusTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_timeline_dispose;
  TACTUS_PANEL_CLASS (klass)->update = tactus_timeline_update;
  widget_class->root = tactus_timeline_root;
  widget_class->measure = tactus_timeline_measure;
  widget_class->size_allocate = tactus_timeline_size_allocate;
  widget_class->snapshot = tactus_timeline_snapshot;
  widget_class->system_setting_changed = tactus_timeline_system_setting_changed;
  widget_class->css_changed = tactus_timeline_css_changed;
  widget_class->grab_focus = ((GtkWidgetClass *) g_type_class_peek (GTK_TYPE_WIDGET))->grab_focus;
  widget_class->focus = ((GtkWidgetClass *) g_type_class_peek (GTK_TYPE_WIDGET))->focus;

  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tactus_timeline_init (TactusTimeline *self)
{
  self->labels = tactus_painter_new_label_cache ();

  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (scale_changed_cb), NULL);
  tactus_timeline_init_input (self);
}
