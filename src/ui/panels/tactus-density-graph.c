/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-density-graph.h"

#include <math.h>

#include "ui/canvas/tactus-palette.h"

struct _TactusDensityGraph
{
  GtkWidget parent_instance;

  TactusDensity density;
  double time;
};

static guint time_picked_signal;

G_DEFINE_FINAL_TYPE (TactusDensityGraph, tactus_density_graph, GTK_TYPE_WIDGET)

static void
tactus_density_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TactusDensityGraph *self = TACTUS_DENSITY_GRAPH (widget);
  const TactusDensity *density = &self->density;
  const TactusPalette *palette = tactus_palette_get ();
  GdkRGBA faded = tactus_color_fade (palette->accent, 0.7);
  double step = (double) gtk_widget_get_width (widget) / MAX (density->n_bins, 1);
  float height = (float) gtk_widget_get_height (widget);

  for (guint i = 0; i < density->n_bins; i++)
    {
      gboolean is_current = floor ((self->time - density->start) / density->bin_seconds) == i;
      float left = (float) round (i * step);
      float width = (float) round ((i + 1) * step) - left - (step >= 4 ? 1.0F : 0.0F);
      float bar = (float) MAX (round (height * density->bins[i] / MAX (density->peak, 1)), 1);

      gtk_snapshot_append_color (snapshot, is_current ? &palette->view.text : &faded,
                                 &GRAPHENE_RECT_INIT (left, height - bar, width, bar));
    }
}

static void
pressed_cb (TactusDensityGraph *self, int n_presses, double x, double y)
{
  const TactusDensity *density = &self->density;
  double part = x / gtk_widget_get_width (GTK_WIDGET (self));

  g_signal_emit (self, time_picked_signal, 0,
                 density->start + part * density->n_bins * density->bin_seconds);
}

static void
tactus_density_graph_class_init (TactusDensityGraphClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = tactus_density_graph_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);

  time_picked_signal = g_signal_new ("time-picked", TACTUS_TYPE_DENSITY_GRAPH, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void
tactus_density_graph_init (TactusDensityGraph *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
}

void
tactus_density_graph_set_density (TactusDensityGraph *self, const TactusDensity *density)
{
  self->density = *density;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tactus_density_graph_set_time (TactusDensityGraph *self, double time)
{
  self->time = time;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
