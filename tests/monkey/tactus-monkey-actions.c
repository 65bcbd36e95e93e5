/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include "ui/panels/tactus-panels.h"
#include "ui/tactus-shortcuts.h"

/* These open or close a window, which is slow and takes the monkey away from its song. */
static const char *const upheavals[] = {
  "app.about",          "app.quit",           "win.close",      "win.new",
  "win.new-from-audio", "win.open",           "win.open-demo",  "win.open-path",
  "win.open-folder",    "win.new-from-stems", "win.start-song", "win.check-path",
  "win.check-folder",   "win.shortcuts",      "win.lane-keys",  NULL,
};

gboolean
tactus_monkey_feels_like (TactusMonkey *self, const char *action)
{
  g_autofree char *name = g_strndup (action, strcspn (action, ":("));

  return !g_strv_contains (upheavals, name) || tactus_monkey_one_in (self, 6);
}

static gboolean
is_enabled (TactusMonkey *self, const char *action)
{
  return !g_str_has_prefix (action, "win.") || !G_IS_ACTION_GROUP (self->window)
         || g_action_group_get_action_enabled (G_ACTION_GROUP (self->window),
                                               action + strlen ("win."));
}

/* Takes a floating @parameter. */
static gboolean
fire (TactusMonkey *self, GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GVariant) kept = parameter != NULL ? g_variant_ref_sink (parameter) : NULL;
  g_autofree char *text = kept != NULL ? g_variant_print (kept, FALSE) : g_strdup ("");

  if (!is_enabled (self, action) || !tactus_monkey_feels_like (self, action))
    return FALSE;

  tactus_monkey_say (self, "%s %s", action, text);

  return gtk_widget_activate_action_variant (widget, action, kept);
}

gboolean
tactus_monkey_fire_known_action (TactusMonkey *self)
{
  g_autoptr (GArray) shortcuts =
      tactus_shortcuts_list (tactus_window_get_family (TACTUS_WINDOW (self->window)));
  const TactusShortcut *shortcut =
      &g_array_index (shortcuts, TactusShortcut, tactus_monkey_roll (self, shortcuts->len));
  GtkWidget *window = GTK_WIDGET (self->window);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (shortcut->action, &name, &target, NULL));

  if (shortcut->example == NULL)
    return fire (self, window, name, target);
  if (tactus_monkey_one_in (self, 12))
    return fire (self, window, "win.ask", g_variant_new_string (name + strlen ("win.")));

  return fire (self, window, name,
               g_variant_new_string (tactus_monkey_make_text (self, shortcut->example)));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static gboolean
fire_from_group (TactusMonkey *self, GtkWidget *widget, const char *prefix, GActionGroup *group)
{
  g_auto (GStrv) names = g_action_group_list_actions (group);
  guint n_names = g_strv_length (names);
  g_autofree char *action = NULL;
  const char *name;

  if (n_names == 0)
    return FALSE;

  qsort ((void *) names, n_names, sizeof *names, compare_names);
  name = names[tactus_monkey_roll (self, n_names)];
  action = g_strconcat (prefix, ".", name, NULL);

  return fire (
      self, widget, action,
      tactus_monkey_make_value (self, g_action_group_get_action_parameter_type (group, name)));
}

gboolean
tactus_monkey_fire_any_action (TactusMonkey *self)
{
  GtkWidget *window = GTK_WIDGET (self->window);

  if (!GTK_IS_APPLICATION_WINDOW (window))
    return FALSE;

  return tactus_monkey_one_in (self, 100)
             ? fire_from_group (self, window, "app", G_ACTION_GROUP (self->application))
             : fire_from_group (self, window, "win", G_ACTION_GROUP (window));
}

static guint
count_own_actions (GtkWidget *widget)
{
  const GVariantType *type;
  const char *name, *property;
  GType owner;
  guint n = 0;

  while (gtk_widget_class_query_action (GTK_WIDGET_GET_CLASS (widget), n, &owner, &name, &type,
                                        &property)
         && g_str_has_prefix (g_type_name (owner), "Tactus"))
    n++;

  return n;
}

gboolean
tactus_monkey_fire_widget_action (TactusMonkey *self)
{
  g_autoptr (GPtrArray) widgets =
      tactus_monkey_list_widgets (tactus_monkey_get_front (self), GTK_TYPE_WIDGET);
  const char *prefix, *name, *property;
  const GVariantType *type;
  GActionGroup *group;
  GtkWidget *widget;
  GType owner;

  for (guint i = widgets->len; i-- > 0;)
    if (tactus_monkey_get_group (widgets->pdata[i], &prefix) == NULL
        && count_own_actions (widgets->pdata[i]) == 0)
      g_ptr_array_remove_index_fast (widgets, i);

  if ((widget = tactus_monkey_choose (self, widgets)) == NULL)
    return FALSE;
  if ((group = tactus_monkey_get_group (widget, &prefix)) != NULL)
    return fire_from_group (self, widget, prefix, group);

  gtk_widget_class_query_action (GTK_WIDGET_GET_CLASS (widget),
                                 tactus_monkey_roll (self, count_own_actions (widget)), &owner,
                                 &name, &type, &property);

  return fire (self, widget, name, tactus_monkey_make_value (self, type));
}

static gboolean
fire_from_menu (TactusMonkey *self, GtkWidget *widget, GMenuModel *menu)
{
  int index = (int) tactus_monkey_roll (self, g_menu_model_get_n_items (menu));
  g_autoptr (GMenuLinkIter) links = NULL;
  g_autoptr (GMenuModel) inner = NULL;
  g_autoptr (GVariant) target = NULL;
  g_autofree char *action = NULL;

  if (g_menu_model_get_n_items (menu) == 0)
    return FALSE;

  links = g_menu_model_iterate_item_links (menu, index);
  if (g_menu_link_iter_get_next (links, NULL, &inner))
    return fire_from_menu (self, widget, inner);

  target = g_menu_model_get_item_attribute_value (menu, index, G_MENU_ATTRIBUTE_TARGET, NULL);

  return g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &action)
         && fire (self, widget, action, target);
}

/* Without the time that it takes to draw the menu. */
gboolean
tactus_monkey_fire_menu_item (TactusMonkey *self)
{
  g_autoptr (GPtrArray) buttons =
      tactus_monkey_list_widgets (tactus_monkey_get_front (self), GTK_TYPE_MENU_BUTTON);
  GtkMenuButton *button = tactus_monkey_choose (self, buttons);
  GMenuModel *menu = button != NULL ? gtk_menu_button_get_menu_model (button) : NULL;

  return menu != NULL && fire_from_menu (self, GTK_WIDGET (button), menu);
}

gboolean
tactus_monkey_show_panel (TactusMonkey *self)
{
  const TactusTab *tabs = tactus_monkey_one_in (self, 2) ? tactus_sidebar_tabs : tactus_drawer_tabs;
  guint n_panels = 0;

  while (tabs[n_panels].name != NULL)
    n_panels++;

  return fire (self, GTK_WIDGET (self->window), "win.show-panel",
               g_variant_new_string (tabs[tactus_monkey_roll (self, n_panels)].name));
}
