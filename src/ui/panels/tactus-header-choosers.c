/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-header-row-private.h"

#include <glib/gi18n.h>

#include "ui/panels/tactus-choices.h"
#include "ui/panels/tactus-exam-row.h"

static void
build_choice (TactusHeaderRow *self, const char *title)
{
  self->widget = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, NULL);
  tactus_choices_fill (self->widget, self->header->choices);
  g_signal_connect_swapped (self->widget, "notify::selected", G_CALLBACK (tactus_header_row_chosen),
                            self);
  if (self->header->hint != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->widget), _ (self->header->hint));
}

static void
show_choice (TactusHeaderRow *self, const char *value)
{
  tactus_choices_show (self->widget, self->header->choices, value);
}

static char *
read_choice (TactusHeaderRow *self)
{
  return g_strdup (tactus_choices_read (self->widget, self->header->choices));
}

static void
build_switch (TactusHeaderRow *self, const char *title)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  self->part = toggle;
  self->widget =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", toggle, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->widget), toggle);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (tactus_header_row_chosen), self);
}

static void
show_switch (TactusHeaderRow *self, const char *value)
{
  gtk_switch_set_active (GTK_SWITCH (self->part), *value != '\0' && !g_str_equal (value, "0"));
}

static char *
read_switch (TactusHeaderRow *self)
{
  return g_strdup (gtk_switch_get_active (GTK_SWITCH (self->part)) ? "1" : "");
}

static void
build_exam (TactusHeaderRow *self, const char *title)
{
  self->widget = tactus_exam_row_new (title, NULL);
  g_signal_connect_swapped (self->widget, "chosen", G_CALLBACK (tactus_header_row_chosen), self);
  tactus_header_row_watch_text (self);
}

static void
show_exam (TactusHeaderRow *self, const char *value)
{
  tactus_exam_row_show (TACTUS_EXAM_ROW (self->widget), value);
}

static char *
read_exam (TactusHeaderRow *self)
{
  return tactus_exam_row_read (TACTUS_EXAM_ROW (self->widget));
}

const TactusHeaderControls tactus_choice_controls = { build_choice, show_choice, read_choice };
const TactusHeaderControls tactus_switch_controls = { build_switch, show_switch, read_switch };
const TactusHeaderControls tactus_exam_controls = { build_exam, show_exam, read_exam };
