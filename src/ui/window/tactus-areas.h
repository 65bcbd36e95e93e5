/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gives the window of @view the actions that move the keyboard from one of @areas to the next.
 * Those are descendants of @view, and the list ends in NULL. Escape leads back to the first. */
void tactus_areas_attach (GtkWidget *view, GtkWidget *const *areas);
