/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include "ui/canvas/tactus-timeline-private.h"
#include "ui/tactus-shortcuts.h"

static GdkModifierType
make_modifiers (TactusMonkey *self)
{
  return (tactus_monkey_one_in (self, 7) ? GDK_SHIFT_MASK : 0)
         | (tactus_monkey_one_in (self, 8) ? GDK_CONTROL_MASK : 0)
         | (tactus_monkey_one_in (self, 12) ? GDK_ALT_MASK : 0);
}

/* Now and then a key or button stays down while other things happen. */
static void
finish_gesture (TactusMonkey *self)
{
  if (tactus_monkey_one_in (self, 10))
    tactus_monkey_say (self, "  and hold on");
  else
    tactus_monkey_let_go ();
}

static gboolean
strike (TactusMonkey *self, guint key, GdkModifierType modifiers)
{
  g_autofree char *name = gtk_accelerator_name (key, modifiers);
  GtkWidget *focus = gtk_window_get_focus (self->window);

  /* GTK 4.8 finds no monitor for the menu of a field that is scrolled off the screen. */
  if ((key == GDK_KEY_Menu || key == GDK_KEY_F10)
      && (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)))
    return FALSE;

  tactus_monkey_say (self, "key %s", name);
  tactus_monkey_send_modifiers (modifiers, TRUE);
  tactus_monkey_send_key (key, TRUE);
  if (tactus_monkey_one_in (self, 4))
    finish_gesture (self);
  else
    {
      tactus_monkey_send_key (key, FALSE);
      tactus_monkey_send_modifiers (modifiers, FALSE);
    }

  return TRUE;
}

gboolean
tactus_monkey_press_key (TactusMonkey *self)
{
  static const guint keys[] = {
    GDK_KEY_Return, GDK_KEY_Return,  GDK_KEY_Escape,    GDK_KEY_Escape, GDK_KEY_Tab,
    GDK_KEY_Tab,    GDK_KEY_Left,    GDK_KEY_Right,     GDK_KEY_Up,     GDK_KEY_Down,
    GDK_KEY_Down,   GDK_KEY_Page_Up, GDK_KEY_Page_Down, GDK_KEY_Home,   GDK_KEY_End,
    GDK_KEY_Delete, GDK_KEY_space,   GDK_KEY_BackSpace, GDK_KEY_Menu,   GDK_KEY_F10,
  };
  static const char letters[] = "dfjkdfjkzsxcvbnmaeghilopqrtuwy0123456789,-=[]";

  if (tactus_monkey_one_in (self, 2))
    return strike (self, TACTUS_MONKEY_PICK (self, keys), make_modifiers (self));

  return strike (self, letters[tactus_monkey_roll (self, sizeof letters - 1)], 0);
}

gboolean
tactus_monkey_press_shortcut (TactusMonkey *self)
{
  g_autoptr (GArray) shortcuts = tactus_shortcuts_list (
      TACTUS_IS_WINDOW (self->window) ? tactus_window_get_family (TACTUS_WINDOW (self->window))
                                      : TACTUS_FAMILY_TAIKO);
  const TactusShortcut *shortcut =
      &g_array_index (shortcuts, TactusShortcut, tactus_monkey_roll (self, shortcuts->len));
  g_auto (GStrv) keys = g_strsplit (shortcut->keys != NULL ? shortcut->keys : "", " ", -1);
  GdkModifierType modifiers;
  guint key;

  if (keys[0] == NULL || !gtk_accelerator_parse (keys[0], &key, &modifiers)
      || !tactus_monkey_feels_like (self, shortcut->action))
    return FALSE;

  return strike (self, key, modifiers);
}

static void
click (guint button, guint n_times)
{
  for (guint i = 0; i < n_times; i++)
    {
      tactus_monkey_send_button (button, TRUE);
      tactus_monkey_send_button (button, FALSE);
    }
}

static void
drag (TactusMonkey *self, GdkRectangle point, guint button)
{
  static const int reaches[] = { 4, 30, 30, 150, 150, 900 };
  int reach = TACTUS_MONKEY_PICK (self, reaches);

  tactus_monkey_send_button (button, TRUE);
  for (guint n = 1 + tactus_monkey_roll (self, 3); n > 0; n--)
    {
      point.x += g_rand_int_range (self->rand, -reach, reach);
      point.y += g_rand_int_range (self->rand, -reach, reach);
      tactus_monkey_say (self, "  to %d,%d", point.x, point.y);
      tactus_monkey_send_motion (point.x, point.y);

      /* GTK holds a motion back until the next frame or another kind of event. */
      tactus_monkey_send_key (GDK_KEY_Super_L, TRUE);
      tactus_monkey_send_key (GDK_KEY_Super_L, FALSE);
    }
}

/* Without a window manager, GTK would move or resize the window itself, and grab the pointer. */
static gboolean
is_on_frame (GtkWidget *widget, double x, double y)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  GtkWidget *picked;

  gtk_widget_translate_coordinates (widget, native, x, y, &x, &y);
  picked = gtk_widget_pick (native, x, y, GTK_PICK_DEFAULT);

  return picked == NULL || gtk_widget_get_ancestor (picked, GTK_TYPE_WINDOW_HANDLE) != NULL;
}

static gboolean
point_at (TactusMonkey *self, GtkWidget *widget, const char *name, double x, double y)
{
  static const struct
  {
    const char *name;
    guint button;
    guint n_clicks; /* none for a drag */
  } gestures[] = {
    { "hover" },
    { "click", 1, 1 },
    { "click", 1, 1 },
    { "click", 1, 1 },
    { "click", 1, 1 },
    { "double click", 1, 2 },
    { "right click", 3, 1 },
    { "middle click", 2, 1 },
    { "drag", 1 },
    { "drag", 1 },
    { "drag", 1 },
    { "drag", 1 },
    { "right drag", 3 },
    { "middle drag", 2 },
    { "wheel up", 4, 3 },
    { "wheel down", 5, 3 },
    { "wheel left", 6, 2 },
    { "wheel right", 7, 2 },
  };
  guint index = tactus_monkey_roll (self, G_N_ELEMENTS (gestures));
  GdkModifierType modifiers = make_modifiers (self);
  GdkRectangle point;

  if (!tactus_monkey_locate (widget, x, y, &point) || is_on_frame (widget, x, y))
    return FALSE;

  tactus_monkey_say (self, "%s on %s at %d,%d, modifiers %u", gestures[index].name, name, point.x,
                     point.y, modifiers);
  tactus_monkey_send_motion (point.x, point.y);
  tactus_monkey_send_modifiers (modifiers, TRUE);

  if (gestures[index].n_clicks > 0)
    click (gestures[index].button, gestures[index].n_clicks);
  else if (gestures[index].button != 0)
    drag (self, point, gestures[index].button);
  else if (tactus_monkey_one_in (self, 2))
    {
      g_autoptr (GtkTooltip) tooltip = g_object_new (GTK_TYPE_TOOLTIP, NULL);
      gboolean has_tooltip;

      g_signal_emit_by_name (widget, "query-tooltip", (int) x, (int) y, FALSE, tooltip,
                             &has_tooltip);
    }

  finish_gesture (self);

  return TRUE;
}

/* Often on the grid or at the cursor, since that is where the notes are. */
static double
choose_along (TactusMonkey *self, TactusTimeline *timeline)
{
  const TactusEditorState *state = tactus_workspace_get_state (timeline->workspace);
  double along = g_rand_double_range (self->rand, -30, timeline->viewport->length);
  TactusPosition position = state->cursor;

  if (tactus_monkey_one_in (self, 2))
    return along;

  if (tactus_monkey_one_in (self, 2))
    position.at = tactus_fraction_new (tactus_monkey_roll (self, 4), 4);

  along = tactus_viewport_to_pixel (timeline->viewport,
                                    tactus_time_map_get_time (state->map, position));

  return along >= 0 && along < timeline->viewport->length ? along : timeline->viewport->length / 2;
}

gboolean
tactus_monkey_point_at_band (TactusMonkey *self)
{
  g_autoptr (GPtrArray) timelines =
      tactus_monkey_list_widgets (GTK_WIDGET (self->window), TACTUS_TYPE_TIMELINE);
  TactusTimeline *timeline = tactus_monkey_choose (self, timelines);
  const TactusBand *band, *other;
  double along, across;

  if (timeline == NULL || timeline->bands == NULL)
    return FALSE;

  band = tactus_monkey_choose (self, timeline->bands);
  other = tactus_monkey_choose (self, timeline->bands);
  if (other->breadth > band->breadth)
    band = other;

  along = choose_along (self, timeline);
  across = band->start + g_rand_double (self->rand) * band->breadth;

  return point_at (self, GTK_WIDGET (timeline), band->label != NULL ? band->label : "a band",
                   timeline->is_vertical ? across : timeline->origin + along,
                   timeline->is_vertical ? timeline->origin - along : across);
}

gboolean
tactus_monkey_point_anywhere (TactusMonkey *self)
{
  g_autoptr (GPtrArray) widgets =
      tactus_monkey_list_widgets (tactus_monkey_get_front (self), GTK_TYPE_WIDGET);
  GtkWidget *widget = tactus_monkey_choose (self, widgets);

  if (widget != NULL && tactus_monkey_one_in (self, 2))
    widget = GTK_WIDGET (gtk_widget_get_native (widget));

  return widget != NULL
         && point_at (self, widget, G_OBJECT_TYPE_NAME (widget),
                      g_rand_double (self->rand) * gtk_widget_get_width (widget),
                      g_rand_double (self->rand) * gtk_widget_get_height (widget));
}

gboolean
tactus_monkey_click (TactusMonkey *self, GtkWidget *target)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (target));
  double x = gtk_widget_get_width (target) / 2.0;
  double y = gtk_widget_get_height (target) / 2.0;
  GdkRectangle point;
  GtkWidget *picked;

  if (!tactus_monkey_locate (target, x, y, &point))
    return FALSE;

  gtk_widget_translate_coordinates (target, native, x, y, &x, &y);
  picked = gtk_widget_pick (native, x, y, GTK_PICK_DEFAULT);
  if (picked == NULL || (picked != target && !gtk_widget_is_ancestor (picked, target)))
    return FALSE;

  tactus_monkey_let_go ();
  tactus_monkey_send_motion (point.x, point.y);
  click (1, tactus_monkey_one_in (self, 8) ? 2 : 1);

  return TRUE;
}
