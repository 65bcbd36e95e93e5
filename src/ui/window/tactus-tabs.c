/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-tabs.h"

#include <glib/gi18n.h>

#include "ui/tactus-application.h"

struct _TactusTabs
{
  AdwBin parent_instance;

  GtkWidget *switcher;
  GtkStack *stack;
  const TactusTab *tabs;
  TactusFamily family;
};

G_DEFINE_FINAL_TYPE (TactusTabs, tactus_tabs, ADW_TYPE_BIN)

static void
page_shown_cb (TactusTabs *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->stack);

  if (name != NULL)
    tactus_tabs_get_panel (self, name);
}

/* The keyboard arrives on the tab that is showing. */
static gboolean
tactus_tabs_grab_focus (GtkWidget *widget)
{
  GtkWidget *tab = gtk_widget_get_first_child (TACTUS_TABS (widget)->switcher);

  while (tab != NULL && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (tab)))
    tab = gtk_widget_get_next_sibling (tab);

  return tab != NULL && gtk_widget_grab_focus (tab);
}

static void
tactus_tabs_class_init (TactusTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tactus_tabs_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, TACTUS_RESOURCES "/ui/tactus-tabs.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusTabs, switcher);
  gtk_widget_class_bind_template_child (widget_class, TactusTabs, stack);
  gtk_widget_class_bind_template_callback (widget_class, page_shown_cb);
}

static void
tactus_tabs_init (TactusTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tactus_tabs_fill (TactusTabs *self, const TactusTab *tabs, TactusFamily family, const char *first)
{
  self->tabs = tabs;
  self->family = family;

  /* Only the page that ends up in front is built. */
  g_object_freeze_notify (G_OBJECT (self->stack));
  for (const TactusTab *tab = tabs; tab->name != NULL; tab++)
    if (tab->families & (1U << family))
      {
        gtk_stack_add_titled (self->stack, adw_bin_new (), tab->name, _ (tab->title));
        if (tab->suits == NULL && g_str_equal (tab->name, first))
          gtk_stack_set_visible_child_name (self->stack, first);
      }
  g_object_thaw_notify (G_OBJECT (self->stack));

  /* The timeline keeps the keyboard when a tab is clicked. */
  for (GtkWidget *button = gtk_widget_get_first_child (self->switcher); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_focus_on_click (button, FALSE);
}

void
tactus_tabs_follow_chart (TactusTabs *self, const TactusEditorState *state)
{
  for (const TactusTab *tab = self->tabs; tab != NULL && tab->name != NULL; tab++)
    if (tab->suits != NULL && (tab->families & (1U << state->song->family)))
      {
        GtkWidget *page = gtk_stack_get_child_by_name (self->stack, tab->name);

        gtk_stack_page_set_visible (gtk_stack_get_page (self->stack, page), tab->suits (state));
        gtk_widget_set_visible (page, tab->suits (state));
      }
}

GtkWidget *
tactus_tabs_get_panel (TactusTabs *self, const char *name)
{
  AdwBin *page = ADW_BIN (gtk_stack_get_child_by_name (self->stack, name));
  const TactusTab *tab = self->tabs;

  if (page == NULL)
    return NULL;

  while (!g_str_equal (tab->name, name) || !(tab->families & (1U << self->family)))
    tab++;

  if (adw_bin_get_child (page) == NULL)
    adw_bin_set_child (page, g_object_new (tab->get_type (), NULL));

  return adw_bin_get_child (page);
}

GtkWidget *
tactus_tabs_show (TactusTabs *self, const char *name)
{
  GtkWidget *panel = tactus_tabs_get_panel (self, name);

  if (panel != NULL)
    {
      gtk_stack_set_visible_child_name (self->stack, name);
      gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
    }

  return panel;
}

gboolean
tactus_tabs_is_showing (TactusTabs *self, const char *name)
{
  return gtk_widget_get_visible (GTK_WIDGET (self))
         && g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), name) == 0;
}

const char *
tactus_tabs_get_chosen (TactusTabs *self)
{
  return gtk_stack_get_visible_child_name (self->stack);
}
