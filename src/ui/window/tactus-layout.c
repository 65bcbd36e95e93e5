/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-layout.h"

#include "ui/tactus-settings.h"

/* A GtkPaned is told the size of its start child, so the pane's own can be set only once the two
 * have been laid out. */
typedef struct
{
  GSettings *layout;
  char *key;
  gboolean is_restored;
  int handle; /* the length between the children */
  int size;
  int restored_size;
} Sizing;

static TactusFamily
get_family (gpointer widget)
{
  return tactus_window_get_family (TACTUS_WINDOW (gtk_widget_get_root (widget)));
}

/* Borrowed. */
static GSettings *
get_layout (gpointer widget)
{
  static GSettings *layouts[2];
  TactusFamily family = get_family (widget);

  if (layouts[family] == NULL)
    layouts[family] = g_settings_get_child (
        tactus_settings_get (), family == TACTUS_FAMILY_TAIKO ? "taiko-layout" : "ez2-layout");

  return layouts[family];
}

static void
save_state_cb (GSettings *layout, const char *action, GVariant *state)
{
  g_settings_set_value (layout, action, state);
}

void
tactus_layout_keep_bands (TactusWindow *window)
{
  static const char *const actions[] = { "show-preview", "wave-view", "show-onsets" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GVariant) state = g_settings_get_user_value (get_layout (window), actions[i]);
      g_autofree char *signal = g_strconcat ("action-state-changed::", actions[i], NULL);

      if (state != NULL)
        g_action_group_change_action_state (G_ACTION_GROUP (window), actions[i], state);
      g_signal_connect_swapped (window, signal, G_CALLBACK (save_state_cb), get_layout (window));
    }
}

static int
get_length (GtkWidget *widget, GtkPaned *paned)
{
  return gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)) == GTK_ORIENTATION_HORIZONTAL
             ? gtk_widget_get_allocated_width (widget)
             : gtk_widget_get_allocated_height (widget);
}

/* The chart keeps half of the room, however large the last screen was. */
static gboolean
restore_size_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  Sizing *self = user_data;
  GtkPaned *paned = GTK_PANED (widget);
  int length = get_length (widget, paned);
  int size = get_length (gtk_paned_get_end_child (paned), paned);
  int wanted = MIN (g_settings_get_int (self->layout, self->key), length / 2);

  if (self->is_restored || size == 0)
    return G_SOURCE_REMOVE;

  self->handle = length - gtk_paned_get_position (paned) - size;
  self->size = size;
  self->is_restored = TRUE;
  if (wanted > size)
    gtk_paned_set_position (paned, length - self->handle - wanted);
  self->restored_size = self->size;

  return G_SOURCE_REMOVE;
}

static void
moved_cb (GtkPaned *paned, GParamSpec *pspec, Sizing *self)
{
  int position = gtk_paned_get_position (paned);
  int size = get_length (GTK_WIDGET (paned), paned) - self->handle - position;
  gboolean is_chosen, is_squeezed;
  int least;

  g_object_get (paned, "position-set", &is_chosen, "min-position", &least, NULL);
  is_squeezed = position <= least && size < self->size;

  if (!self->is_restored)
    gtk_widget_add_tick_callback (GTK_WIDGET (paned), restore_size_cb, self, NULL);
  else if (is_chosen && !is_squeezed)
    self->size = size;
}

/* A size that a small screen has cut down is not the user's choice. */
static void
save_size_cb (Sizing *self)
{
  if (self->size > 0 && self->size != self->restored_size)
    g_settings_set_int (self->layout, self->key, self->size);
}

static void
sizing_free (gpointer data)
{
  g_free (((Sizing *) data)->key);
  g_free (data);
}

static void
keep_size (GtkWidget *paned, const char *name)
{
  Sizing *self = g_new0 (Sizing, 1);
  gboolean is_beside =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)) == GTK_ORIENTATION_HORIZONTAL;

  self->layout = get_layout (paned);
  self->key = g_strconcat (name, is_beside ? "-width" : "-height", NULL);
  g_object_set_data_full (G_OBJECT (paned), "sizing", self, sizing_free);
  g_signal_connect (paned, "notify::position", G_CALLBACK (moved_cb), self);
  g_signal_connect_swapped (paned, "unmap", G_CALLBACK (save_size_cb), self);
}

static void
save_shown_cb (GtkWidget *pane, GParamSpec *pspec, gpointer key)
{
  g_settings_set_boolean (get_layout (pane), key, gtk_widget_get_visible (pane));
}

void
tactus_layout_keep_pane (TactusTabs *pane, const char *name, gboolean has_room)
{
  g_autofree char *key = g_strconcat ("show-", name, NULL);
  g_autoptr (GVariant) choice = g_settings_get_user_value (get_layout (pane), key);

  if (choice == NULL)
    choice = g_settings_get_user_value (tactus_settings_get (), key);

  gtk_widget_set_visible (GTK_WIDGET (pane),
                          choice != NULL ? g_variant_get_boolean (choice) : has_room);
  g_signal_connect (pane, "notify::visible", G_CALLBACK (save_shown_cb),
                    (gpointer) g_intern_string (key));
  keep_size (gtk_widget_get_parent (GTK_WIDGET (pane)), name);
}

static void
save_tab_cb (TactusTabs *pane, gpointer layout)
{
  g_settings_set_string (layout, g_object_get_data (G_OBJECT (pane), "tab-key"),
                         tactus_tabs_get_chosen (pane));
}

void
tactus_layout_keep_tab (TactusTabs *pane, const char *name, const TactusTab *tabs)
{
  char *key = g_strconcat (name, "-tab", NULL);
  g_autofree char *tab = g_settings_get_string (get_layout (pane), key);

  tactus_tabs_fill (pane, tabs, get_family (pane), tab);
  g_object_set_data_full (G_OBJECT (pane), "tab-key", key, g_free);
  g_signal_connect (pane, "unmap", G_CALLBACK (save_tab_cb), get_layout (pane));
}
