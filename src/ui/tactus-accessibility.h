/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* From now on a button without words is called by its tooltip, and a list of rows by the heading
 * above it. GTK 4.8 would give assistive technology the name of the type instead. */
void tactus_accessibility_init (void);

void tactus_accessible_set_name (gpointer widget, const char *name);

/* Whether the user has turned animations off. */
gboolean tactus_prefers_less_motion (void);

/* How much larger than usual text is; at least 1. */
double tactus_get_text_scale (GtkWidget *widget);
