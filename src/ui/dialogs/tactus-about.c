/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-about.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <gst/gst.h>
#include <gtksourceview/gtksource.h>
#include <sndfile.h>

/* For a bug report, so not translated, and without the user's paths. */
static char *
describe_system (GtkWindow *window)
{
  g_autofree char *system = g_get_os_info (G_OS_INFO_KEY_PRETTY_NAME);
  g_autofree char *gstreamer = gst_version_string ();
  GtkWidget *widget = GTK_WIDGET (window);
  GString *text = g_string_new ("Tactus " PACKAGE_VERSION "\n\n");

  g_string_append_printf (text, "System: %s\n", system != NULL ? system : "unknown");
  g_string_append_printf (text, "Language: %s\n", g_get_language_names ()[0]);
  g_string_append_printf (text, "Display: %s, scale %d\n",
                          G_OBJECT_TYPE_NAME (gtk_widget_get_display (widget)),
                          gtk_widget_get_scale_factor (widget));
  g_string_append_printf (text, "Renderer: %s\n\n",
                          G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  g_string_append_printf (text, "GLib %u.%u.%u\n", glib_major_version, glib_minor_version,
                          glib_micro_version);
  g_string_append_printf (text, "GTK %u.%u.%u\n", gtk_get_major_version (),
                          gtk_get_minor_version (), gtk_get_micro_version ());
  g_string_append_printf (text, "libadwaita %u.%u.%u\n", adw_get_major_version (),
                          adw_get_minor_version (), adw_get_micro_version ());
  g_string_append_printf (text, "GtkSourceView %u.%u.%u\n", gtk_source_get_major_version (),
                          gtk_source_get_minor_version (), gtk_source_get_micro_version ());
  g_string_append_printf (text, "%s\n%s\n", gstreamer, sf_version_string ());

  return g_string_free (text, FALSE);
}

void
tactus_about_show (GtkWindow *parent)
{
  g_autofree char *system = describe_system (parent);
  AdwAboutWindow *about = g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", parent,
                                        "destroy-with-parent", TRUE, NULL);

  adw_about_window_set_application_name (about, "Tactus");
  adw_about_window_set_application_icon (about, APP_ID);
  adw_about_window_set_version (about, PACKAGE_VERSION);
  adw_about_window_set_comments (about, _ ("A chart editor for taiko and EZ2 rhythm games"));
  adw_about_window_set_license_type (about, GTK_LICENSE_GPL_3_0);
  /* Translators: who made this translation, one to a line. It shows under Credits in About. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  adw_about_window_set_debug_info (about, system);
  adw_about_window_set_debug_info_filename (about, "tactus-debug-info.txt");

  gtk_window_present (GTK_WINDOW (about));
}
