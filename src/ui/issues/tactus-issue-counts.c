/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issue-counts.h"

#include "ui/issues/tactus-severity.h"

struct _TactusIssueCounts
{
  GtkBox parent_instance;
  GSignalGroup *linter_signals;
  GtkWidget *all_clear;
  GtkWidget *labels[TACTUS_N_SEVERITIES];
};

G_DEFINE_FINAL_TYPE (TactusIssueCounts, tactus_issue_counts, GTK_TYPE_BOX)

static void
update (TactusIssueCounts *self, TactusLinter *linter)
{
  const TactusReport *report = linter != NULL ? tactus_linter_get_report (linter) : NULL;

  gtk_widget_set_visible (self->all_clear, report == NULL || report->findings->len == 0);
  gtk_widget_set_sensitive (self->all_clear, report != NULL);

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    {
      guint count = report != NULL ? report->counts[severity] : 0;
      g_autofree char *text = g_strdup_printf ("%u", count);

      gtk_label_set_label (GTK_LABEL (self->labels[severity]), text);
      gtk_widget_set_visible (self->labels[severity], count > 0);
    }
}

static void
tactus_issue_counts_dispose (GObject *object)
{
  g_clear_object (&TACTUS_ISSUE_COUNTS (object)->linter_signals);

  G_OBJECT_CLASS (tactus_issue_counts_parent_class)->dispose (object);
}

static void
tactus_issue_counts_class_init (TactusIssueCountsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tactus_issue_counts_dispose;
}

static void
tactus_issue_counts_init (TactusIssueCounts *self)
{
  self->linter_signals = g_signal_group_new (TACTUS_TYPE_LINTER);
  g_signal_group_connect_swapped (self->linter_signals, "changed", G_CALLBACK (update), self);

  self->all_clear = gtk_image_new_from_icon_name ("object-select-symbolic");
  gtk_box_append (GTK_BOX (self), self->all_clear);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    {
      GtkWidget *icon = gtk_image_new ();

      self->labels[severity] = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, NULL);
      gtk_widget_add_css_class (self->labels[severity], "numeric");
      tactus_show_severity (GTK_IMAGE (icon), severity);
      g_object_bind_property (self->labels[severity], "visible", icon, "visible",
                              G_BINDING_SYNC_CREATE);
      gtk_box_append (GTK_BOX (self), icon);
      gtk_box_append (GTK_BOX (self), self->labels[severity]);
    }
}

void
tactus_issue_counts_set_linter (TactusIssueCounts *self, TactusLinter *linter)
{
  g_signal_group_set_target (self->linter_signals, linter);
  update (self, linter);
}
