/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-results-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/taiko/tactus-branch.h"
#include "ui/play/tactus-stage.h"
#include "ui/tactus-application.h"

struct _TactusResultsCard
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *score;
  GtkGrid *figures;
  GtkLabel *paths;
  GtkWidget *timing;
  GtkDrawingArea *histogram;
  GtkLabel *mean;

  guint bins[TACTUS_N_ERROR_BINS];
  double mean_error;
};

G_DEFINE_FINAL_TYPE (TactusResultsCard, tactus_results_card, ADW_TYPE_BIN)

static void
draw_histogram (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  TactusResultsCard *self = user_data;
  double step = (double) width / TACTUS_N_ERROR_BINS;
  double mean = width / 2.0 + self->mean_error / TACTUS_ERROR_BIN_SECONDS * step;
  guint highest = 1;
  GdkRGBA color;

  for (guint i = 0; i < TACTUS_N_ERROR_BINS; i++)
    highest = MAX (highest, self->bins[i]);

  for (int i = 0; i < TACTUS_N_ERROR_BINS; i++)
    {
      int side = i - TACTUS_N_ERROR_BINS / 2;

      color =
          side == 0 ? tactus_color_for_grade (TACTUS_GRADE_KOOL) : tactus_color_for_error (side);
      gdk_cairo_set_source_rgba (cr, &color);
      cairo_rectangle (cr, round (i * step), height, floor (step) - 1,
                       -1 - ceil ((height - 7.0) * self->bins[i] / highest));
      cairo_fill (cr);
    }

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_rectangle (cr, round (CLAMP (mean, 1, width - 1)) - 1, 0, 2, height);
  cairo_fill (cr);
}

/* It takes @value. */
static void
add_figure (TactusResultsCard *self, int column, int row, const char *name, char *value)
{
  g_autofree char *text = value;
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                     "margin-start", column * 12, NULL);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (caption, "dim-label");
  gtk_widget_add_css_class (number, "numeric");
  gtk_grid_attach (self->figures, caption, 2 * column, row, 1, 1);
  gtk_grid_attach (self->figures, number, 2 * column + 1, row, 1, 1);
}

static void
show_figures (TactusResultsCard *self, const TactusResults *results)
{
  const TactusGameStatus *status = &results->status;
  int row = 0;

  for (guint grade = 0; grade < TACTUS_N_GRADES; grade++)
    if (tactus_grade_get_name (grade, results->family) != NULL)
      add_figure (self, 0, row++, tactus_grade_get_name (grade, results->family),
                  g_strdup_printf ("%u", status->counts[grade]));

  if (results->family == TACTUS_FAMILY_TAIKO)
    add_figure (self, 0, row, _ ("Roll"),
                g_strdup_printf ("%" G_GUINT64_FORMAT, status->roll_hits));

  add_figure (self, 1, 0, _ ("Max Combo"), g_strdup_printf ("%u", status->max_combo));
  add_figure (self, 1, 1, _ ("Accuracy"), g_strdup_printf (_ ("%.1f%%"), results->rate));
  add_figure (self, 1, 2, _ ("Gauge"), g_strdup_printf (_ ("%.0f%%"), floor (status->gauge)));
  add_figure (self, 1, 3, _ ("Early"), g_strdup_printf ("%u", results->n_early));
  add_figure (self, 1, 4, _ ("Late"), g_strdup_printf ("%u", results->n_late));
}

static void
show_paths (TactusResultsCard *self, const GArray *paths)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < paths->len; i++)
    if (i == 0 || g_array_index (paths, TactusPath, i) != g_array_index (paths, TactusPath, i - 1))
      g_string_append_printf (text, "%s%s", i > 0 ? " → " : "",
                              _ (tactus_path_names[g_array_index (paths, TactusPath, i)]));

  gtk_label_set_label (self->paths, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->paths), paths->len > 0);
}

static void
show_timing (TactusResultsCard *self, const TactusResults *results)
{
  long mean = lround (results->mean_error * 1000);
  g_autofree char *text =
      mean == 0 ? g_strdup (_ ("Mean: on time"))
                : g_strdup_printf (mean < 0 ? _ ("Mean: %ld ms early") : _ ("Mean: %ld ms late"),
                                   ABS (mean));

  memcpy (self->bins, results->histogram, sizeof self->bins);
  self->mean_error = results->mean_error;
  gtk_label_set_label (self->mean, text);
  gtk_widget_set_visible (self->timing, results->n_errors > 0);
}

static const char *
get_heading (const TactusResults *results)
{
  if (!results->status.is_over)
    return _ ("Results So Far");
  if (results->misses->len == 0 && results->status.max_combo > 0)
    return _ ("Full Combo");

  return results->status.is_clear ? _ ("Cleared") : _ ("Not Cleared");
}

static void
tactus_results_card_class_init (TactusResultsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-results-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusResultsCard, heading);
  gtk_widget_class_bind_template_child (widget_class, TactusResultsCard, score);
  gtk_widget_class_bind_template_child (widget_class, TactusResultsCard, figures);
  gtk_widget_class_bind_template_child (widget_class, TactusResultsCard, paths);
  gtk_widget_class_bind_template_child (widget_class, TactusResultsCard, timing);
  gtk_widget_class_bind_template_child (widget_class, TactusResultsCard, histogram);
  gtk_widget_class_bind_template_child (widget_class, TactusResultsCard, mean);
}

static void
tactus_results_card_init (TactusResultsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->histogram, draw_histogram, self, NULL);
}

GtkWidget *
tactus_results_card_new (const TactusResults *results)
{
  TactusResultsCard *self = g_object_new (TACTUS_TYPE_RESULTS_CARD, NULL);
  g_autofree char *score = g_strdup_printf ("%" G_GINT64_FORMAT, results->status.score);

  gtk_label_set_label (self->heading, get_heading (results));
  gtk_label_set_label (self->score, score);
  show_figures (self, results);
  show_paths (self, results->paths);
  show_timing (self, results);

  return GTK_WIDGET (self);
}
