/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Sets the phase of the controllers of @type that a stock widget has given itself. GTK_PHASE_NONE
 * turns them off. */
void tactus_controllers_set_phase (GtkWidget *widget, GType type, GtkPropagationPhase phase);
