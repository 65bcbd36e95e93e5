/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issue-view.h"

#include <math.h>

#include "ui/issues/tactus-issue-row.h"

#define ROWS_PER_WHEEL_STEP 2

struct _TactusIssueView
{
  GtkWidget parent_instance;
  GtkAdjustment *adjustment; /* in rows */
  TactusIssueList *list;
  GPtrArray *widgets; /* a row keeps its widget for as long as it is in sight */
  int row_height;
  int extra_height; /* what the selected row takes beyond that, to show its whole message */
  int height;
  double top; /* the row that the widgets start at */
  guint fill_id;
  guint selected;
  gboolean wants_selected;
};

G_DEFINE_FINAL_TYPE (TactusIssueView, tactus_issue_view, GTK_TYPE_WIDGET)

static guint chosen_signal;

static guint
count_rows (TactusIssueView *self)
{
  return self->list != NULL ? self->list->rows->len : 0;
}

static void
add_widget (TactusIssueView *self)
{
  GtkWidget *widget = g_object_new (TACTUS_TYPE_ISSUE_ROW, NULL);

  gtk_widget_set_parent (widget, GTK_WIDGET (self));
  g_ptr_array_add (self->widgets, widget);
}

static void
update_adjustment (TactusIssueView *self, double n_in_sight)
{
  double top = gtk_adjustment_get_value (self->adjustment);

  if (self->wants_selected && self->selected != TACTUS_NO_ROW)
    top = MIN (MAX (top, self->selected + 1 - n_in_sight), self->selected);

  self->wants_selected = FALSE;

  gtk_adjustment_configure (self->adjustment, top, 0, MAX (count_rows (self), n_in_sight), 1,
                            MAX (n_in_sight - 1, 1), n_in_sight);
}

/* Changing a label asks for a new layout, so this must not run during one. */
static void
fill_widgets (TactusIssueView *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  guint first;

  if (self->widgets->len == 0)
    {
      add_widget (self);
      gtk_widget_measure (self->widgets->pdata[0], GTK_ORIENTATION_VERTICAL, -1, &self->row_height,
                          NULL, NULL, NULL);
    }

  while (self->widgets->len < MIN ((guint) (height / self->row_height) + 2, count_rows (self)))
    add_widget (self);
  if (height > 0)
    update_adjustment (self, MAX ((double) (height - self->extra_height) / self->row_height, 1));

  self->top = gtk_adjustment_get_value (self->adjustment);
  first = (guint) self->top;
  for (guint row = first; row < first + self->widgets->len; row++)
    {
      GtkWidget *widget = self->widgets->pdata[row % self->widgets->len];

      gtk_widget_set_child_visible (widget, row < count_rows (self));
      if (row < count_rows (self))
        tactus_issue_row_show (TACTUS_ISSUE_ROW (widget), self->list, row, row == self->selected);
    }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static gboolean
fill_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  fill_widgets (TACTUS_ISSUE_VIEW (widget));
  TACTUS_ISSUE_VIEW (widget)->fill_id = 0;

  return G_SOURCE_REMOVE;
}

static void
queue_fill (TactusIssueView *self)
{
  if (self->fill_id == 0 && self->widgets != NULL)
    self->fill_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_cb, NULL, NULL);
}

/* Returns its height. */
static int
allocate_row (TactusIssueView *self, GtkWidget *child, int y, int width)
{
  int least_width, height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  height = MAX (height, self->row_height);
  gtk_widget_size_allocate (child, &(GtkAllocation){ 0, y, width, height }, -1);

  return height;
}

static void
tactus_issue_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TactusIssueView *self = TACTUS_ISSUE_VIEW (widget);
  int extra_height = 0;

  for (guint i = 0; i < self->widgets->len; i++)
    {
      guint row = (guint) self->top + i;
      GtkWidget *child = self->widgets->pdata[row % self->widgets->len];
      int y = (int) round ((row - self->top) * self->row_height) + extra_height;

      if (gtk_widget_get_child_visible (child))
        extra_height += allocate_row (self, child, y, width) - self->row_height;
    }

  if (height != self->height || extra_height != self->extra_height)
    queue_fill (self);

  self->wants_selected |= extra_height > self->extra_height;
  self->extra_height = extra_height;
  self->height = height;
}

static guint
find_row (TactusIssueView *self, double y)
{
  guint row = (guint) MAX (self->top + y / self->row_height, 0);

  return row <= self->selected
             ? row
             : (guint) MAX (self->top + (y - self->extra_height) / self->row_height,
                            self->selected);
}

static void
choose (TactusIssueView *self, guint row, TactusChoice how)
{
  if (row >= count_rows (self))
    return;

  tactus_issue_view_select (self, row);
  g_signal_emit (self, chosen_signal, 0, row, how);
}

static void
show_fixes_cb (GtkWidget *widget, const char *name, GVariant *row)
{
  choose (TACTUS_ISSUE_VIEW (widget), g_variant_get_uint32 (row), TACTUS_CHOICE_OPENED);
}

static void
released_cb (TactusIssueView *self, int n_presses, double x, double y)
{
  /* The first click may have moved the rows. */
  guint row = n_presses == 2 && find_row (self, y) < count_rows (self) ? self->selected
                                                                       : find_row (self, y);
  gboolean opens = n_presses == 2 && row < count_rows (self)
                   && tactus_issue_list_get_row (self->list, row)->group == NULL;

  choose (self, row, opens ? TACTUS_CHOICE_OPENED : TACTUS_CHOICE_CLICKED);
}

static gboolean
scroll_cb (TactusIssueView *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  gboolean is_stepped = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL;

  gtk_adjustment_set_value (self->adjustment,
                            gtk_adjustment_get_value (self->adjustment)
                                + (is_stepped ? dy * ROWS_PER_WHEEL_STEP : dy / self->row_height));

  return GDK_EVENT_STOP;
}

static gboolean
key_pressed_cb (TactusIssueView *self, guint key, guint code, GdkModifierType modifiers)
{
  int page = (int) gtk_adjustment_get_page_increment (self->adjustment);
  int last = (int) count_rows (self) - 1;
  int row = self->selected != TACTUS_NO_ROW ? (int) self->selected : -1;
  const struct
  {
    guint key;
    int row;
  } moves[] = {
    { GDK_KEY_Up, row - 1 },           { GDK_KEY_Down, row + 1 }, { GDK_KEY_Page_Up, row - page },
    { GDK_KEY_Page_Down, row + page }, { GDK_KEY_Home, 0 },       { GDK_KEY_End, last },
  };

  if (modifiers & gtk_accelerator_get_default_mod_mask ())
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    if (key == moves[i].key)
      {
        choose (self, CLAMP (moves[i].row, 0, last), TACTUS_CHOICE_ARROWED);
        tactus_issue_view_reveal_selected (self);
        return GDK_EVENT_STOP;
      }

  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;

  choose (self, self->selected, TACTUS_CHOICE_OPENED);

  return GDK_EVENT_STOP;
}

static void
tactus_issue_view_dispose (GObject *object)
{
  TactusIssueView *self = TACTUS_ISSUE_VIEW (object);

  g_clear_pointer (&self->widgets, g_ptr_array_unref);
  g_clear_pointer (&self->list, tactus_issue_list_free);
  g_clear_object (&self->adjustment);

  G_OBJECT_CLASS (tactus_issue_view_parent_class)->dispose (object);
}

static void
tactus_issue_view_class_init (TactusIssueViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_issue_view_dispose;
  widget_class->size_allocate = tactus_issue_view_size_allocate;

  chosen_signal = g_signal_new ("chosen", TACTUS_TYPE_ISSUE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "list.show-fixes", "u", show_fixes_cb);
  gtk_widget_class_set_css_name (widget_class, "issues");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
tactus_issue_view_init (TactusIssueView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->adjustment = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 1, 1, 0));
  self->widgets = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->selected = TACTUS_NO_ROW;
  self->row_height = 1;

  g_signal_connect_object (self->adjustment, "value-changed", G_CALLBACK (queue_fill), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
}

GtkAdjustment *
tactus_issue_view_get_adjustment (TactusIssueView *self)
{
  return self->adjustment;
}

void
tactus_issue_view_set_list (TactusIssueView *self, TactusIssueList *list)
{
  g_autoptr (TactusIssueList) old = self->list;
  double top = gtk_adjustment_get_value (self->adjustment);
  guint first =
      old != NULL && top > 0 ? tactus_issue_list_follow (list, old, (guint) top) : TACTUS_NO_ROW;

  self->list = list;
  if (old != NULL)
    self->selected = tactus_issue_list_follow (list, old, self->selected);

  gtk_adjustment_set_upper (
      self->adjustment, MAX (count_rows (self), gtk_adjustment_get_page_size (self->adjustment)));
  gtk_adjustment_set_value (self->adjustment, first != TACTUS_NO_ROW ? first + fmod (top, 1) : 0);
  queue_fill (self);
}

const TactusIssueList *
tactus_issue_view_get_list (TactusIssueView *self)
{
  return self->list;
}

void
tactus_issue_view_select (TactusIssueView *self, guint row)
{
  self->selected = row;
  queue_fill (self);
}

guint
tactus_issue_view_get_selected (TactusIssueView *self)
{
  return self->selected;
}

void
tactus_issue_view_reveal_selected (TactusIssueView *self)
{
  self->wants_selected = TRUE;
  queue_fill (self);
}
