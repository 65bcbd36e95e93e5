/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "monkey/tactus-monkey-wrap.h"

/* The unwinder that lsan.supp needs is several times too slow for a long run. With the fast one,
 * the libraries' own leaks must be kept out of the report where they happen. */
void stop_noting (void) __asm__("__lsan_disable") __attribute__ ((weak));
void resume_noting (void) __asm__("__lsan_enable") __attribute__ ((weak));
void overlook (const void *object) __asm__("__lsan_ignore_object") __attribute__ ((weak));

TACTUS_MONKEY_STAND_IN (cairo_surface_finish, finish_quietly);
TACTUS_MONKEY_ORIGINAL (cairo_surface_finish, finish_surface);
TACTUS_MONKEY_STAND_IN (cairo_surface_destroy, destroy_quietly);
TACTUS_MONKEY_ORIGINAL (cairo_surface_destroy, destroy_surface);

static void
look_away (void)
{
  if (stop_noting != NULL)
    stop_noting ();
}

static void
look_back (void)
{
  if (resume_noting != NULL)
    resume_noting ();
}

/* GLib abandons the first tables of quarks, of which it makes one while it is being loaded. */
static void (*const before_libraries) (void)
    __attribute__ ((section (".preinit_array"), used)) = look_away;

/* libadwaita 1.2 loses some of its own. The editor makes none. */
static void
animation_constructed (GObject *animation)
{
  G_OBJECT_CLASS (g_type_class_peek (ADW_TYPE_ANIMATION))->constructed (animation);
  if (overlook != NULL)
    overlook (animation);
}

/* GTK 4.8 now and then loses a motion event. The editor never holds a reference to one. This
 * definition comes before GObject's own, so GTK calls it too. */
GTypeInstance *
g_type_create_instance (GType type)
{
  static GTypeInstance *(*_Atomic create) (GType);
  GTypeInstance *instance;

  if (create == NULL)
    create = dlsym (RTLD_NEXT, "g_type_create_instance");

  instance = create (type);
  if (overlook != NULL && g_str_equal (g_type_name (type), "GdkMotionEvent"))
    overlook (instance);

  return instance;
}

/* GtkText loses the layout of an empty text if the keyboard's direction changes while it makes
 * that. The editor never gives a length. */
void
pango_layout_set_text (PangoLayout *layout, const char *text, int length)
{
  static void (*_Atomic set_text) (PangoLayout *, const char *, int);

  if (set_text == NULL)
    set_text = dlsym (RTLD_NEXT, "pango_layout_set_text");

  set_text (layout, text, length);
  if (overlook != NULL && length == 0)
    overlook (layout);
}

/* The fast unwinder cannot get past GLib's own two, so a report would not say who allocated. */
gpointer
g_malloc (gsize n_bytes)
{
  gpointer memory = n_bytes > 0 ? malloc (n_bytes) : NULL;

  g_assert_true (memory != NULL || n_bytes == 0);

  return memory;
}

gpointer
g_malloc0 (gsize n_bytes)
{
  gpointer memory = n_bytes > 0 ? calloc (1, n_bytes) : NULL;

  g_assert_true (memory != NULL || n_bytes == 0);

  return memory;
}

void
tactus_monkey_watch_for_leaks (void)
{
  G_OBJECT_CLASS (g_type_class_ref (ADW_TYPE_TIMED_ANIMATION))->constructed = animation_constructed;

  /* GTK 4.8 loses a date each time that it drops old recent files. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-max-age", -1, NULL);

  /* It loses a task each time that it finds a clipboard empty. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "1020,");
  g_object_set (gtk_settings_get_default (), "gtk-enable-primary-paste", FALSE, NULL);

  look_back ();
}

/* These two are cairo's leaks in lsan.supp. */
void
finish_quietly (cairo_surface_t *surface)
{
  look_away ();
  finish_surface (surface);
  look_back ();
}

void
destroy_quietly (cairo_surface_t *surface)
{
  look_away ();
  destroy_surface (surface);
  look_back ();
}
