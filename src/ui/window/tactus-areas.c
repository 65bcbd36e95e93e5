/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-areas.h"

#include "ui/tactus-keymap.h"
#include "ui/tactus-shortcuts.h"
#include "ui/window/tactus-tabs.h"
#include "ui/window/tactus-window.h"

static guint
find_focused (const GPtrArray *areas)
{
  guint index = areas->len - 1;

  while (index > 0
         && !(gtk_widget_get_state_flags (areas->pdata[index]) & GTK_STATE_FLAG_FOCUS_WITHIN))
    index--;

  return index;
}

static gboolean
enter (GtkWidget *area)
{
  return TACTUS_IS_TABS (area) ? gtk_widget_grab_focus (area)
                               : gtk_widget_child_focus (area, GTK_DIR_TAB_FORWARD);
}

/* The key goes on to whatever else it means. */
static gboolean
escape_cb (GtkWidget *view, GVariant *arguments, gpointer first_area)
{
  gtk_widget_grab_focus (first_area);

  return GDK_EVENT_PROPAGATE;
}

static void
step_cb (GAction *action, GVariant *parameter, const GPtrArray *areas)
{
  guint step = g_str_equal (g_action_get_name (action), "next-area") ? 1 : areas->len - 1;
  guint focused = find_focused (areas);

  for (guint i = 1; i < areas->len; i++)
    {
      GtkWidget *area = areas->pdata[(focused + i * step) % areas->len];

      if (gtk_widget_get_mapped (area) && enter (area))
        {
          gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (area)), TRUE);
          return;
        }
    }
}

static void
bind_keys (GtkShortcutController *keys)
{
  GtkWidget *view = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (keys));

  tactus_shortcuts_bind_some (keys,
                              tactus_window_get_family (TACTUS_WINDOW (gtk_widget_get_root (view))),
                              (const char *[]){ "win.next-area", "win.previous-area", NULL });
}

void
tactus_areas_attach (GtkWidget *view, GtkWidget *const *areas)
{
  static const char *const names[] = { "next-area", "previous-area" };
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkEventController *escape = gtk_shortcut_controller_new ();
  g_autoptr (GPtrArray) list = g_ptr_array_new ();

  while (*areas != NULL)
    g_ptr_array_add (list, *areas++);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (names[i], NULL);

      g_object_set_data_full (G_OBJECT (action), "areas", g_ptr_array_ref (list),
                              (GDestroyNotify) g_ptr_array_unref);
      g_signal_connect (action, "activate", G_CALLBACK (step_cb), list);
      g_action_map_add_action (G_ACTION_MAP (gtk_widget_get_root (view)), G_ACTION (action));
    }

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (escape),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (escape_cb, list->pdata[0], NULL)));
  gtk_widget_add_controller (view, escape);

  /* GtkPaned would take F6 otherwise. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (view, keys);
  bind_keys (GTK_SHORTCUT_CONTROLLER (keys));
  tactus_keymap_watch (G_CALLBACK (bind_keys), keys);
}
