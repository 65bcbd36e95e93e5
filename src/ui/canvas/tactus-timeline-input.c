/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "edit/tactus-grid.h"
#include "ui/canvas/tactus-timeline-private.h"

#include "ui/issues/tactus-issue-marks.h"
#include "ui/tactus-menu.h"

#define DRAG_THRESHOLD 4
#define WHEEL_PIXELS 90
#define WHEEL_ZOOM 1.25
#define EDGE_SCROLL 0.25

static TactusPointer
locate (TactusTimeline *self, double x, double y)
{
  double along = self->is_vertical ? self->origin - y : x - self->origin;

  return (TactusPointer){ along, self->is_vertical ? x : y,
                          tactus_viewport_to_time (self->viewport, along) };
}

static TactusBand *
find_band (TactusTimeline *self, const TactusPointer *pointer)
{
  for (guint i = 0; i < self->bands->len && pointer->along >= 0; i++)
    {
      TactusBand *band = g_ptr_array_index (self->bands, i);

      if (band->breadth > 0 && pointer->across < band->start + band->breadth + 1)
        return pointer->across >= band->start ? band : NULL;
    }

  return NULL;
}

static void
hover (TactusTimeline *self, TactusBand *band)
{
  if (self->hovered != NULL && self->hovered != band && self->hovered->klass->hover != NULL)
    self->hovered->klass->hover (self->hovered, NULL);

  self->hovered = band;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   band != NULL && band->klass->hover != NULL
                                       ? band->klass->hover (band, &self->pointer)
                                       : NULL);
}

static void
motion_cb (TactusTimeline *self, double x, double y)
{
  if (self->pressed != NULL)
    return;

  self->pointer = locate (self, x, y);
  hover (self, find_band (self, &self->pointer));
}

static void
leave_cb (TactusTimeline *self)
{
  if (self->pressed == NULL)
    hover (self, NULL);
}

static gboolean
query_tooltip_cb (TactusTimeline *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  TactusPointer pointer = locate (self, x, y);
  gboolean is_busy =
      self->pressed != NULL || (self->menu != NULL && gtk_widget_get_visible (self->menu));
  TactusBand *band = by_keyboard || is_busy ? NULL : find_band (self, &pointer);
  g_autofree char *text = band != NULL && band->klass->dup_tooltip != NULL
                              ? band->klass->dup_tooltip (band, &pointer)
                              : NULL;

  if (band != NULL && band->klass->marks_issues)
    text = tactus_issue_marks_extend_tooltip (band, &pointer, text);

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL && *text != '\0';
}

void
tactus_timeline_show_popover (TactusTimeline *self, GtkWidget *popover, const GdkRectangle *place)
{
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->menu = popover;
  gtk_widget_set_parent (popover, GTK_WIDGET (self));
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), place);

  /* GTK would hand the keyboard back only after the next frame, and lose the keys typed until then.
   */
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_popover_popup (GTK_POPOVER (popover));
}

void
tactus_timeline_show_menu (TactusTimeline *self, GMenuModel *model, double x, double y)
{
  GtkWidget *menu = gtk_popover_menu_new_from_model (model);

  /* GTK closes a menu that fits neither above nor below. Beside the pointer, it slides to fit. */
  gtk_popover_set_position (GTK_POPOVER (menu), GTK_POS_RIGHT);
  gtk_widget_set_valign (menu, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (menu), FALSE);
  tactus_timeline_show_popover (self, menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
}

static void
press_gutter (TactusTimeline *self)
{
  TactusBand *band = find_band (self, &(TactusPointer){ .across = self->press.across });

  if (band != NULL && band->klass->press_gutter != NULL)
    band->klass->press_gutter (band, self->press.across);
}

static void
pressed_cb (TactusTimeline *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  /* Leaving a field runs its command, which belongs before the gesture. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  tactus_workspace_finish_errand (self->workspace);

  self->press = locate (self, x, y);
  self->press.n_presses = n_presses;
  self->press.button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  self->press.modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  self->pointer = self->press;
  self->is_dragging = FALSE;
  self->pressed = self->press.button != GDK_BUTTON_MIDDLE ? find_band (self, &self->press) : NULL;

  if (self->press.along < 0)
    press_gutter (self);
  if (self->pressed == NULL)
    return;

  tactus_editor_begin_gesture (self->pressed->editor);
  if (self->pressed->klass->press != NULL)
    self->pressed->klass->press (self->pressed, &self->press);
}

static void
move_view (TactusTimeline *self, double time, double pixel)
{
  tactus_viewport_place (self->viewport, time, pixel);
  tactus_workspace_announce (self->workspace, TACTUS_CHANGE_VIEW);
}

/* Escape ends the gesture early, and with it the drag. */
static void
continue_drag (TactusTimeline *self)
{
  TactusBand *band = self->pressed;

  if (band->klass->drag == NULL || !tactus_editor_is_in_gesture (band->editor))
    return;

  self->pointer.time = tactus_viewport_to_time (self->viewport, self->pointer.along);
  g_clear_error (&self->drag_error);
  tactus_editor_rewind_gesture (band->editor);
  band->klass->drag (band, &self->press, &self->pointer, &self->drag_error);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_update_cb (TactusTimeline *self, double dx, double dy)
{
  double beyond;

  self->pointer.along = self->press.along + (self->is_vertical ? -dy : dx);
  self->pointer.across = self->press.across + (self->is_vertical ? dx : dy);
  self->is_dragging |= hypot (dx, dy) >= DRAG_THRESHOLD;

  if (self->press.button == GDK_BUTTON_MIDDLE)
    move_view (self, self->press.time, self->pointer.along);
  if (self->pressed == NULL || !self->is_dragging)
    return;

  beyond = self->pointer.along - CLAMP (self->pointer.along, 0, self->viewport->length);
  if (beyond != 0 && !self->pressed->klass->has_own_scale)
    move_view (self, self->viewport->start, -beyond * EDGE_SCROLL);

  continue_drag (self);
}

static void
drag_end_cb (TactusTimeline *self, double dx, double dy, GtkGestureDrag *gesture)
{
  TactusBand *band = self->pressed;
  const char *menu = NULL;
  double start = self->viewport->start;
  double x, y;

  if (band == NULL)
    return;

  /* A busy machine can deliver the press and the release with no motion between them. */
  if (!self->is_dragging)
    drag_update_cb (self, dx, dy);

  tactus_editor_end_gesture (band->editor, TRUE);
  if (band->klass->release != NULL)
    menu = band->klass->release (band, &self->pointer, self->is_dragging);

  /* A click moves the cursor, which must not pull the chart from under the pointer. */
  if (!self->is_dragging && !band->klass->has_own_scale)
    self->viewport->start = start;

  if (self->drag_error != NULL)
    tactus_workspace_say (self->workspace, self->drag_error->message);
  if (menu != NULL && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    {
      g_autoptr (GMenuModel) model = tactus_menu_new (GTK_WIDGET (self), menu);

      tactus_timeline_show_menu (self, model, x, y);
    }

  g_clear_error (&self->drag_error);
  self->pressed = NULL;
  tactus_workspace_announce (self->workspace, TACTUS_CHANGE_VIEW);
}

static void
zoom (TactusTimeline *self, double factor)
{
  tactus_viewport_zoom_by (self->viewport, factor, self->pointer.along);
  tactus_workspace_announce (self->workspace, TACTUS_CHANGE_VIEW);
}

/* While playing, the view follows the playhead, so scrolling moves that. */
static void
scroll (TactusTimeline *self, double pixels)
{
  if (tactus_workspace_is_playing (self->workspace) && self->pressed == NULL)
    tactus_workspace_seek (self->workspace, tactus_workspace_get_time (self->workspace)
                                                + 3 * pixels / self->viewport->zoom);
  else
    move_view (self, self->viewport->start, -pixels);
}

static gboolean
scroll_cb (TactusTimeline *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double steps = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                     ? 1
                     : 2.0 / WHEEL_PIXELS;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    zoom (self, pow (WHEEL_ZOOM, -dy * steps));
  else
    scroll (self, (self->is_vertical ? -dy : dx + dy) * steps * WHEEL_PIXELS
                      * (modifiers & GDK_SHIFT_MASK ? 4 : 1));

  self->pointer.time = tactus_viewport_to_time (self->viewport, self->pointer.along);

  if (self->pressed == NULL)
    hover (self, self->hovered);
  else if (self->is_dragging)
    continue_drag (self);

  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (TactusTimeline *self)
{
  self->pinch_scale = 1;
}

static void
pinch_cb (TactusTimeline *self, double scale)
{
  zoom (self, scale / self->pinch_scale);
  self->pinch_scale = scale;
}

void
tactus_timeline_init_input (TactusTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_widget_set_has_tooltip (widget, TRUE);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, wheel);
}
