/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-issues-panel.h"

#include "ui/tactus-application.h"
#include "ui/tactus-issue-row.h"

struct _TactusIssuesPanel
{
  AdwBin parent_instance;
  GtkStack *stack;
  GtkWidget *list;
  GtkSingleSelection *selection;

  GSimpleActionGroup *actions;
  GSignalGroup *linter_signals;
  TactusLinter *linter;
};

G_DEFINE_FINAL_TYPE (TactusIssuesPanel, tactus_issues_panel, ADW_TYPE_BIN)

static guint failed_signal;

static void
report_failure (TactusIssuesPanel *self, const GError *error)
{
  if (error != NULL)
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void
apply_fix (TactusIssuesPanel *self, const TactusFix *fix)
{
  g_autoptr (GError) error = NULL;

  tactus_linter_fix (self->linter, fix, &error);
  report_failure (self, error);
}

static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tactus_linter_step (TACTUS_ISSUES_PANEL (self)->linter, 1);
}

static void
previous_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tactus_linter_step (TACTUS_ISSUES_PANEL (self)->linter, -1);
}

static void
quick_fix_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  apply_fix (self, tactus_linter_get_quick_fix (TACTUS_ISSUES_PANEL (self)->linter));
}

static void
fix_all_like_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TactusLinter *linter = TACTUS_ISSUES_PANEL (self)->linter;
  g_autoptr (GError) error = NULL;

  tactus_linter_fix_all_like (linter, tactus_linter_get_quick_fix (linter), &error);
  report_failure (self, error);
}

static void
fix_all_safe_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;

  tactus_linter_fix_all_safe (TACTUS_ISSUES_PANEL (self)->linter, &error);
  report_failure (self, error);
}

static const GActionEntry action_entries[] = {
  { "next-issue", next_cb },           { "previous-issue", previous_cb },
  { "quick-fix", quick_fix_cb },       { "fix-all-like", fix_all_like_cb },
  { "fix-all-safe", fix_all_safe_cb },
};

static GAction *
get_action (TactusIssuesPanel *self, const char *name)
{
  return g_action_map_lookup_action (G_ACTION_MAP (self->actions), name);
}

static void
enable (TactusIssuesPanel *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (get_action (self, name)), enabled);
}

static void
update (TactusIssuesPanel *self)
{
  const TactusReport *report =
      self->linter != NULL ? tactus_linter_get_report (self->linter) : NULL;
  gboolean has_findings = report != NULL && report->findings->len > 0;
  gboolean has_fix = has_findings && tactus_linter_get_quick_fix (self->linter) != NULL;
  guint current = has_findings ? tactus_linter_get_current (self->linter) : TACTUS_NO_FINDING;

  enable (self, "next-issue", has_findings);
  enable (self, "previous-issue", has_findings);
  enable (self, "quick-fix", has_fix);
  enable (self, "fix-all-like", has_fix);
  enable (self, "fix-all-safe", has_findings && report->n_safe > 0);
  gtk_stack_set_visible_child_name (self->stack, has_findings ? "list" : "empty");
  if (report == NULL)
    gtk_stack_set_visible_child_name (self->stack, "checking");

  if (current == gtk_single_selection_get_selected (self->selection))
    return;

  gtk_single_selection_set_selected (self->selection, current);
  if (current != TACTUS_NO_FINDING)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", current);
}

static void
activate_cb (TactusIssuesPanel *self, guint index)
{
  tactus_linter_go_to (self->linter, index);
}

static void
selection_changed_cb (TactusIssuesPanel *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  if (index != GTK_INVALID_LIST_POSITION && index != tactus_linter_get_current (self->linter))
    tactus_linter_go_to (self->linter, index);
}

/* A click on the row that is selected already changes no selection, but should still go there. */
static void
row_clicked_cb (GtkListItem *item, int n_presses, double x, double y, GtkEventController *click)
{
  if (gtk_list_item_get_selected (item))
    gtk_widget_activate_action (gtk_event_controller_get_widget (click), "list.activate-item", "u",
                                gtk_list_item_get_position (item));
}

static void
setup_row_cb (TactusIssuesPanel *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (TACTUS_TYPE_ISSUE_ROW, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_object (click, "released", G_CALLBACK (row_clicked_cb), item, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (row, "fix", G_CALLBACK (apply_fix), self);
  gtk_list_item_set_child (item, row);
}

static void
bind_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  tactus_issue_row_set_issue (TACTUS_ISSUE_ROW (gtk_list_item_get_child (item)),
                              gtk_list_item_get_item (item));
}

static void
unbind_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  tactus_issue_row_set_issue (TACTUS_ISSUE_ROW (gtk_list_item_get_child (item)), NULL);
}

static void
tactus_issues_panel_dispose (GObject *object)
{
  TactusIssuesPanel *self = TACTUS_ISSUES_PANEL (object);

  g_clear_object (&self->linter_signals);
  g_clear_object (&self->linter);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (tactus_issues_panel_parent_class)->dispose (object);
}

static void
tactus_issues_panel_class_init (TactusIssuesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_issues_panel_dispose;

  failed_signal = g_signal_new ("failed", TACTUS_TYPE_ISSUES_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-issues-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, list);
  gtk_widget_class_bind_template_child (widget_class, TactusIssuesPanel, selection);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row_cb);
}

static void
tactus_issues_panel_init (TactusIssuesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), action_entries,
                                   G_N_ELEMENTS (action_entries), self);

  self->linter_signals = g_signal_group_new (TACTUS_TYPE_LINTER);
  g_signal_group_connect_swapped (self->linter_signals, "changed", G_CALLBACK (update), self);
  update (self);
}

void
tactus_issues_panel_set_linter (TactusIssuesPanel *self, TactusLinter *linter)
{
  g_signal_group_set_target (self->linter_signals, linter);
  g_set_object (&self->linter, linter);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (linter));
  update (self);
}

void
tactus_issues_panel_add_actions (TactusIssuesPanel *self, GActionMap *window)
{
  for (guint i = 0; i < G_N_ELEMENTS (action_entries); i++)
    g_action_map_add_action (window, get_action (self, action_entries[i].name));
}
