/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-issue-row.h"

#include <glib/gi18n.h>

#include "ui/tactus-application.h"

#define MAX_FIX_CHARS 28

struct _TactusIssueRow
{
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *message;
  GtkLabel *place;
  GtkBox *fixes;

  GSignalGroup *issue_signals;
  TactusIssue *issue;
  GPtrArray *buttons; /* kept between findings, since rows are reused while scrolling */
};

static const struct
{
  const char *icon;
  const char *style;
  const char *name;
} severities[TACTUS_N_SEVERITIES] = {
  { "dialog-error-symbolic", "error", N_ ("Error") },
  { "dialog-warning-symbolic", "warning", N_ ("Warning") },
  { "dialog-information-symbolic", "accent", N_ ("Information") },
};

G_DEFINE_FINAL_TYPE (TactusIssueRow, tactus_issue_row, GTK_TYPE_BOX)

static guint fix_signal;

static void
fix_clicked_cb (TactusIssueRow *self, GtkButton *button)
{
  guint index;

  if (self->issue != NULL && g_ptr_array_find (self->buttons, button, &index))
    g_signal_emit (self, fix_signal, 0, &tactus_issue_get_finding (self->issue)->fixes[index]);
}

static void
add_button (TactusIssueRow *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                   "max-width-chars", MAX_FIX_CHARS, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "text-button");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (fix_clicked_cb), self);
  gtk_box_append (self->fixes, button);
  g_ptr_array_add (self->buttons, button);
}

static void
show_fixes (TactusIssueRow *self, const TactusFinding *finding)
{
  while (self->buttons->len < finding->n_fixes)
    add_button (self);

  for (guint i = 0; i < self->buttons->len; i++)
    {
      GtkWidget *button = g_ptr_array_index (self->buttons, i);

      gtk_widget_set_visible (button, i < finding->n_fixes);
      if (i < finding->n_fixes)
        gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             finding->fixes[i].title);
    }
}

static void
update (TactusIssueRow *self)
{
  const TactusFinding *finding = tactus_issue_get_finding (self->issue);
  g_autofree char *place = tactus_finding_describe_place (finding);

  tactus_show_severity (self->icon, finding->severity);
  gtk_label_set_label (self->message, finding->message);
  gtk_label_set_label (self->place, place);
  show_fixes (self, finding);
}

static void
tactus_issue_row_finalize (GObject *object)
{
  TactusIssueRow *self = TACTUS_ISSUE_ROW (object);

  g_object_unref (self->issue_signals);
  g_clear_object (&self->issue);
  g_ptr_array_unref (self->buttons);

  G_OBJECT_CLASS (tactus_issue_row_parent_class)->finalize (object);
}

static void
tactus_issue_row_class_init (TactusIssueRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_issue_row_finalize;

  fix_signal = g_signal_new ("fix", TACTUS_TYPE_ISSUE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-issue-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, icon);
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, message);
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, place);
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, fixes);
}

static void
tactus_issue_row_init (TactusIssueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->buttons = g_ptr_array_new ();
  self->issue_signals = g_signal_group_new (TACTUS_TYPE_ISSUE);
  g_signal_group_connect_swapped (self->issue_signals, "changed", G_CALLBACK (update), self);
}

void
tactus_issue_row_set_issue (TactusIssueRow *self, TactusIssue *issue)
{
  g_signal_group_set_target (self->issue_signals, issue);

  if (g_set_object (&self->issue, issue) && issue != NULL)
    update (self);
}

void
tactus_show_severity (GtkImage *image, TactusSeverity severity)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (image), severities[severity].style))
    return;

  gtk_image_set_from_icon_name (image, severities[severity].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (image),
                              (const char *[]){ severities[severity].style, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (image), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (severities[severity].name), -1);
}
