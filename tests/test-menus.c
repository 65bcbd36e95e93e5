/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "ui/tactus-application.h"

static void check_menu (GMenuModel *menu, const char *family);

/* @taken has the mnemonics of the sections before. */
static void
check_items (GMenuModel *menu, const char *family, GString *taken)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (menu, i);
      g_autoptr (GMenuModel) section = g_menu_item_get_link (item, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_item_get_link (item, G_MENU_LINK_SUBMENU);
      const char *text, *mark;

      if (g_menu_item_get_attribute (item, "family", "&s", &text) && !g_str_equal (text, family))
        continue;

      if (section != NULL)
        check_items (section, family, taken);
      if (submenu != NULL)
        check_menu (submenu, family);

      if (!g_menu_item_get_attribute (item, "label", "&s", &text)
          || (mark = strchr (text, '_')) == NULL)
        continue;

      if (strchr (taken->str, g_ascii_tolower (mark[1])) != NULL)
        g_test_fail_printf ("%s shares its mnemonic in a %s chart", text, family);
      g_string_append_c (taken, g_ascii_tolower (mark[1]));
    }
}

static void
check_menu (GMenuModel *menu, const char *family)
{
  g_autoptr (GString) taken = g_string_new (NULL);

  check_items (menu, family, taken);
}

static void
test_mnemonics_differ (gconstpointer family)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TACTUS_RESOURCES "/ui/menus.ui");
  g_autoptr (GSList) menus = gtk_builder_get_objects (builder);

  g_assert_nonnull (menus);
  for (const GSList *menu = menus; menu != NULL; menu = menu->next)
    check_menu (menu->data, family);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/menus/taiko-mnemonics-differ", "taiko", test_mnemonics_differ);
  g_test_add_data_func ("/menus/keys-mnemonics-differ", "keys", test_mnemonics_differ);

  return g_test_run ();
}
