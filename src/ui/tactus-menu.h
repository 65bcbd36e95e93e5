/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Adds an item whose label is a user's text, where "_" marks no mnemonic. */
void tactus_menu_append_text (GMenu *menu, const char *text, const char *action, GVariant *target);

/* A menu of data/ui/menus.ui, or "kinds" for the kinds of note, as the widget's window needs it. */
GMenuModel *tactus_menu_new (GtkWidget *widget, const char *id);

/* Shows such a menu. Building one is slow, so that waits for the first click. */
void tactus_menu_button_set_menu (GtkMenuButton *button, const char *id);

/* GTK 4.8 frees an object twice when the key of a menu item changes, so a window's menus are
 * emptied meanwhile. */
GHashTable *tactus_menus_empty (GtkWidget *window);
void tactus_menus_refill (GHashTable *models);
