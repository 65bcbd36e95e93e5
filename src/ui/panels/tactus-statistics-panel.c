/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-statistics-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-grid.h"
#include "play/tactus-summary.h"
#include "ui/panels/tactus-density-graph.h"
#include "ui/tactus-application.h"
#include "ui/tactus-refresher.h"

struct _TactusStatisticsPanel
{
  TactusPanel parent_instance;

  GtkGrid *figures;
  GtkLabel *kinds;
  TactusDensityGraph *graph;
  GtkWidget *scoring;
  GtkGrid *scores;
  GtkSpinButton *target;
  GtkWidget *apply;
  GtkLabel *suggestion;

  TactusSummary *summary;
  TactusRefresher counting;
  gboolean applies_next; /* Apply was clicked before its suggestion was ready */
};

typedef struct
{
  TactusTimeMap *map;
  TactusPath path;
  gint64 target;
  TactusSummary *summary;
} Job;

G_DEFINE_FINAL_TYPE (TactusStatisticsPanel, tactus_statistics_panel, TACTUS_TYPE_PANEL)

/* Takes @value. */
static void
show_figure (GtkGrid *grid, int row, const char *title, char *value, gboolean stands_out)
{
  if (gtk_grid_get_child_at (grid, 0, row) == NULL)
    for (int column = 0; column < 2; column++)
      gtk_grid_attach (
          grid, g_object_new (GTK_TYPE_LABEL, "xalign", (double) column, "hexpand", TRUE, NULL),
          column, row, 1, 1);

  g_object_set (gtk_grid_get_child_at (grid, 0, row), "label", title, "css-classes",
                (const char *[]){ stands_out ? "in-use" : "dim-label", NULL }, NULL);
  g_object_set (gtk_grid_get_child_at (grid, 1, row), "label", value, "css-classes",
                (const char *[]){ "numeric", stands_out ? "in-use" : NULL, NULL }, NULL);
  g_free (value);
}

static char *
dup_count (gint64 number)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%" G_GINT64_FORMAT, number);
  for (gssize i = (gssize) text->len - 3; i > 0; i -= 3)
    g_string_insert (text, i, "\u202f");

  return g_string_free (text, FALSE);
}

static void
show_figures (TactusStatisticsPanel *self, gboolean is_taiko)
{
  const TactusStatistics *statistics = &self->summary->statistics;
  double seconds = round (fmax (self->summary->end - self->summary->density.start, 0));
  GtkGrid *grid = self->figures;

  show_figure (grid, 0, _ ("Combo"), dup_count (statistics->combo), FALSE);
  show_figure (grid, 1, _ ("Length"),
               g_strdup_printf ("%.0f:%02.0f", floor (seconds / 60), fmod (seconds, 60)), FALSE);
  show_figure (grid, 2, _ ("Density"),
               g_strdup_printf (_ ("%.2f/s"), tactus_statistics_get_density (statistics)), FALSE);
  show_figure (grid, 3, _ ("Peak"), g_strdup_printf (_ ("%.1f/s"), self->summary->density.peak),
               FALSE);

  if (is_taiko)
    {
      show_figure (grid, 4, _ ("Roll Time"),
                   g_strdup_printf (_ ("%.1f s"), statistics->roll_seconds), FALSE);
      show_figure (grid, 5, _ ("Balloon Hits"), dup_count ((gint64) statistics->balloon_hits),
                   FALSE);
    }
  else
    {
      show_figure (grid, 4, _ ("Holds"), dup_count (statistics->n_long_notes), FALSE);
      show_figure (grid, 5, _ ("Background"), dup_count (statistics->n_background), FALSE);
    }
}

static void
show_kinds (TactusStatisticsPanel *self)
{
  const guint *counts = self->summary->statistics.n_of_kind;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint kind = 0; kind < G_N_ELEMENTS (tactus_note_kinds); kind++)
    if (counts[kind] > 0)
      g_string_append_printf (text, "%s%s\u00a0%u", text->len > 0 ? " · " : "",
                              _ (tactus_note_kinds[kind].name), counts[kind]);

  gtk_label_set_text (self->kinds, text->len > 0 ? text->str : _ ("No notes yet"));
}

static void
show_scores (TactusStatisticsPanel *self)
{
  const TactusSummary *summary = self->summary;
  g_autofree char *score = dup_count (summary->suggested_score);
  g_autofree char *text = NULL;

  for (guint mode = 0; mode < TACTUS_N_SCORE_MODES; mode++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Mode %u"), mode);

      show_figure (self->scores, (int) mode, title, dup_count (summary->max_scores[mode]),
                   mode == summary->score_mode);
    }

  if (summary->suggestion != NULL)
    text = g_strdup_printf (_ ("%s\ngives %s"), summary->suggestion, score);
  else
    text = g_strdup (summary->statistics.combo > 0 ? _ ("Mode 0 has fixed points") : "");

  gtk_label_set_text (self->suggestion, text);
  gtk_widget_set_sensitive (self->apply, summary->suggestion != NULL);
}

static void
apply_cb (TactusStatisticsPanel *self)
{
  gtk_spin_button_update (self->target);
  self->applies_next = self->counting.is_running;

  if (!self->counting.is_running && self->summary->suggestion != NULL)
    tactus_workspace_run (tactus_panel_get_workspace (self), "set-header",
                          self->summary->suggestion);
}

static gpointer
prepare_count (gpointer owner)
{
  TactusStatisticsPanel *self = owner;
  const TactusEditorState *state = tactus_panel_get_state (self);
  Job *job = g_new (Job, 1);

  *job = (Job){ tactus_time_map_ref (state->map), state->path,
                (gint64) gtk_spin_button_get_value (self->target) };

  return job;
}

static void
count_worker (gpointer data)
{
  Job *job = data;

  job->summary = tactus_summary_new (job->map, job->path, job->target);
  tactus_time_map_unref (job->map);
}

static gboolean
finish_count (gpointer owner, gpointer data)
{
  TactusStatisticsPanel *self = owner;
  g_autofree Job *job = data;
  gboolean is_taiko = tactus_panel_get_state (self)->song->family == TACTUS_FAMILY_TAIKO;

  g_clear_pointer (&self->summary, tactus_summary_free);
  self->summary = job->summary;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return FALSE;

  show_figures (self, is_taiko);
  show_kinds (self);
  gtk_widget_set_visible (GTK_WIDGET (self->kinds), is_taiko);
  tactus_density_graph_set_density (self->graph, &self->summary->density);
  gtk_widget_set_visible (self->scoring, is_taiko);
  if (is_taiko)
    show_scores (self);

  if (self->applies_next && !self->counting.is_stale)
    apply_cb (self);

  return TRUE;
}

static void
count (TactusStatisticsPanel *self)
{
  static const TactusRefresherFuncs funcs = { prepare_count, count_worker, finish_count };

  tactus_refresher_request (&self->counting, &funcs, self);
}

static void
time_picked_cb (TactusStatisticsPanel *self, double time)
{
  const TactusEditorState *state = tactus_panel_get_state (self);

  tactus_editor_set_cursor (tactus_panel_get_editor (self),
                            tactus_grid_snap (state->map, state->path, state->snap, time));
}

static void
tactus_statistics_panel_attach (TactusPanel *panel)
{
  g_signal_connect_swapped (TACTUS_STATISTICS_PANEL (panel)->target, "value-changed",
                            G_CALLBACK (count), panel);
}

static void
tactus_statistics_panel_update (TactusPanel *panel, guint what)
{
  TactusStatisticsPanel *self = TACTUS_STATISTICS_PANEL (panel);

  if (what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART))
    {
      self->applies_next = FALSE;
      count (self);
    }

  if (what & (TACTUS_CHANGE_CURSOR | TACTUS_CHANGE_CHART))
    tactus_density_graph_set_time (self->graph,
                                   tactus_workspace_get_time (tactus_panel_get_workspace (self)));
}

static void
tactus_statistics_panel_finalize (GObject *object)
{
  g_clear_pointer (&TACTUS_STATISTICS_PANEL (object)->summary, tactus_summary_free);

  G_OBJECT_CLASS (tactus_statistics_panel_parent_class)->finalize (object);
}

static void
tactus_statistics_panel_class_init (TactusStatisticsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_statistics_panel_finalize;
  TACTUS_PANEL_CLASS (klass)->attach = tactus_statistics_panel_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_statistics_panel_update;

  g_type_ensure (TACTUS_TYPE_DENSITY_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-statistics-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusStatisticsPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, TactusStatisticsPanel, kinds);
  gtk_widget_class_bind_template_child (widget_class, TactusStatisticsPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, TactusStatisticsPanel, scoring);
  gtk_widget_class_bind_template_child (widget_class, TactusStatisticsPanel, scores);
  gtk_widget_class_bind_template_child (widget_class, TactusStatisticsPanel, target);
  gtk_widget_class_bind_template_child (widget_class, TactusStatisticsPanel, apply);
  gtk_widget_class_bind_template_child (widget_class, TactusStatisticsPanel, suggestion);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, time_picked_cb);
}

static void
tactus_statistics_panel_init (TactusStatisticsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
