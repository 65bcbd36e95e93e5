/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-exam-row.h"

#include "edit/tactus-header-value.h"
#include "ui/panels/tactus-choices.h"
#include "ui/tactus-application.h"
#include "ui/tactus-widgets.h"

struct _TactusExamRow
{
  AdwPreferencesRow parent_instance;

  GtkBox *heading;
  GtkBox *marks;
  GtkDropDown *type;
  GtkDropDown *range;
  GtkEditable *pass;
  GtkEditable *gold;

  const TactusHeaderChoice *types;
};

G_DEFINE_FINAL_TYPE (TactusExamRow, tactus_exam_row, ADW_TYPE_PREFERENCES_ROW)

static void
chosen_cb (TactusExamRow *self)
{
  g_signal_emit_by_name (self, "chosen");
}

static void
changed_cb (TactusExamRow *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
activated_cb (TactusExamRow *self)
{
  g_signal_emit_by_name (self, "entry-activated");
}

static void
tactus_exam_row_class_init (TactusExamRowClass *klass)
{
  static const char *const signals[] = { "chosen", "changed", "entry-activated" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], TACTUS_TYPE_EXAM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-exam-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusExamRow, heading);
  gtk_widget_class_bind_template_child (widget_class, TactusExamRow, marks);
  gtk_widget_class_bind_template_child (widget_class, TactusExamRow, type);
  gtk_widget_class_bind_template_child (widget_class, TactusExamRow, range);
  gtk_widget_class_bind_template_child (widget_class, TactusExamRow, pass);
  gtk_widget_class_bind_template_child (widget_class, TactusExamRow, gold);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
tactus_exam_row_init (TactusExamRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tactus_exam_row_new (const char *title, GtkWidget *remove_button)
{
  TactusExamRow *self = g_object_new (TACTUS_TYPE_EXAM_ROW, "title", title, NULL);

  self->types = remove_button != NULL ? tactus_exam_types + 1 : tactus_exam_types;
  tactus_choices_fill (self->type, self->types);
  tactus_choices_fill (self->range, tactus_exam_ranges);
  if (remove_button != NULL)
    gtk_box_append (self->heading, remove_button);

  return GTK_WIDGET (self);
}

void
tactus_exam_row_show (TactusExamRow *self, const char *exam)
{
  g_auto (GStrv) parts = tactus_exam_split (*exam != '\0' ? exam : ",0,0");

  tactus_choices_show (self->type, self->types, parts[TACTUS_EXAM_TYPE]);
  tactus_choices_show (self->range, tactus_exam_ranges, parts[TACTUS_EXAM_RANGE]);
  tactus_editable_show (self->pass, parts[TACTUS_EXAM_PASS]);
  tactus_editable_show (self->gold, parts[TACTUS_EXAM_GOLD]);
  gtk_widget_set_visible (GTK_WIDGET (self->marks), *exam != '\0');
}

char *
tactus_exam_row_read (TactusExamRow *self)
{
  const char *type = tactus_choices_read (self->type, self->types);

  if (*type == '\0')
    return g_strdup ("");

  return g_strjoin (",", type, gtk_editable_get_text (self->pass),
                    gtk_editable_get_text (self->gold),
                    tactus_choices_read (self->range, tactus_exam_ranges), NULL);
}
