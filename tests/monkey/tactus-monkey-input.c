/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define N_KEY_CODES 256
#define N_BUTTONS 8

static gboolean keys_down[N_KEY_CODES];
static gboolean buttons_down[N_BUTTONS];

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_id (gpointer native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

gboolean
tactus_monkey_locate (GtkWidget *widget, double x, double y, GdkRectangle *point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double left, top;
  Window child;

  if (!gtk_widget_get_mapped (widget)
      || !gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y))
    return FALSE;

  gtk_native_get_surface_transform (native, &left, &top);

  return XTranslateCoordinates (get_display (), get_id (native), DefaultRootWindow (get_display ()),
                                (int) (x + left), (int) (y + top), &point->x, &point->y, &child);
}

void
tactus_monkey_send_motion (int x, int y)
{
  XTestFakeMotionEvent (get_display (), 0, MAX (x, 0), MAX (y, 0), CurrentTime);
}

void
tactus_monkey_send_button (guint button, gboolean is_down)
{
  if (buttons_down[button] != is_down)
    XTestFakeButtonEvent (get_display (), button, is_down, CurrentTime);

  buttons_down[button] = is_down;
}

static void
send_code (guint code, gboolean is_down)
{
  if (code != 0 && keys_down[code] != is_down)
    XTestFakeKeyEvent (get_display (), code, is_down, CurrentTime);

  keys_down[code] = is_down;
}

void
tactus_monkey_send_key (guint key, gboolean is_down)
{
  send_code (XKeysymToKeycode (get_display (), key), is_down);
}

void
tactus_monkey_send_modifiers (GdkModifierType modifiers, gboolean is_down)
{
  if (modifiers & GDK_CONTROL_MASK)
    tactus_monkey_send_key (GDK_KEY_Control_L, is_down);
  if (modifiers & GDK_SHIFT_MASK)
    tactus_monkey_send_key (GDK_KEY_Shift_L, is_down);
  if (modifiers & GDK_ALT_MASK)
    tactus_monkey_send_key (GDK_KEY_Alt_L, is_down);
}

void
tactus_monkey_let_go (void)
{
  for (guint button = 1; button < N_BUTTONS; button++)
    tactus_monkey_send_button (button, FALSE);
  for (guint code = 0; code < N_KEY_CODES; code++)
    send_code (code, FALSE);
}

/* What a window manager would do. */
void
tactus_monkey_raise (GtkWindow *window)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (gtk_window_is_active (window))
    return;

  gdk_x11_display_error_trap_push (display);
  XMoveWindow (get_display (), get_id (window), 0, 0);
  XRaiseWindow (get_display (), get_id (window));
  XSetInputFocus (get_display (), get_id (window), RevertToNone, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (display);
}

void
tactus_monkey_set_size (GtkWindow *window, int width, int height)
{
  XMoveResizeWindow (get_display (), get_id (window), 0, 0, width, height);
}
