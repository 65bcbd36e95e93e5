/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issue-row.h"

#include <glib/gi18n.h>

#include "ui/issues/tactus-severity.h"
#include "ui/tactus-application.h"
#include "ui/tactus-widgets.h"

struct _TactusIssueRow
{
  GtkBox parent_instance;
  GtkImage *arrow;
  GtkImage *icon;
  GtkLabel *message;
  GtkLabel *place;
  GtkButton *button;
  guint row;
};

G_DEFINE_FINAL_TYPE (TactusIssueRow, tactus_issue_row, GTK_TYPE_BOX)

static void
clicked_cb (TactusIssueRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "list.show-fixes", "u", self->row);
}

static void
tactus_issue_row_class_init (TactusIssueRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "issue");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-issue-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, arrow);
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, icon);
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, message);
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, place);
  gtk_widget_class_bind_template_child (widget_class, TactusIssueRow, button);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
tactus_issue_row_init (TactusIssueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_heading (TactusIssueRow *self, const TactusIssueGroup *group)
{
  guint n_findings = group->findings->len;
  g_autofree char *count =
      g_strdup_printf (g_dngettext (NULL, "%u issue", "%u issues", n_findings), n_findings);

  gtk_image_set_from_icon_name (self->arrow,
                                group->is_collapsed ? "pan-end-symbolic" : "pan-down-symbolic");
  tactus_show_severity (self->icon, group->severity);
  gtk_label_set_label (self->message, group->title);
  gtk_label_set_label (self->place, count);
}

static const char *
get_button_label (const TactusFinding *finding)
{
  if (finding->n_fixes == 0)
    return _ ("Details…");
  if (finding->n_fixes > 1)
    return _ ("Fixes…");

  return finding->fixes->is_safe ? _ ("Safe Fix…") : _ ("Fix…");
}

static void
show_finding (TactusIssueRow *self, const TactusFinding *finding)
{
  g_autofree char *place = tactus_finding_describe_place (finding);

  if (gtk_image_get_icon_name (self->arrow) != NULL)
    gtk_image_clear (self->arrow);

  tactus_show_severity (self->icon, finding->severity);
  gtk_label_set_label (self->message, finding->message);
  gtk_label_set_label (self->place, place);
  gtk_button_set_label (self->button, get_button_label (finding));
  tactus_widget_set_class (self->button, "flat", finding->n_fixes == 0);
}

/* The list keeps the keyboard, so it is what tells a screen reader of the selected row. */
static void
describe_list (TactusIssueRow *self, TactusSeverity severity)
{
  g_autofree char *text =
      g_strjoin (", ", tactus_severity_get_title (severity), gtk_label_get_label (self->message),
                 gtk_label_get_label (self->place), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void
tactus_issue_row_show (TactusIssueRow *self,
                       const TactusIssueList *list,
                       guint row,
                       gboolean is_selected)
{
  const TactusIssueRowData *data = tactus_issue_list_get_row (list, row);

  self->row = row;
  gtk_widget_set_visible (GTK_WIDGET (self->arrow), list->groups->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->button), data->group == NULL);
  tactus_widget_set_class (self, "group", data->group != NULL);
  tactus_widget_set_class (self, "current", is_selected);
  gtk_label_set_wrap (self->message, is_selected);
  gtk_label_set_single_line_mode (self->message, !is_selected);
  gtk_label_set_ellipsize (self->message, is_selected ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, is_selected,
                               -1);

  if (data->group != NULL)
    show_heading (self, data->group);
  else
    show_finding (self, tactus_report_get_finding (list->report, data->finding));

  if (is_selected)
    describe_list (self, data->group != NULL
                             ? data->group->severity
                             : tactus_report_get_finding (list->report, data->finding)->severity);
}
