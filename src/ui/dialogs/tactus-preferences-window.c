/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-preferences-window.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-lane-keys-dialog.h"
#include "ui/dialogs/tactus-latency-dialog.h"
#include "ui/dialogs/tactus-shortcuts-window.h"
#include "ui/export/tactus-export-memory.h"
#include "ui/export/tactus-simulator-dialog.h"
#include "ui/panels/tactus-listening-panel.h"
#include "ui/tactus-application.h"
#include "ui/tactus-idle.h"
#include "ui/tactus-settings.h"

struct _TactusPreferencesWindow
{
  AdwPreferencesWindow parent_instance;

  AdwComboRow *style;
  AdwComboRow *snap;
  GtkSwitch *sound_names;
  GtkSpinButton *player_speed;
  GtkScale *music;
  GtkScale *hits;
  GtkScale *metronome;
  GtkSwitch *scrub;
  GtkSpinButton *latency;
  AdwActionRow *taiko_simulator;
  AdwActionRow *keys_simulator;
  AdwPreferencesGroup *targets;

  GtkCheckButton *checks[TACTUS_N_TARGETS];
};

G_DEFINE_FINAL_TYPE (TactusPreferencesWindow,
                     tactus_preferences_window,
                     ADW_TYPE_PREFERENCES_WINDOW)

/* In the schema's order. */
static GStrv
list_choices (const char *name)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) key = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) choices = NULL;

  g_object_get (tactus_settings_get (), "settings-schema", &schema, NULL);
  key = g_settings_schema_get_key (schema, name);
  range = g_settings_schema_key_get_range (key);
  g_variant_get (range, "(sv)", NULL, &choices);

  return g_variant_dup_strv (choices, NULL);
}

static gboolean
choice_to_index (GValue *index, GVariant *choice, gpointer user_data)
{
  const GStrv choices = user_data;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], g_variant_get_string (choice, NULL)))
      g_value_set_uint (index, i);

  return TRUE;
}

static GVariant *
index_to_choice (const GValue *index, const GVariantType *type, gpointer choices)
{
  return g_value_get_uint (index) < g_strv_length (choices)
             ? g_variant_new_string (((GStrv) choices)[g_value_get_uint (index)])
             : NULL;
}

/* A row without titles for the choices shows them as they are. */
static void
bind_choice (AdwComboRow *row, const char *key)
{
  GStrv choices = list_choices (key);

  if (adw_combo_row_get_model (row) == NULL)
    {
      g_autoptr (GtkStringList) titles = gtk_string_list_new ((const char *const *) choices);

      adw_combo_row_set_model (row, G_LIST_MODEL (titles));
    }

  g_settings_bind_with_mapping (tactus_settings_get (), key, row, "selected",
                                G_SETTINGS_BIND_DEFAULT, choice_to_index, index_to_choice, choices,
                                (GDestroyNotify) g_strfreev);
}

static void
bind_value (gpointer widget, const char *property, const char *key)
{
  g_settings_bind (tactus_settings_get (), key, widget, property, G_SETTINGS_BIND_DEFAULT);
}

static void
show_simulator (AdwActionRow *row, TactusFamily family)
{
  g_autoptr (TactusSimulator) simulator = tactus_simulator_recall (family);
  g_autofree char *markup =
      simulator != NULL
          ? g_markup_printf_escaped ("%s %s", simulator->program, simulator->arguments)
          : g_markup_escape_text (_ ("No program chosen"), -1);

  adw_action_row_set_subtitle (row, markup);
}

static void
show_simulators (TactusPreferencesWindow *self)
{
  show_simulator (self->taiko_simulator, TACTUS_FAMILY_TAIKO);
  show_simulator (self->keys_simulator, TACTUS_FAMILY_KEYS);
}

static void
show_targets (TactusPreferencesWindow *self)
{
  TactusTargets targets = tactus_settings_get_targets ();

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    gtk_check_button_set_active (self->checks[i], (targets & tactus_targets[i].bit) != 0);
}

static void
target_toggled_cb (GtkCheckButton *check, gpointer target)
{
  GtkRoot *self = gtk_widget_get_root (GTK_WIDGET (check));
  g_autoptr (GError) error = NULL;
  g_autofree char *markup = NULL;

  if (tactus_settings_choose_target (target, gtk_check_button_get_active (check), &error))
    return;

  gtk_check_button_set_active (check, TRUE);
  markup = g_markup_escape_text (error->message, -1);
  adw_preferences_window_add_toast (ADW_PREFERENCES_WINDOW (self), adw_toast_new (markup));
}

static GtkCheckButton *
add_target (TactusPreferencesWindow *self, const TactusTarget *target)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", target->title, "activatable-widget", check, NULL);
  GtkWidget *family = gtk_label_new (target->family == TACTUS_FAMILY_TAIKO ? _ ("Taiko") : "EZ2");

  gtk_widget_add_css_class (family, "dim-label");
  adw_action_row_add_prefix (row, check);
  adw_action_row_add_suffix (row, family);
  adw_preferences_group_add (self->targets, GTK_WIDGET (row));
  g_signal_connect (check, "toggled", G_CALLBACK (target_toggled_cb), (gpointer) target);

  return GTK_CHECK_BUTTON (check);
}

static TactusFamily
parse_family (GVariant *name)
{
  return g_str_equal (g_variant_get_string (name, NULL), "keys") ? TACTUS_FAMILY_KEYS
                                                                 : TACTUS_FAMILY_TAIKO;
}

static void
measure_cb (GtkWidget *self, const char *action, GVariant *parameter)
{
  tactus_latency_dialog_show (GTK_WINDOW (self));
}

static void
simulator_cb (GtkWidget *self, const char *action, GVariant *family)
{
  tactus_simulator_dialog_show (GTK_WINDOW (self), parse_family (family), FALSE);
}

static void
shortcuts_cb (GtkWidget *self, const char *action, GVariant *family)
{
  tactus_shortcuts_window_show (GTK_WINDOW (self), parse_family (family));
}

static void
lane_keys_cb (GtkWidget *self, const char *action, GVariant *parameter)
{
  tactus_lane_keys_dialog_show (GTK_WINDOW (self), TACTUS_FAMILY_TAIKO);
}

static void
tactus_preferences_window_class_init (TactusPreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "preferences.measure", NULL, measure_cb);
  gtk_widget_class_install_action (widget_class, "preferences.simulator", "s", simulator_cb);
  gtk_widget_class_install_action (widget_class, "preferences.shortcuts", "s", shortcuts_cb);
  gtk_widget_class_install_action (widget_class, "preferences.lane-keys", NULL, lane_keys_cb);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-preferences-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, style);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, snap);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, sound_names);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, player_speed);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, music);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, hits);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, metronome);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, scrub);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, latency);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, taiko_simulator);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, keys_simulator);
  gtk_widget_class_bind_template_child (widget_class, TactusPreferencesWindow, targets);
}

static void
tactus_preferences_window_init (TactusPreferencesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  bind_choice (self->style, "color-scheme");
  bind_choice (self->snap, "snap");
  bind_value (self->sound_names, "active", "show-sound-names");
  bind_value (self->player_speed, "value", "player-speed");
  bind_value (self->scrub, "active", "scrub");
  bind_value (self->latency, "value", "output-latency");
  tactus_listening_panel_bind_volumes (self->music, self->hits, self->metronome);

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    self->checks[i] = add_target (self, &tactus_targets[i]);

  g_signal_connect_object (tactus_settings_get (), "changed::targets", G_CALLBACK (show_targets),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tactus_settings_get (), "changed::simulators",
                           G_CALLBACK (show_simulators), self, G_CONNECT_SWAPPED);
  show_targets (self);
  show_simulators (self);
}

static gboolean
present_cb (GtkWindow *window)
{
  gtk_window_present (window);

  return G_SOURCE_REMOVE;
}

/* Building it and laying it out take a few frames each, so the main loop gets a turn between. */
void
tactus_preferences_window_show (GtkWindow *parent)
{
  tactus_idle_add_for (g_object_new (TACTUS_TYPE_PREFERENCES_WINDOW, "transient-for", parent, NULL),
                       G_PRIORITY_DEFAULT_IDLE, G_CALLBACK (present_cb));
}
