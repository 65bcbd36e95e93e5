/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-lane-keys-dialog.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-shown-lanes.h"
#include "play/tactus-game.h"
#include "play/tactus-lane-keys.h"
#include "ui/tactus-settings.h"
#include "ui/window/tactus-lane-keyboard.h"

#define SETTING "lane-keys"

static int
get_lane (gpointer button)
{
  return GPOINTER_TO_INT (g_object_get_data (button, "lane"));
}

static void
show_key (GtkToggleButton *button)
{
  g_autofree char *label =
      tactus_lane_keyboard_dup_label (tactus_lane_keyboard_get_lane_key (get_lane (button)));

  gtk_button_set_label (GTK_BUTTON (button), gtk_toggle_button_get_active (button) ? "…" : label);
}

static void
stop_listening (GtkToggleButton *button)
{
  gtk_toggle_button_set_active (button, FALSE);
}

static gboolean
key_pressed_cb (GtkEventController *controller,
                guint key,
                guint code,
                GdkModifierType modifiers,
                GtkToggleButton *button)
{
  g_autoptr (GVariant) changes = g_settings_get_value (tactus_settings_get (), SETTING);
  const char *name = gdk_keyval_name (gdk_keyval_to_lower (key));

  if (!gtk_toggle_button_get_active (button) || name == NULL
      || (modifiers & gtk_accelerator_get_default_mod_mask ())
      || (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller))
          && key != GDK_KEY_Shift_L && key != GDK_KEY_Shift_R))
    return GDK_EVENT_PROPAGATE;

  if (key != GDK_KEY_Escape)
    g_settings_set_value (tactus_settings_get (), SETTING,
                          tactus_lane_keys_change (changes, get_lane (button), name));
  stop_listening (button);

  return GDK_EVENT_STOP;
}

static GtkWidget *
new_key_button (int x)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "width-request", 48, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set_data (G_OBJECT (button), "lane", GINT_TO_POINTER (x));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), button);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (stop_listening), button);
  g_signal_connect (button, "toggled", G_CALLBACK (show_key), NULL);
  g_signal_connect_object (tactus_settings_get (), "changed::" SETTING, G_CALLBACK (show_key),
                           button, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (button, keys);
  gtk_widget_add_controller (button, focus);
  show_key (GTK_TOGGLE_BUTTON (button));

  return button;
}

static GtkGrid *
new_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, "halign",
                       GTK_ALIGN_CENTER, NULL);
}

static void
attach_key (GtkGrid *grid, const char *name, int x, int column, int row)
{
  GtkWidget *label = gtk_label_new (name);
  GtkWidget *button = new_key_button (x);

  gtk_widget_add_css_class (label, "dim-label");
  gtk_widget_set_margin_top (label, 6);
  gtk_label_set_mnemonic_widget (GTK_LABEL (label), button);
  gtk_grid_attach (grid, label, column, row * 2, 1, 1);
  gtk_grid_attach (grid, button, column, row * 2 + 1, 1, 1);
}

static GtkWidget *
new_drum (void)
{
  const char *names[TACTUS_N_DRUM_INPUTS] = { _ ("Left Ka"), _ ("Left Don"), _ ("Right Don"),
                                              _ ("Right Ka") };
  GtkGrid *grid = new_grid ();

  gtk_grid_set_column_homogeneous (grid, TRUE);
  for (int i = 0; i < TACTUS_N_DRUM_INPUTS; i++)
    attach_key (grid, names[i], TACTUS_DRUM_KEY (i), i, 0);

  return GTK_WIDGET (grid);
}

/* A row for each player's half of the cabinet. */
static GtkWidget *
new_cabinet (void)
{
  g_autoptr (GArray) lanes = tactus_mode_list_lanes (tactus_mode_find ("ez2-andromeda"));
  GtkGrid *grid = new_grid ();
  int half = (int) lanes->len / 2;

  for (int i = 0; i < (int) lanes->len; i++)
    {
      g_autofree char *name = tactus_shown_lanes_dup_name (lanes, i);

      attach_key (grid, name, g_array_index (lanes, TactusLane, i).x, i % half, i / half);
    }

  return GTK_WIDGET (grid);
}

static void
append_section (GtkWidget *box, const char *title, GtkWidget *grid)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "margin-top", 6, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), grid);
}

static void
reset_cb (void)
{
  g_settings_reset (tactus_settings_get (), SETTING);
}

void
tactus_lane_keys_dialog_show (GtkWindow *parent, TactusFamily family)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 12, "margin-start", 18, "margin-end", 18, "margin-top", 18,
                                 "margin-bottom", 18, NULL);
  GtkWidget *header = gtk_header_bar_new ();
  GtkWidget *reset = gtk_button_new_with_mnemonic (_ ("_Reset"));
  GtkWindow *dialog = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Lane Keys"), "transient-for",
                                    parent, "modal", TRUE, "destroy-with-parent", TRUE, "resizable",
                                    FALSE, "titlebar", header, "child", box, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkWidget *drum = new_drum ();
  GtkWidget *cabinet = new_cabinet ();

  gtk_box_append (GTK_BOX (box),
                  gtk_label_new (_ ("Click a lane, then press the key that should play it.")));
  append_section (box, _ ("Taiko"), drum);
  append_section (box, "EZ2", cabinet);
  gtk_header_bar_pack_start (GTK_HEADER_BAR (header), reset);
  g_signal_connect (reset, "clicked", G_CALLBACK (reset_cb), NULL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), shortcuts);
  gtk_window_set_focus (
      dialog,
      gtk_grid_get_child_at (GTK_GRID (family == TACTUS_FAMILY_TAIKO ? drum : cabinet), 0, 1));
  gtk_window_present (dialog);
}
