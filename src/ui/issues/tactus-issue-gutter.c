/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issue-gutter.h"

#include <math.h>

#include "ui/issues/tactus-severity.h"
#include "ui/tactus-controllers.h"

#define PADDING 3

struct _TactusIssueGutter
{
  GtkSourceGutterRenderer parent_instance;
  TactusReport *report;
  GHashTable *worst; /* line to TactusFinding */
};

G_DEFINE_FINAL_TYPE (TactusIssueGutter, tactus_issue_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

static void
tactus_issue_gutter_snapshot_line (GtkSourceGutterRenderer *renderer,
                                   GtkSnapshot *snapshot,
                                   GtkSourceGutterLines *lines,
                                   guint line)
{
  const TactusFinding *finding =
      g_hash_table_lookup (TACTUS_ISSUE_GUTTER (renderer)->worst, GUINT_TO_POINTER (line + 1));
  graphene_point_t corner;

  if (finding == NULL)
    return;

  gtk_source_gutter_renderer_align_cell (renderer, line, TACTUS_MARK_SIZE, TACTUS_MARK_SIZE,
                                         &corner.x, &corner.y);
  tactus_snapshot_severity (snapshot, GTK_WIDGET (renderer), finding->severity,
                            &GRAPHENE_POINT_INIT (PADDING, floorf (corner.y)));
}

static gboolean
tactus_issue_gutter_query_tooltip (GtkWidget *widget,
                                   int x,
                                   int y,
                                   gboolean by_keyboard,
                                   GtkTooltip *tooltip)
{
  const TactusReport *report = TACTUS_ISSUE_GUTTER (widget)->report;
  GtkTextView *view =
      GTK_TEXT_VIEW (gtk_source_gutter_renderer_get_view (GTK_SOURCE_GUTTER_RENDERER (widget)));
  g_autoptr (GString) text = g_string_new (NULL);
  GtkTextIter iter;
  guint line;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_LEFT, x, y, &x, &y);
  gtk_text_view_get_line_at_y (view, &iter, y, NULL);
  line = gtk_text_iter_get_line (&iter) + 1;

  for (guint i = 0; report != NULL && i < report->findings->len; i++)
    if (tactus_report_get_finding (report, i)->line == line)
      tactus_tooltip_add_message (text, tactus_report_get_finding (report, i)->message);

  gtk_tooltip_set_text (tooltip, text->str);

  return text->len > 0;
}

static void
tactus_issue_gutter_finalize (GObject *object)
{
  TactusIssueGutter *self = TACTUS_ISSUE_GUTTER (object);

  g_clear_pointer (&self->report, tactus_report_unref);
  g_hash_table_unref (self->worst);

  G_OBJECT_CLASS (tactus_issue_gutter_parent_class)->finalize (object);
}

static void
tactus_issue_gutter_class_init (TactusIssueGutterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_issue_gutter_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = tactus_issue_gutter_query_tooltip;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->snapshot_line = tactus_issue_gutter_snapshot_line;
}

static void
tactus_issue_gutter_init (TactusIssueGutter *self)
{
  self->worst = g_hash_table_new (NULL, NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self), TACTUS_MARK_SIZE + 2 * PADDING, -1);
}

TactusIssueGutter *
tactus_issue_gutter_add (GtkSourceView *view)
{
  TactusIssueGutter *self = g_object_new (TACTUS_TYPE_ISSUE_GUTTER, "yalign", 0.5, NULL);
  GtkSourceGutter *gutter = gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT);

  /* Nothing shows which line the pointer is on, and GtkSourceView 5.6 fails a check of its own when
   * a drag takes it past the last one in view. */
  tactus_controllers_set_phase (GTK_WIDGET (gutter), GTK_TYPE_EVENT_CONTROLLER_MOTION,
                                GTK_PHASE_NONE);
  gtk_source_gutter_insert (gutter, GTK_SOURCE_GUTTER_RENDERER (self),
                            GTK_SOURCE_VIEW_GUTTER_POSITION_MARKS);

  return self;
}

void
tactus_issue_gutter_set_report (TactusIssueGutter *self, const TactusReport *report)
{
  G_GNUC_UNUSED g_autoptr (TactusReport) old = self->report;

  self->report = report != NULL ? tactus_report_ref (report) : NULL;
  g_hash_table_remove_all (self->worst);

  for (guint i = 0; report != NULL && i < report->findings->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);
      const TactusFinding *other =
          g_hash_table_lookup (self->worst, GUINT_TO_POINTER (finding->line));

      if (other == NULL || finding->severity < other->severity)
        g_hash_table_insert (self->worst, GUINT_TO_POINTER (finding->line), (gpointer) finding);
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}
