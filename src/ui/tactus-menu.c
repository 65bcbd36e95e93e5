/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-menu.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-note-members.h"
#include "ui/tactus-application.h"
#include "ui/window/tactus-window.h"

void
tactus_menu_append_text (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static GMenuModel *
new_kinds_menu (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) more = g_menu_new ();

  for (const char *kind = TACTUS_TAIKO_KINDS; *kind != '\0'; kind++)
    tactus_menu_append_text (g_ascii_isdigit (*kind) ? menu : more,
                             _ (tactus_note_kinds[(guint8) *kind].name), "win.set-kind",
                             g_variant_new_printf ("%c", *kind));

  g_menu_append_submenu (menu, _ ("_More Notes"), G_MENU_MODEL (more));

  return G_MENU_MODEL (menu);
}

static GMenuModel *
new_hold_kinds_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (int kind = 0; kind < TACTUS_N_HOLD_KINDS; kind++)
    {
      g_autofree char *label = tactus_hold_kind_dup_label (kind);

      tactus_menu_append_text (menu, label, "win.set-hold-kind", g_variant_new_printf ("%d", kind));
    }

  return G_MENU_MODEL (menu);
}

static GMenuModel *
dup_menu (const char *id)
{
  static GtkBuilder *menus;

  if (g_str_equal (id, "hold_kinds"))
    return new_hold_kinds_menu ();
  if (g_str_equal (id, "kinds"))
    return new_kinds_menu ();

  /* Not at start-up, when no menu is open. */
  if (menus == NULL)
    menus = gtk_builder_new_from_resource (TACTUS_RESOURCES "/ui/menus.ui");

  return G_MENU_MODEL (g_object_ref (gtk_builder_get_object (menus, id)));
}

/* An item with a "family" is left out for the other one. An item with a "menu" opens the menu of
 * that id. */
static GMenuModel *
tailor_menu (GMenuModel *model, const char *family)
{
  GMenu *menu = g_menu_new ();

  for (int i = 0; i < g_menu_model_get_n_items (model); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (model, i);
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (model, i);
      const char *text;

      while (g_menu_link_iter_next (links))
        {
          g_autoptr (GMenuModel) linked = g_menu_link_iter_get_value (links);
          g_autoptr (GMenuModel) tailored = tailor_menu (linked, family);

          g_menu_item_set_link (item, g_menu_link_iter_get_name (links), tailored);
        }

      if (g_menu_item_get_attribute (item, "menu", "&s", &text))
        {
          g_autoptr (GMenuModel) submenu = dup_menu (text);
          g_autoptr (GMenuModel) tailored = tailor_menu (submenu, family);

          g_menu_item_set_submenu (item, tailored);
        }
      if (!g_menu_item_get_attribute (item, "family", "&s", &text) || g_str_equal (text, family))
        g_menu_append_item (menu, item);
    }

  return G_MENU_MODEL (menu);
}

GMenuModel *
tactus_menu_new (GtkWidget *widget, const char *id)
{
  TactusFamily family = tactus_window_get_family (TACTUS_WINDOW (gtk_widget_get_root (widget)));
  g_autoptr (GMenuModel) menu = dup_menu (id);

  return tailor_menu (menu, family == TACTUS_FAMILY_TAIKO ? "taiko" : "keys");
}

static void
create_popup_cb (GtkMenuButton *button, gpointer id)
{
  g_autoptr (GMenuModel) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  menu = tactus_menu_new (GTK_WIDGET (button), id);
  gtk_menu_button_set_menu_model (button, menu);
}

static void
empty_menus (GtkWidget *widget, GHashTable *models)
{
  if (GTK_IS_POPOVER_MENU (widget)
      && gtk_popover_menu_get_menu_model (GTK_POPOVER_MENU (widget)) != NULL)
    {
      g_hash_table_insert (
          models, widget,
          g_object_ref (gtk_popover_menu_get_menu_model (GTK_POPOVER_MENU (widget))));
      gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (widget), NULL);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    empty_menus (child, models);
}

GHashTable *
tactus_menus_empty (GtkWidget *window)
{
  GHashTable *models = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);

  empty_menus (window, models);

  return models;
}

void
tactus_menus_refill (GHashTable *models)
{
  GHashTableIter iter;
  gpointer popover, model;

  g_hash_table_iter_init (&iter, models);
  while (g_hash_table_iter_next (&iter, &popover, &model))
    gtk_popover_menu_set_menu_model (popover, model);
}

void
tactus_menu_button_set_menu (GtkMenuButton *button, const char *id)
{
  gtk_menu_button_set_create_popup_func (button, create_popup_cb, g_strdup (id), g_free);
}
