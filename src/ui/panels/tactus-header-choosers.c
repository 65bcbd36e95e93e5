/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-header-row-private.h"

#include <glib/gi18n.h>

#include "ui/tactus-application.h"
#include "ui/tactus-widgets.h"

/* @chooser is a combo row or a drop-down. */
static GtkWidget *
fill_chooser (TactusHeaderRow *self, GtkWidget *chooser, const TactusHeaderChoice *choices)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (const TactusHeaderChoice *choice = choices; choice->value != NULL; choice++)
    gtk_string_list_append (titles, Q_ (choice->title));

  g_object_set (chooser, "model", titles, NULL);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (tactus_header_row_chosen),
                            self);

  return chooser;
}

static guint
count_choices (const TactusHeaderChoice *choices)
{
  guint n_choices = 0;

  while (choices[n_choices].value != NULL)
    n_choices++;

  return n_choices;
}

static void
show_chooser (GtkWidget *chooser, const TactusHeaderChoice *choices, const char *value)
{
  tactus_chooser_show (chooser, count_choices (choices), tactus_header_find_choice (choices, value),
                       value);
}

static const char *
read_chooser (GtkWidget *chooser, const TactusHeaderChoice *choices, const char *shown)
{
  guint index;

  g_object_get (chooser, "selected", &index, NULL);

  return index < count_choices (choices) ? choices[index].value : shown;
}

static void
build_choice (TactusHeaderRow *self, const char *title)
{
  self->widget = fill_chooser (self, g_object_new (ADW_TYPE_COMBO_ROW, "title", title, NULL),
                               self->header->choices);
  if (self->header->hint != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->widget), _ (self->header->hint));
}

static void
show_choice (TactusHeaderRow *self, const char *value)
{
  show_chooser (self->widget, self->header->choices, value);
}

static char *
read_choice (TactusHeaderRow *self)
{
  return g_strdup (read_chooser (self->widget, self->header->choices, self->shown));
}

static void
build_switch (TactusHeaderRow *self, const char *title)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  self->parts[0] = toggle;
  self->widget =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", toggle, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->widget), toggle);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (tactus_header_row_chosen), self);
}

static void
show_switch (TactusHeaderRow *self, const char *value)
{
  gtk_switch_set_active (GTK_SWITCH (self->parts[0]), *value != '\0' && !g_str_equal (value, "0"));
}

static char *
read_switch (TactusHeaderRow *self)
{
  return g_strdup (gtk_switch_get_active (GTK_SWITCH (self->parts[0])) ? "1" : "");
}

static void
build_exam (TactusHeaderRow *self, const char *title)
{
  static const char *const ids[TACTUS_N_EXAM_PARTS] = { "type", "pass", "gold", "range" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TACTUS_RESOURCES "/ui/tactus-exam-row.ui");

  for (int i = 0; i < TACTUS_N_EXAM_PARTS; i++)
    self->parts[i] = GTK_WIDGET (gtk_builder_get_object (builder, ids[i]));

  self->widget =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "title", title, "activatable", FALSE, "focusable",
                    FALSE, "child", gtk_builder_get_object (builder, "box"), NULL);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  fill_chooser (self, self->parts[TACTUS_EXAM_TYPE], tactus_exam_types);
  fill_chooser (self, self->parts[TACTUS_EXAM_RANGE], tactus_exam_ranges);
  tactus_header_row_watch_text (self, self->parts[TACTUS_EXAM_PASS]);
  tactus_header_row_watch_text (self, self->parts[TACTUS_EXAM_GOLD]);
}

static void
show_exam (TactusHeaderRow *self, const char *value)
{
  g_auto (GStrv) parts = tactus_exam_split (*value != '\0' ? value : ",0,0");

  show_chooser (self->parts[TACTUS_EXAM_TYPE], tactus_exam_types, parts[TACTUS_EXAM_TYPE]);
  show_chooser (self->parts[TACTUS_EXAM_RANGE], tactus_exam_ranges, parts[TACTUS_EXAM_RANGE]);
  tactus_header_set_text (self->parts[TACTUS_EXAM_PASS], parts[TACTUS_EXAM_PASS]);
  tactus_header_set_text (self->parts[TACTUS_EXAM_GOLD], parts[TACTUS_EXAM_GOLD]);
  gtk_widget_set_visible (gtk_widget_get_parent (self->parts[TACTUS_EXAM_RANGE]), *value != '\0');
}

static char *
read_exam (TactusHeaderRow *self)
{
  g_auto (GStrv) shown = tactus_exam_split (self->shown);
  const char *type =
      read_chooser (self->parts[TACTUS_EXAM_TYPE], tactus_exam_types, shown[TACTUS_EXAM_TYPE]);
  const char *range =
      read_chooser (self->parts[TACTUS_EXAM_RANGE], tactus_exam_ranges, shown[TACTUS_EXAM_RANGE]);

  return *type == '\0'
             ? g_strdup ("")
             : g_strjoin (
                 ",", type, gtk_editable_get_text (GTK_EDITABLE (self->parts[TACTUS_EXAM_PASS])),
                 gtk_editable_get_text (GTK_EDITABLE (self->parts[TACTUS_EXAM_GOLD])), range, NULL);
}

const TactusHeaderControls tactus_choice_controls = { build_choice, show_choice, read_choice };
const TactusHeaderControls tactus_switch_controls = { build_switch, show_switch, read_switch };
const TactusHeaderControls tactus_exam_controls = { build_exam, show_exam, read_exam };
