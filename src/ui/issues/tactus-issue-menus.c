/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issue-menus.h"

#include <glib/gi18n.h>

#include "lint/tactus-ignored.h"
#include "model/tactus-target.h"
#include "ui/tactus-menu.h"

#define MAX_IGNORED_LISTED 200

static const TactusSong *
get_song (GtkMenuButton *button)
{
  return tactus_panel_get_state (gtk_widget_get_ancestor (GTK_WIDGET (button), TACTUS_TYPE_PANEL))
      ->song;
}

static void
create_targets_cb (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  for (const TactusTarget *target = tactus_targets; target < tactus_targets + TACTUS_N_TARGETS;
       target++)
    {
      g_autofree char *action = g_strconcat ("win.target-", target->name, NULL);

      if (target->family == get_song (button)->family)
        g_menu_append (menu, target->title, action);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
append_ignored (GMenu *menu, const TactusSong *song)
{
  g_auto (GStrv) names = tactus_ignored_list (song);
  g_autoptr (GMenu) rules = g_menu_new ();
  g_autofree char *title = g_strdup_printf (_ ("_Ignored Rules (%u)"), g_strv_length (names));

  for (guint i = 0; names[i] != NULL && i < MAX_IGNORED_LISTED; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Restore “%s”"), names[i]);

      tactus_menu_append_text (rules, label, "win.restore-rule", g_variant_new_string (names[i]));
    }

  if (*names != NULL)
    g_menu_append_submenu (menu, title, G_MENU_MODEL (rules));
}

static void
create_more_cb (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenuModel) options = tactus_menu_new (GTK_WIDGET (button), "issues_menu");
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; i < g_menu_model_get_n_items (options); i++)
    {
      g_autoptr (GMenuItem) section = g_menu_item_new_from_model (options, i);

      g_menu_append_item (menu, section);
    }

  append_ignored (menu, get_song (button));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
tactus_issue_menus_attach (GtkMenuButton *targets, GtkMenuButton *more)
{
  gtk_menu_button_set_create_popup_func (targets, create_targets_cb, NULL, NULL);
  gtk_menu_button_set_create_popup_func (more, create_more_cb, NULL, NULL);
}

char *
tactus_issue_menus_describe_check (const TactusSong *song, const char *targets)
{
  g_auto (GStrv) names = tactus_ignored_list (song);
  guint n_ignored = g_strv_length (names);

  if (n_ignored == 0)
    return g_strdup_printf (_ ("Checked for %s as you edit"), targets);

  return g_strdup_printf (g_dngettext (NULL, "Checked for %s as you edit, with %u rule ignored",
                                       "Checked for %s as you edit, with %u rules ignored",
                                       n_ignored),
                          targets, n_ignored);
}
