/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-tooltips.h"

#include <glib/gi18n.h>

#include "ui/tactus-shortcuts.h"
#include "ui/window/tactus-window.h"

static char *
dup_key_label (TactusWindow *window, GtkActionable *button)
{
  g_autoptr (GArray) shortcuts = tactus_shortcuts_list (tactus_window_get_family (window));
  const char *name = gtk_actionable_get_action_name (button);
  GVariant *target = gtk_actionable_get_action_target_value (button);
  g_autofree char *action = g_str_equal (name, "win.ask")
                                ? g_strconcat ("win.", g_variant_get_string (target, NULL), NULL)
                                : g_action_print_detailed_name (name, target);
  const TactusShortcut *shortcut = tactus_shortcuts_find (shortcuts, action);

  return shortcut != NULL && shortcut->keys != NULL ? tactus_shortcuts_dup_label (shortcut->keys)
                                                    : NULL;
}

static gboolean
query_tooltip_cb (GtkWidget *button, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *label = NULL;
  g_autofree char *text = NULL;

  if (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)) != NULL)
    label = dup_key_label (TACTUS_WINDOW (gtk_widget_get_root (button)), GTK_ACTIONABLE (button));
  if (label == NULL || gtk_widget_get_tooltip_text (button) == NULL)
    return FALSE;

  text = g_strdup_printf (_ ("%s (%s)"), gtk_widget_get_tooltip_text (button), label);
  gtk_tooltip_set_text (tooltip, text);

  return TRUE;
}

void
tactus_tooltips_name_keys (GtkWidget *widget)
{
  if (GTK_IS_ACTIONABLE (widget) && gtk_widget_get_has_tooltip (widget))
    {
      g_signal_handlers_disconnect_by_func (widget, query_tooltip_cb, NULL);
      g_signal_connect (widget, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    tactus_tooltips_name_keys (child);
}
