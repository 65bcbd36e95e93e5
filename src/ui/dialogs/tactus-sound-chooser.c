/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-sound-chooser.h"

#include <glib/gi18n.h>

#include "ui/panels/tactus-panel.h"
#include "ui/tactus-accessibility.h"
#include "ui/window/tactus-song-view.h"

/* Each item is the sound's number, two spaces and its name. */
static GListModel *
list_sounds (const TactusChart *chart, GtkWidget *search)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkStringFilter *filter =
      gtk_string_filter_new (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));

  for (guint i = 0; i < chart->sounds->len; i++)
    {
      const char *name = tactus_chart_get_sound_name (chart, i);

      gtk_string_list_take (
          names, g_strdup_printf ("%u  %s", i + 1, *name != '\0' ? name : _ ("Silence")));
    }

  g_object_bind_property (search, "text", filter, "search", G_BINDING_DEFAULT);

  return G_LIST_MODEL (gtk_filter_list_model_new (G_LIST_MODEL (names), GTK_FILTER (filter)));
}

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, NULL));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
chosen_cb (GtkListView *list, guint position)
{
  GtkWidget *button = gtk_widget_get_ancestor (GTK_WIDGET (list), GTK_TYPE_MENU_BUTTON);
  g_autoptr (GtkStringObject) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (list)), position);
  g_autofree char *text = NULL;

  if (item == NULL)
    return;

  text = g_strdup_printf ("#%u",
                          (guint) g_ascii_strtoull (gtk_string_object_get_string (item), NULL, 10));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
  tactus_workspace_run (
      tactus_panel_get_workspace (gtk_widget_get_ancestor (button, TACTUS_TYPE_PANEL)),
      g_object_get_data (G_OBJECT (button), "command"), text);
}

static void
choose_first_cb (GtkListView *list)
{
  chosen_cb (list, 0);
}

static void
create_popup_cb (GtkMenuButton *button, gpointer user_data)
{
  const TactusEditorState *state =
      tactus_panel_get_state (gtk_widget_get_ancestor (GTK_WIDGET (button), TACTUS_TYPE_PANEL));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *search =
      g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search Sounds"), NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  GtkWidget *list;

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (list_sounds (state->map->chart, search))),
      factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_widget_add_css_class (list, "navigation-sidebar");
  tactus_accessible_set_name (list, _ ("Sounds"));
  tactus_accessible_set_name (search, _ ("Search Sounds"));

  gtk_box_append (GTK_BOX (box), search);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                               "hscrollbar-policy", GTK_POLICY_NEVER,
                                               "width-request", 260, "height-request", 230, NULL));

  g_signal_connect (list, "activate", G_CALLBACK (chosen_cb), NULL);
  g_signal_connect_swapped (search, "activate", G_CALLBACK (choose_first_cb), list);
  g_signal_connect_swapped (search, "stop-search", G_CALLBACK (gtk_popover_popdown), popover);
  g_signal_connect (popover, "closed", G_CALLBACK (tactus_song_view_return_focus), NULL);
  gtk_menu_button_set_popover (button, popover);
}

void
tactus_sound_chooser_attach (GtkMenuButton *button, const char *command)
{
  g_object_set_data_full (G_OBJECT (button), "command", g_strdup (command), g_free);
  gtk_menu_button_set_create_popup_func (button, create_popup_cb, NULL, NULL);
}
