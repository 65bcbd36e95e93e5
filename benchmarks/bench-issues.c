/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-linter.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-tja.h"
#include "tactus-bench-display.h"
#include "tactus-bench-window.h"
#include "tactus-bench.h"
#include "ui/issues/tactus-issue-view.h"
#include "ui/issues/tactus-issues-panel.h"
#include "ui/window/tactus-window.h"

#define N_MEASURES 5000
#define N_RUNS 10
#define SETTLING_MS 250
#define BUDGET_MS 50

typedef struct
{
  GtkWidget *window;
  GtkWidget *panel;
  TactusWorkspace *workspace;
} Bench;

static GtkWidget *
find_widget (GtkWidget *widget, GType type)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (G_OBJECT_TYPE (widget) == type)
    return widget;

  for (widget = NULL; child != NULL && widget == NULL; child = gtk_widget_get_next_sibling (child))
    widget = find_widget (child, type);

  return widget;
}

static const TactusReport *
get_fresh_report (TactusWorkspace *workspace)
{
  TactusLinter *linter = workspace != NULL ? tactus_workspace_get_linter (workspace) : NULL;
  const TactusReport *report = linter != NULL ? tactus_linter_get_report (linter) : NULL;

  return report != NULL && report->song == tactus_workspace_get_state (workspace)->song ? report
                                                                                        : NULL;
}

static gboolean
is_checked (TactusWorkspace *workspace)
{
  return get_fresh_report (workspace) != NULL;
}

static void
measure (const Bench *bench, const char *name, void (*act) (const Bench *bench, guint run))
{
  double longest = 0;

  for (guint run = 0; run < N_RUNS; run++)
    {
      double start = tactus_bench_read_thread_clock ();
      double acting, settling;

      act (bench, run);
      acting = tactus_bench_read_thread_clock () - start;
      settling = tactus_bench_settle (bench->workspace, SETTLING_MS, is_checked);
      longest = MAX (longest, MAX (acting, settling));
    }

  tactus_bench_report (name, longest, BUDGET_MS, "ms");
}

static void
fix (const Bench *bench, guint run)
{
  gtk_widget_activate_action (bench->panel, "win.next-issue", NULL);
  gtk_widget_activate_action (bench->panel, "win.quick-fix", NULL);
}

static void
scroll (const Bench *bench, guint run)
{
  GtkWidget *view = find_widget (bench->panel, TACTUS_TYPE_ISSUE_VIEW);

  gtk_adjustment_set_value (tactus_issue_view_get_adjustment (TACTUS_ISSUE_VIEW (view)), run * 997);
}

static void
search (const Bench *bench, guint run)
{
  gtk_editable_set_text (GTK_EDITABLE (find_widget (bench->panel, GTK_TYPE_SEARCH_ENTRY)),
                         run % 2 == 0 ? "nowhere" : "ROLL");
}

static void
group (const Bench *bench, guint run)
{
  gtk_widget_activate_action (bench->panel, "issues.issue-grouping", "s",
                              run % 2 == 0 ? "rule" : "none");
}

static void
zoom (const Bench *bench, guint run)
{
  TactusViewport *viewport = tactus_workspace_get_viewport (bench->workspace);

  tactus_viewport_zoom_by (viewport, 0.4, 0);
  tactus_workspace_announce (bench->workspace, TACTUS_CHANGE_VIEW);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application =
      tactus_bench_start_application (argc, argv, (GOptionEntry[]){ { NULL } });
  g_autofree char *text =
      tactus_test_tja_repeat ("TITLE:Issues\nBPM:160\n#START\n", "5001500100000000,\n", N_MEASURES);
  g_autofree char *path = tactus_test_write (g_get_home_dir (), "issues.tja", text, -1);
  TactusWindow *window = tactus_bench_open_window (application, path);
  Bench bench = { .window = GTK_WIDGET (window),
                  .workspace = tactus_window_get_workspace (window) };

  while (!is_checked (bench.workspace))
    g_main_context_iteration (NULL, TRUE);

  bench.panel = find_widget (bench.window, TACTUS_TYPE_ISSUES_PANEL);
  tactus_bench_settle (bench.workspace, SETTLING_MS, is_checked);

  g_print ("The longest stall with %u findings\n",
           get_fresh_report (bench.workspace)->findings->len);
  measure (&bench, "Go to one, fix it and update", fix);
  measure (&bench, "Scroll", scroll);
  measure (&bench, "Search", search);
  measure (&bench, "Group", group);
  measure (&bench, "Zoom out", zoom);
  gtk_window_destroy (GTK_WINDOW (bench.window));

  return 0;
}
