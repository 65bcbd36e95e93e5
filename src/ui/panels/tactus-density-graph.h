/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "play/tactus-statistics.h"

/* Signal "time-picked" (double seconds). */
#define TACTUS_TYPE_DENSITY_GRAPH (tactus_density_graph_get_type ())
G_DECLARE_FINAL_TYPE (TactusDensityGraph, tactus_density_graph, TACTUS, DENSITY_GRAPH, GtkWidget)

void tactus_density_graph_set_density (TactusDensityGraph *self, const TactusDensity *density);

/* Marks the bar that has @time. */
void tactus_density_graph_set_time (TactusDensityGraph *self, double time);
