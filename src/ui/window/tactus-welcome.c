/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-welcome.h"

#include "ui/tactus-application.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-recent.h"

#define N_RECENT 6

struct _TactusWelcome
{
  AdwBin parent_instance;

  GtkMenuButton *menu_button;
  AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE (TactusWelcome, tactus_welcome, ADW_TYPE_BIN)

static GtkWidget *
new_recent_row (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *folder_name = g_filename_display_name (folder);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_escape_text (folder_name, -1);

  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "title-lines", 1,
                       "subtitle-lines", 1, "activatable", TRUE, "action-target",
                       g_variant_new_bytestring (path), "action-name", "win.open-path", NULL);
}

static void
tactus_welcome_class_init (TactusWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusWelcome, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TactusWelcome, recent);
}

static void
tactus_welcome_init (TactusWelcome *self)
{
  g_auto (GStrv) paths = tactus_recent_list (N_RECENT);

  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_menu_button_set_menu (self->menu_button, "welcome_menu");
  gtk_widget_set_visible (GTK_WIDGET (self->recent), paths[0] != NULL);

  for (GStrv path = paths; *path != NULL; path++)
    adw_preferences_group_add (self->recent, new_recent_row (*path));
}
