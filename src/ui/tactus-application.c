/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-application.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-about.h"
#include "ui/dialogs/tactus-preferences-window.h"
#include "ui/recovery/tactus-ending.h"
#include "ui/tactus-accessibility.h"
#include "ui/tactus-popovers.h"
#include "ui/tactus-settings.h"
#include "ui/window/tactus-window.h"

struct _TactusApplication
{
  AdwApplication parent_instance;

  char *encoding; /* from the command line */
};

G_DEFINE_FINAL_TYPE (TactusApplication, tactus_application, ADW_TYPE_APPLICATION)

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_about_show (gtk_application_get_active_window (user_data));
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_preferences_window_show (gtk_application_get_active_window (user_data));
}

/* Each window asks about its own unsaved work. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (user_data));

  for (const GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

/* The first look-up reads the whole theme. That can happen while the window is being built. */
static void
load_icons_worker (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  G_GNUC_UNUSED g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      theme, "tactus-select-symbolic", NULL, 16, 1, GTK_TEXT_DIR_NONE, GTK_ICON_LOOKUP_PRELOAD);

  g_task_return_boolean (task, TRUE);
}

static void
load_icons_ahead (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_icons_worker);
}

static void
tactus_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", about_cb },
    { "preferences", preferences_cb },
    { "quit", quit_cb },
  };

  G_APPLICATION_CLASS (tactus_application_parent_class)->startup (application);

  load_icons_ahead ();
  g_settings_bind (tactus_settings_get (), "color-scheme", adw_style_manager_get_default (),
                   "color-scheme", G_SETTINGS_BIND_GET);
  tactus_accessibility_init ();
  tactus_popovers_init ();
  tactus_ending_watch (GTK_APPLICATION (application));
  g_set_application_name ("Tactus");
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
}

static void
tactus_application_activate (GApplication *application)
{
  tactus_window_show_welcome (tactus_window_new (GTK_APPLICATION (application)));
}

static void
tactus_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      g_autofree char *uri = g_file_get_uri (files[i]);
      const char *path = g_file_peek_path (files[i]);

      tactus_window_open (tactus_window_new (GTK_APPLICATION (application)),
                          path != NULL ? path : uri, TACTUS_APPLICATION (application)->encoding);
    }

  g_clear_pointer (&TACTUS_APPLICATION (application)->encoding, g_free);
}

/* A named encoding cannot be passed to an instance that is running already. */
static int
tactus_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("tactus %s\n", PACKAGE_VERSION);
      return 0;
    }

  if (g_variant_dict_lookup (options, "encoding", "s", &TACTUS_APPLICATION (application)->encoding))
    g_application_set_flags (application,
                             g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);

  return -1;
}

static void
tactus_application_finalize (GObject *object)
{
  g_free (TACTUS_APPLICATION (object)->encoding);

  G_OBJECT_CLASS (tactus_application_parent_class)->finalize (object);
}

static void
tactus_application_class_init (TactusApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_application_finalize;
  application_class->startup = tactus_application_startup;
  application_class->activate = tactus_application_activate;
  application_class->open = tactus_application_open;
  application_class->handle_local_options = tactus_application_handle_local_options;
}

static void
tactus_application_init (TactusApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_add_main_option (application, "encoding", 0, 0, G_OPTION_ARG_STRING,
                                 _ ("Read files without a BOM in this encoding"), _ ("NAME"));
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

TactusApplication *
tactus_application_new (void)
{
  return g_object_new (TACTUS_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}
