/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issues-panel.h"

#include <glib/gi18n.h>

#include "lint/tactus-linter.h"
#include "ui/issues/tactus-issue-menus.h"
#include "ui/issues/tactus-issue-view.h"
#include "ui/issues/tactus-severity.h"
#include "ui/tactus-application.h"
#include "ui/tactus-settings.h"
#include "ui/window/tactus-song-view.h"

struct _TactusIssuesPanel
{
  TactusPanel parent_instance;
  GtkEditable *search;
  GtkBox *severities;
  GtkMenuButton *targets_button;
  GtkLabel *targets;
  GtkMenuButton *more_button;
  GtkStack *stack;
  GtkLabel *clear_text;
  GtkLabel *hidden_text;
  TactusIssueView *view;
  GtkWidget *scrollbar;

  TactusLinter *linter; /* the workspace's, once it has one */
  GActionGroup *actions;
  GtkToggleButton *toggles[TACTUS_N_SEVERITIES];
  GtkLabel *counts[TACTUS_N_SEVERITIES];
  GHashTable *collapsed;
};

G_DEFINE_FINAL_TYPE (TactusIssuesPanel, tactus_issues_panel, TACTUS_TYPE_PANEL)

static TactusGrouping
get_grouping (void)
{
  static const char *const names[] = { "none", "rule", "severity", "chart" };
  g_autofree char *name = g_settings_get_string (tactus_settings_get (), "issue-grouping");
  TactusGrouping grouping = TACTUS_GROUPING_CHART;

  while (grouping > TACTUS_GROUPING_NONE && !g_str_equal (names[grouping], name))
    grouping--;

  return grouping;
}

static void
select_current (TactusIssuesPanel *self)
{
  const TactusIssueList *list = tactus_issue_view_get_list (self->view);

  if (list != NULL && list->report == tactus_linter_get_report (self->linter))
    tactus_issue_view_select (
        self->view, tactus_issue_list_find (list, tactus_linter_get_current (self->linter)));
}

static void
moved_cb (TactusIssuesPanel *self)
{
  select_current (self);
  tactus_issue_view_reveal_selected (self->view);
}

static void
show_summary (TactusIssuesPanel *self, const TactusIssueList *list)
{
  const TactusReport *report = list->report;
  guint n_findings = report->findings->len;
  g_autofree char *targets = tactus_targets_describe (
      tactus_targets_for_family (tactus_settings_get_targets (), report->song->family));
  g_autofree char *clear = tactus_issue_menus_describe_check (report->song, targets);
  g_autofree char *hidden = g_strdup_printf (
      g_dngettext (NULL, "The filters hide %u issue", "The filters hide %u issues", n_findings),
      n_findings);

  gtk_label_set_label (self->targets, targets);
  gtk_label_set_label (self->clear_text, clear);
  gtk_label_set_label (self->hidden_text, hidden);
  gtk_stack_set_visible_child_name (self->stack, list->rows->len > 0 ? "list"
                                                 : n_findings > 0    ? "hidden"
                                                                     : "clear");

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    {
      g_autofree char *count = g_strdup_printf ("%u", report->counts[severity]);

      gtk_label_set_label (self->counts[severity], count);
    }
}

static gboolean
is_on_heading (TactusIssuesPanel *self)
{
  guint row = tactus_issue_view_get_selected (self->view);

  return row != TACTUS_NO_ROW
         && tactus_issue_list_get_row (tactus_issue_view_get_list (self->view), row)->group != NULL;
}

static void
show_list (TactusIssuesPanel *self)
{
  const TactusReport *report =
      self->linter != NULL ? tactus_linter_get_report (self->linter) : NULL;
  TactusIssueList *list;
  gboolean was_on_heading;

  if (report == NULL)
    return;

  list = tactus_issue_list_new (report, tactus_linter_get_filter (self->linter),
                                tactus_panel_get_state (self)->chart, get_grouping (),
                                self->collapsed);
  was_on_heading = is_on_heading (self);
  tactus_issue_view_set_list (self->view, list);
  show_summary (self, list);

  /* Someone who has walked to a heading stays there. */
  if (!was_on_heading || !is_on_heading (self))
    select_current (self);
}

static gboolean
is_on (TactusIssuesPanel *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (self->actions, action);

  return g_variant_get_boolean (state);
}

static void
filter_changed_cb (TactusIssuesPanel *self)
{
  TactusIssueFilter *filter;

  if (self->linter == NULL)
    return;

  filter = tactus_linter_get_filter (self->linter);
  filter->only_this_chart = is_on (self, "this-chart");
  filter->only_fixable = is_on (self, "fixable");
  filter->hidden_severities = 0;
  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    filter->hidden_severities |= (guint) !gtk_toggle_button_get_active (self->toggles[severity])
                                 << severity;
  tactus_issue_filter_set_text (filter, gtk_editable_get_text (self->search));

  show_list (self);
}

static void
clear_filters_cb (TactusIssuesPanel *self)
{
  gtk_editable_set_text (self->search, "");
  g_action_group_change_action_state (self->actions, "this-chart", g_variant_new_boolean (FALSE));
  g_action_group_change_action_state (self->actions, "fixable", g_variant_new_boolean (FALSE));
  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    gtk_toggle_button_set_active (self->toggles[severity], TRUE);
}

static void
search_activated_cb (TactusIssuesPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static gboolean
leave_cb (GtkWidget *self, GVariant *arguments, gpointer data)
{
  return tactus_song_view_return_focus (self);
}

static void
search_stopped_cb (TactusIssuesPanel *self)
{
  gtk_editable_set_text (self->search, "");
  tactus_song_view_return_focus (self);
}

static void
collapse_all_cb (GSimpleAction *action, GVariant *collapses, gpointer data)
{
  TactusIssuesPanel *self = data;
  const TactusIssueList *list = tactus_issue_view_get_list (self->view);

  g_hash_table_remove_all (self->collapsed);
  for (guint i = 0; list != NULL && g_variant_get_boolean (collapses) && i < list->groups->len; i++)
    g_hash_table_add (self->collapsed,
                      g_strdup (((TactusIssueGroup *) list->groups->pdata[i])->key));

  show_list (self);
}

static void
chosen_cb (TactusIssuesPanel *self, guint row, TactusChoice how)
{
  TactusIssueRowData data =
      *tactus_issue_list_get_row (tactus_issue_view_get_list (self->view), row);

  if (data.group == NULL)
    {
      tactus_linter_go_to (self->linter, data.finding);
      if (how == TACTUS_CHOICE_OPENED && tactus_linter_get_current (self->linter) == data.finding)
        gtk_widget_activate_action (GTK_WIDGET (self), "win.show-fixes", NULL);
    }
  else if (how != TACTUS_CHOICE_ARROWED)
    {
      if (!g_hash_table_remove (self->collapsed, data.group->key))
        g_hash_table_add (self->collapsed, g_strdup (data.group->key));
      show_list (self);
    }
}

static void
tactus_issues_panel_update (TactusPanel *panel, guint what)
{
  TactusIssuesPanel *self = TACTUS_ISSUES_PANEL (panel);
  TactusLinter *linter = tactus_workspace_get_linter (tactus_panel_get_workspace (self));

  if (linter == NULL)
    return;

  if (self->linter == NULL)
    g_signal_connect_object (linter, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  self->linter = linter;

  if ((what & TACTUS_CHANGE_FINDINGS)
      || ((what & TACTUS_CHANGE_CHART) && tactus_linter_get_filter (linter)->only_this_chart))
    show_list (self);
}

static void
adjustment_changed_cb (GtkWidget *scrollbar, GtkAdjustment *adjustment)
{
  gtk_widget_set_opacity (scrollbar, gtk_adjustment_get_upper (adjustment)
                                         > gtk_adjustment_get_page_size (adjustment));
}

static void
tactus_issues_panel_dispose (GObject *object)
{
  TactusIssuesPanel *self = TACTUS_ISSUES_PANEL (object);

  self->linter = NULL;
  g_clear_object (&self->actions);
  g_clear_pointer (&self->collapsed, g_hash_table_unref);

  G_OBJECT_CLASS (tactus_issues_panel_parent_class)->dispose (object);
}

static void
tactus_issues_panel_class_init (TactusIssuesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_issues_panel_dispose;
  TACTUS_PANEL_CLASS (klass)->update = tactus_issues_panel_update;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_cb, NULL);

  g_type_ensure (TACTUS_TYPE_ISSUE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-issues-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, search);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, severities);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, targets_button);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, targets);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, more_button);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, clear_text);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, hidden_text);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, view);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, scrollbar);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_filters_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
add_toggle (TactusIssuesPanel *self, TactusSeverity severity)
{
  static const char *const tooltips[TACTUS_N_SEVERITIES] = { N_ ("Show Errors"),
                                                             N_ ("Show Warnings"),
                                                             N_ ("Show Hints") };
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  GtkWidget *icon = gtk_image_new ();

  tactus_show_severity (GTK_IMAGE (icon), severity);
  self->counts[severity] = GTK_LABEL (gtk_label_new ("0"));
  gtk_box_append (box, icon);
  gtk_box_append (box, GTK_WIDGET (self->counts[severity]));

  self->toggles[severity] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "active", TRUE, "has-frame", FALSE,
                    "focus-on-click", FALSE, "tooltip-text", _ (tooltips[severity]), NULL);
  g_signal_connect_swapped (self->toggles[severity], "toggled", G_CALLBACK (filter_changed_cb),
                            self);
  gtk_box_append (self->severities, GTK_WIDGET (self->toggles[severity]));
}

static void
add_actions (TactusIssuesPanel *self)
{
  static const GActionEntry entries[] = {
    { "this-chart", .state = "false" },
    { "fixable", .state = "false" },
    { "collapse-all", collapse_all_cb, "b" },
  };
  g_autoptr (GAction) grouping =
      g_settings_create_action (tactus_settings_get (), "issue-grouping");

  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_action_map_add_action (G_ACTION_MAP (self->actions), grouping);
  g_signal_connect_object (self->actions, "action-state-changed", G_CALLBACK (filter_changed_cb),
                           self, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "issues", self->actions);
}

static void
tactus_issues_panel_init (TactusIssuesPanel *self)
{
  GtkAdjustment *adjustment;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->collapsed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  adjustment = tactus_issue_view_get_adjustment (self->view);
  gtk_scrollbar_set_adjustment (GTK_SCROLLBAR (self->scrollbar), adjustment);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (adjustment_changed_cb),
                           self->scrollbar, G_CONNECT_SWAPPED);

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    add_toggle (self, severity);
  add_actions (self);
  tactus_issue_menus_attach (self->targets_button, self->more_button);
}
