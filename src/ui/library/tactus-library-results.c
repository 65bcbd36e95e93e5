/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/library/tactus-library-results.h"

#include <glib/gi18n.h>

#include "lint/tactus-listing.h"
#include "ui/issues/tactus-severity.h"
#include "ui/library/tactus-library-opening.h"
#include "ui/library/tactus-library-row.h"
#include "ui/tactus-application.h"

/* A list view makes widgets for some 200 rows at once, which takes many frames' time. So it gets
 * those a few at a time, and then all the others. */
#define ROWS_AT_A_TIME 16
#define ROWS_WITH_WIDGETS 208
#define FILL_MS 20

struct _TactusLibraryResults
{
  AdwBin parent_instance;
  GtkBox *severities;
  GtkDropDown *rules;
  GtkStack *stack;
  GtkListView *list;
  GtkToggleButton *toggles[TACTUS_N_SEVERITIES];
  GtkLabel *counts[TACTUS_N_SEVERITIES];
  TactusSurvey *survey;
  TactusSurveyFilter filter;
  GPtrArray *items;  /* the files that pass the filter */
  GListStore *files; /* those of them that are listed by now */
  guint fill_id;
};

G_DEFINE_FINAL_TYPE (TactusLibraryResults, tactus_library_results, ADW_TYPE_BIN)

static GListModel *
list_findings_cb (gpointer item, gpointer data)
{
  return tactus_survey_item_list_findings (item);
}

static gboolean
list_more_cb (gpointer data)
{
  TactusLibraryResults *self = data;
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->files));
  guint n_left = self->items->len - n_listed;

  if (n_left == 0)
    {
      self->fill_id = 0;
      return G_SOURCE_REMOVE;
    }

  g_list_store_splice (self->files, n_listed, 0, self->items->pdata + n_listed,
                       n_listed < ROWS_WITH_WIDGETS ? MIN (n_left, ROWS_AT_A_TIME) : n_left);

  return G_SOURCE_CONTINUE;
}

static void
forget_files (TactusLibraryResults *self)
{
  g_clear_handle_id (&self->fill_id, g_source_remove);
  g_clear_pointer (&self->items, g_ptr_array_unref);
  g_clear_object (&self->files);
}

static void
refill (TactusLibraryResults *self)
{
  g_autoptr (GtkNoSelection) rows = NULL;

  forget_files (self);
  self->items = tactus_survey_list_files (self->survey, &self->filter);
  self->files = g_list_store_new (TACTUS_TYPE_SURVEY_ITEM);
  if (list_more_cb (self))
    self->fill_id = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FILL_MS, list_more_cb, self, NULL);

  rows = gtk_no_selection_new (
      G_LIST_MODEL (gtk_tree_list_model_new (G_LIST_MODEL (g_object_ref (self->files)), FALSE,
                                             self->items->len == 1, list_findings_cb, NULL, NULL)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (rows));
  gtk_stack_set_visible_child_name (self->stack, self->items->len > 0 ? "list" : "hidden");
}

static void
filter_changed_cb (TactusLibraryResults *self)
{
  guint rule = gtk_drop_down_get_selected (self->rules);

  if (self->survey == NULL)
    return;

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    self->filter.hides[severity] = !gtk_toggle_button_get_active (self->toggles[severity]);

  self->filter.rule =
      rule > 0 && rule <= self->survey->rules->len
          ? g_array_index (self->survey->rules, TactusRuleCount, rule - 1).rule->name
          : NULL;
  refill (self);
}

static void
activate_cb (TactusLibraryResults *self, guint position)
{
  g_autoptr (GtkTreeListRow) row =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list)), position);
  g_autoptr (TactusSurveyItem) item = gtk_tree_list_row_get_item (row);

  if (item->finding != NULL)
    tactus_library_open_finding (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), item);
  else
    gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
}

static void
add_toggle (TactusLibraryResults *self, TactusSeverity severity)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *icon = gtk_image_new ();

  self->counts[severity] = GTK_LABEL (gtk_label_new (NULL));
  self->toggles[severity] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "active", TRUE, NULL);
  tactus_show_severity (GTK_IMAGE (icon), severity);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->toggles[severity]),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, icon, self->counts[severity],
                                  NULL, -1);
  gtk_box_append (GTK_BOX (content), icon);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->counts[severity]));
  gtk_box_append (self->severities, GTK_WIDGET (self->toggles[severity]));
  g_signal_connect_swapped (self->toggles[severity], "toggled", G_CALLBACK (filter_changed_cb),
                            self);
}

static void
tactus_library_results_dispose (GObject *object)
{
  forget_files (TACTUS_LIBRARY_RESULTS (object));
  g_clear_pointer (&TACTUS_LIBRARY_RESULTS (object)->survey, tactus_survey_unref);

  G_OBJECT_CLASS (tactus_library_results_parent_class)->dispose (object);
}

static void
tactus_library_results_class_init (TactusLibraryResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_library_results_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-library-results.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryResults, severities);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryResults, rules);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryResults, stack);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryResults, list);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
tactus_library_results_init (TactusLibraryResults *self)
{
  g_autoptr (GtkListItemFactory) factory = tactus_library_row_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->list, factory);

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    add_toggle (self, severity);
}

static void
list_rules (TactusLibraryResults *self, const GArray *rules)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ _ ("All Rules"), NULL });
  guint selected = 0;

  for (guint i = 0; i < rules->len; i++)
    {
      const TactusRuleCount *row = &g_array_index (rules, TactusRuleCount, i);

      gtk_string_list_take (names, g_strdup_printf ("%s (%u)", row->rule->name, row->count));
      if (g_strcmp0 (row->rule->name, self->filter.rule) == 0)
        selected = i + 1;
    }

  gtk_drop_down_set_model (self->rules, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->rules, selected);
}

void
tactus_library_results_show (TactusLibraryResults *self, TactusSurvey *survey)
{
  g_clear_pointer (&self->survey, tactus_survey_unref);
  list_rules (self, survey->rules);
  self->survey = tactus_survey_ref (survey);

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    {
      g_autofree char *text = tactus_listing_describe_count (severity, survey->counts[severity]);

      gtk_label_set_label (self->counts[severity], text);
    }

  filter_changed_cb (self);
  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}
