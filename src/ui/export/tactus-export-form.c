/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/export/tactus-export-form.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-number.h"
#include "ui/tactus-spin-button.h"
#include "ui/tactus-widgets.h"

#define OPTION_KEY "tactus-option"

struct _TactusExportForm
{
  AdwBin parent_instance;

  GtkListBox *list;
  AdwExpanderRow *charts;
  GPtrArray *checks; /* GtkCheckButton, one for each chart */
  TactusExportChoices *choices;
};

G_DEFINE_FINAL_TYPE (TactusExportForm, tactus_export_form, ADW_TYPE_BIN)

static guint changed_signal;

static GtkWidget *
new_row (const char *title, GtkWidget *control)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable-widget", control, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);

  return row;
}

/* The last chart that is chosen cannot be left out. */
static void
read_charts (TactusExportForm *self)
{
  GArray *charts = self->choices->charts;
  g_autofree char *summary = NULL;

  g_array_set_size (charts, 0);
  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (self->checks->pdata[i]))
      g_array_append_val (charts, i);

  for (guint i = 0; i < self->checks->len; i++)
    gtk_widget_set_sensitive (self->checks->pdata[i],
                              charts->len > 1
                                  || !gtk_check_button_get_active (self->checks->pdata[i]));

  summary = charts->len == 1
                ? tactus_song_describe_chart (self->choices->song, g_array_index (charts, guint, 0))
                : g_strdup_printf (_ ("%u of %u"), charts->len, self->checks->len);
  adw_expander_row_set_subtitle (self->charts, summary);
}

static void
chart_toggled_cb (TactusExportForm *self)
{
  read_charts (self);
  g_signal_emit (self, changed_signal, 0);
}

static AdwPreferencesRow *
get_chart_row (TactusExportForm *self, guint chart)
{
  return ADW_PREFERENCES_ROW (
      gtk_widget_get_ancestor (self->checks->pdata[chart], ADW_TYPE_ACTION_ROW));
}

/* Once charts have come or gone the indices mean others, so all are chosen again. */
static void
rebuild_charts (TactusExportForm *self)
{
  for (guint i = 0; i < self->checks->len; i++)
    adw_expander_row_remove (self->charts, GTK_WIDGET (get_chart_row (self, i)));
  g_ptr_array_set_size (self->checks, 0);

  for (guint i = 0; i < self->choices->song->charts->len; i++)
    {
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, NULL);

      g_ptr_array_add (self->checks, check);
      adw_expander_row_add_row (self->charts, new_row ("", check));
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (chart_toggled_cb), self);
    }
}

void
tactus_export_form_follow_song (TactusExportForm *self)
{
  if (self->checks->len != self->choices->song->charts->len)
    rebuild_charts (self);

  for (guint i = 0; i < self->checks->len; i++)
    {
      g_autofree char *title = tactus_song_describe_chart (self->choices->song, i);

      adw_preferences_row_set_title (get_chart_row (self, i), title);
    }

  read_charts (self);
}

static void
packing_toggled_cb (TactusExportForm *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  tactus_export_choices_repack (
      self->choices, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), OPTION_KEY)));
  g_signal_emit (self, changed_signal, 0);
}

static void
add_packing_row (TactusExportForm *self)
{
  const TactusExporter *exporter = self->choices->exporter;
  GtkWidget *box, *row;

  if ((exporter->packings & ~self->choices->packing) == 0)
    return;

  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (box, "linked");
  for (guint bit = TACTUS_PACK_FILE; bit <= TACTUS_PACK_ZIP; bit <<= 1)
    if (exporter->packings & bit)
      {
        GtkWidget *button = g_object_new (
            GTK_TYPE_TOGGLE_BUTTON, "label",
            bit == TACTUS_PACK_FOLDER ? _ ("Folder") : tactus_exporter_get_suffix (exporter, bit),
            "group", gtk_widget_get_first_child (box), "active", bit == self->choices->packing,
            NULL);

        g_object_set_data (G_OBJECT (button), OPTION_KEY, GUINT_TO_POINTER (bit));
        g_signal_connect_swapped (button, "toggled", G_CALLBACK (packing_toggled_cb), self);
        gtk_box_append (GTK_BOX (box), button);
      }

  row = new_row (_ ("Pack As"), box);
  g_object_set (row, "activatable-widget", NULL, "activatable", FALSE, NULL);
  gtk_list_box_append (self->list, row);
}

static char *
read_control (GObject *control, const TactusExportOption *option)
{
  switch (option->kind)
    {
    case TACTUS_OPTION_SWITCH:
      return g_strdup (gtk_switch_get_active (GTK_SWITCH (control)) ? "yes" : "no");
    case TACTUS_OPTION_CHOICE:
      return g_strdup (option->choices[gtk_drop_down_get_selected (GTK_DROP_DOWN (control))].name);
    case TACTUS_OPTION_NUMBER:
      return tactus_number_to_string (gtk_spin_button_get_value (GTK_SPIN_BUTTON (control)));
    case TACTUS_OPTION_TEXT:
    case TACTUS_OPTION_LANES:
    default:
      return g_strdup (gtk_editable_get_text (GTK_EDITABLE (control)));
    }
}

static void
option_changed_cb (GObject *control, GParamSpec *pspec, TactusExportForm *self)
{
  const TactusExportOption *option = g_object_get_data (control, OPTION_KEY);
  g_autofree char *value = read_control (control, option);

  tactus_export_choices_set (self->choices, option->name, value);
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
new_drop_down (const TactusExportOption *option, const char *value)
{
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *control = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);

  for (guint i = 0; option->choices[i].name != NULL; i++)
    {
      const TactusOptionChoice *choice = &option->choices[i];

      gtk_string_list_append (titles, choice->title != NULL ? _ (choice->title) : choice->name);
      if (g_str_equal (choice->name, value))
        gtk_drop_down_set_selected (GTK_DROP_DOWN (control), i);
    }

  return control;
}

static GtkWidget *
new_control (const TactusExportOption *option, const char *value)
{
  double step = pow (10, -(double) option->n_decimals);
  double number = 0;
  GtkWidget *button;

  if (option->kind == TACTUS_OPTION_SWITCH)
    return g_object_new (GTK_TYPE_SWITCH, "active", g_str_equal (value, "yes"), NULL);
  if (option->kind == TACTUS_OPTION_CHOICE)
    return new_drop_down (option, value);
  if (option->kind != TACTUS_OPTION_NUMBER)
    return g_object_new (GTK_TYPE_ENTRY, "text", value, NULL);

  tactus_number_parse_whole (value, &number);

  button = gtk_spin_button_new (
      gtk_adjustment_new (number, option->least, option->most, step, step * 10, 0), step,
      option->n_decimals);
  tactus_spin_button_accept_either_mark (GTK_SPIN_BUTTON (button));

  return button;
}

static void
add_option_row (TactusExportForm *self, const TactusExportOption *option)
{
  static const char *const signals[] = { [TACTUS_OPTION_SWITCH] = "notify::active",
                                         [TACTUS_OPTION_CHOICE] = "notify::selected",
                                         [TACTUS_OPTION_NUMBER] = "notify::value",
                                         [TACTUS_OPTION_TEXT] = "notify::text" };
  GtkWidget *control = new_control (option, tactus_export_choices_get (self->choices, option));

  g_object_set_data (G_OBJECT (control), OPTION_KEY, (gpointer) option);
  g_signal_connect (control, signals[option->kind], G_CALLBACK (option_changed_cb), self);
  gtk_list_box_append (self->list, new_row (_ (option->title), control));
}

void
tactus_export_form_set_choices (TactusExportForm *self, TactusExportChoices *choices)
{
  tactus_list_box_truncate (self->list, 1);

  self->choices = choices;
  tactus_export_form_follow_song (self);
  add_packing_row (self);

  for (const TactusExportOption *option = choices->exporter->options;
       option != NULL && option->name != NULL; option++)
    if (option->kind != TACTUS_OPTION_LANES
        && tactus_export_option_applies (option, choices->song->family))
      add_option_row (self, option);
}

static void
tactus_export_form_finalize (GObject *object)
{
  g_ptr_array_unref (TACTUS_EXPORT_FORM (object)->checks);

  G_OBJECT_CLASS (tactus_export_form_parent_class)->finalize (object);
}

static void
tactus_export_form_class_init (TactusExportFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_export_form_finalize;
  changed_signal = g_signal_new ("changed", TACTUS_TYPE_EXPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
tactus_export_form_init (TactusExportForm *self)
{
  self->checks = g_ptr_array_new ();
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->charts =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("Charts"), "use-markup", FALSE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_list_box_append (self->list, GTK_WIDGET (self->charts));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
