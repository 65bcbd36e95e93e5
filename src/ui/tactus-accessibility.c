/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-accessibility.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/tactus-application.h"

#define USUAL_TEXT_PIXELS 15.0
#define MOST_TEXT_SCALE 2

void
tactus_accessible_set_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
name_by_tooltip (GtkWidget *button)
{
  if (gtk_widget_get_tooltip_text (button) != NULL)
    tactus_accessible_set_name (button, gtk_widget_get_tooltip_text (button));
}

/* GTK 4.18 names an item after a label that it hides, which leaves it without a name. */
static void
name_menu_item (GtkWidget *item)
{
  g_autofree char *text = NULL;

  g_object_get (item, "text", &text, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  tactus_accessible_set_name (item, text);
}

static const char *
get_title (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (ADW_IS_PREFERENCES_ROW (widget))
    return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget));
  if (ADW_IS_PREFERENCES_GROUP (widget))
    return adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (widget));
  if (GTK_IS_STACK (parent))
    return gtk_stack_page_get_title (gtk_stack_get_page (GTK_STACK (parent), widget));

  return GTK_IS_WINDOW (widget) ? gtk_window_get_title (GTK_WINDOW (widget)) : NULL;
}

static void
name_by_heading (GtkWidget *list)
{
  for (GtkWidget *around = list; around != NULL; around = gtk_widget_get_parent (around))
    if (get_title (around) != NULL && *get_title (around) != '\0')
      {
        /* A group may have named its list after an empty title. */
        gtk_accessible_reset_relation (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        tactus_accessible_set_name (list, get_title (around));
        return;
      }
}

/* A row may hold a list that is not shown yet: its choices, or more rows. */
static void
name_lists_within (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LIST_BOX (child) || GTK_IS_LIST_VIEW (child))
      name_by_heading (child);
    else
      name_lists_within (child);
}

/* libadwaita 1.2 gives it neither a name nor a tooltip. */
static gboolean
is_toast_closer (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL
         && g_str_equal (G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)), "AdwToastWidget");
}

static gboolean
mapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (is_toast_closer (widget))
    tactus_accessible_set_name (widget, _ ("Close"));
  else if (GTK_IS_MENU_BUTTON (widget)
           || (GTK_IS_BUTTON (widget) && gtk_button_get_label (GTK_BUTTON (widget)) == NULL))
    {
      g_signal_handlers_disconnect_by_func (widget, name_by_tooltip, NULL);
      g_signal_connect (widget, "notify::tooltip-text", G_CALLBACK (name_by_tooltip), NULL);
      name_by_tooltip (widget);
    }
  else if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    {
      g_signal_handlers_disconnect_by_func (widget, name_menu_item, NULL);
      g_signal_connect (widget, "notify", G_CALLBACK (name_menu_item), NULL);
      name_menu_item (widget);
    }
  else if (GTK_IS_DROP_DOWN (widget))
    {
      name_by_tooltip (widget);
      gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_first_child (widget)),
                                      GTK_ACCESSIBLE_RELATION_LABELLED_BY, widget, NULL, -1);
    }
  else if (GTK_IS_LIST_BOX (widget)
           && gtk_list_box_get_selection_mode (GTK_LIST_BOX (widget)) == GTK_SELECTION_NONE)
    name_by_heading (widget);
  else if (ADW_IS_COMBO_ROW (widget) || ADW_IS_EXPANDER_ROW (widget))
    name_lists_within (widget);

  return TRUE;
}

/* libadwaita would load a style-hc.css by itself, but warns about one since 1.9, and the media
 * query that replaces it needs GTK 4.20. */
static void
follow_contrast (AdwStyleManager *style, GParamSpec *pspec, GtkCssProvider *provider)
{
  if (adw_style_manager_get_high_contrast (style))
    gtk_css_provider_load_from_resource (provider, TACTUS_RESOURCES "/high-contrast.css");
  else
    gtk_css_provider_load_from_data (provider, "", 0);
}

static void
add_contrast_style (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  follow_contrast (style, NULL, provider);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (follow_contrast), provider,
                           0);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void
tactus_accessibility_init (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0,
                              mapped_cb, NULL, NULL);
  add_contrast_style ();
}

gboolean
tactus_prefers_less_motion (void)
{
  gboolean animates;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animates, NULL);

  return !animates;
}

double
tactus_get_text_scale (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return CLAMP (pango_units_to_double (pango_font_description_get_size (font)) / USUAL_TEXT_PIXELS,
                1, MOST_TEXT_SCALE);
}
