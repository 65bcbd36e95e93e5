/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/library/tactus-library-row.h"

#include <glib/gi18n.h>

#include "lint/tactus-survey-item.h"
#include "ui/issues/tactus-severity.h"

#define TACTUS_TYPE_LIBRARY_ROW (tactus_library_row_get_type ())
G_DECLARE_FINAL_TYPE (TactusLibraryRow, tactus_library_row, TACTUS, LIBRARY_ROW, GtkBox)

struct _TactusLibraryRow
{
  GtkBox parent_instance;
  GtkWidget *icon;
  GtkWidget *title;
  GtkWidget *detail;
  GtkWidget *counts[TACTUS_N_SEVERITIES];
};

G_DEFINE_FINAL_TYPE (TactusLibraryRow, tactus_library_row, GTK_TYPE_BOX)

static gboolean
query_tooltip_cb (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_label (label));

  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static GtkWidget *
add_line (GtkWidget *lines)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "has-tooltip", TRUE, NULL);

  g_signal_connect (label, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
  gtk_box_append (GTK_BOX (lines), label);

  return label;
}

static GtkWidget *
add_count (TactusLibraryRow *self, TactusSeverity severity)
{
  GtkWidget *icon = gtk_image_new ();
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 3, NULL);

  tactus_show_severity (GTK_IMAGE (icon), severity);
  gtk_widget_add_css_class (label, "numeric");
  g_object_bind_property (label, "visible", icon, "visible", G_BINDING_DEFAULT);
  g_object_bind_property (label, "opacity", icon, "opacity", G_BINDING_DEFAULT);
  gtk_box_append (GTK_BOX (self), icon);
  gtk_box_append (GTK_BOX (self), label);

  return label;
}

static void
tactus_library_row_class_init (TactusLibraryRowClass *klass)
{
}

static void
tactus_library_row_init (TactusLibraryRow *self)
{
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "margin-start", 4, NULL);

  g_object_set (self, "spacing", 6, "margin-top", 4, "margin-bottom", 4, NULL);
  self->icon = gtk_image_new ();
  self->title = add_line (lines);
  self->detail = add_line (lines);
  gtk_widget_set_css_classes (self->detail, (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (GTK_BOX (self), self->icon);
  gtk_box_append (GTK_BOX (self), lines);

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    self->counts[severity] = add_count (self, severity);
}

static char *
describe (const TactusSurveyItem *item)
{
  const TactusSurveyFile *file = item->file;

  if (item->finding != NULL)
    return g_strjoin (" · ", item->finding->where, item->finding->rule->name, NULL);
  if (file->failure != NULL)
    return g_strdup_printf (_ ("Could not be read: %s"), file->failure);

  for (guint i = 0; i < file->findings->len; i++)
    if (tactus_survey_filter_passes (&item->filter,
                                     &g_array_index (file->findings, TactusSurveyFinding, i)))
      return g_strdup (g_array_index (file->findings, TactusSurveyFinding, i).message);

  return NULL;
}

static void
show_item (TactusLibraryRow *self, const TactusSurveyItem *item)
{
  const TactusSurveyFinding *finding = item->finding;
  gboolean has_counts = finding == NULL && item->file->failure == NULL;
  g_autofree char *detail = describe (item);

  gtk_widget_set_visible (self->icon, !has_counts);
  tactus_show_severity (GTK_IMAGE (self->icon),
                        finding != NULL ? finding->severity : TACTUS_SEVERITY_ERROR);
  gtk_label_set_label (GTK_LABEL (self->title),
                       finding != NULL ? finding->message : item->file->name);
  gtk_widget_set_css_classes (self->title,
                              (const char *[]){ finding == NULL ? "heading" : NULL, NULL });
  gtk_label_set_label (GTK_LABEL (self->detail), detail);

  /* A count of none keeps its room, so that the others stand in columns. */
  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    {
      g_autofree char *count = g_strdup_printf ("%u", item->counts[severity]);

      g_object_set (self->counts[severity], "label", count, "visible", has_counts, "opacity",
                    item->counts[severity] > 0 ? 1.0 : 0.0, NULL);
    }
}

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_TREE_EXPANDER, "margin-start", 8, "child",
                                               g_object_new (TACTUS_TYPE_LIBRARY_ROW, NULL), NULL));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *list_item)
{
  GtkTreeExpander *expander = GTK_TREE_EXPANDER (gtk_list_item_get_child (list_item));
  GtkTreeListRow *row = gtk_list_item_get_item (list_item);
  g_autoptr (TactusSurveyItem) item = gtk_tree_list_row_get_item (row);

  gtk_tree_expander_set_list_row (expander, row);
  show_item (TACTUS_LIBRARY_ROW (gtk_tree_expander_get_child (expander)), item);
}

GtkListItemFactory *
tactus_library_row_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);

  return factory;
}
