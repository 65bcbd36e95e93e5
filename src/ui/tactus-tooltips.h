/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes the tooltip of each button in @widget end with the key that its action has at the time.
 * A panel does this for itself after attaching. */
void tactus_tooltips_name_keys (GtkWidget *widget);
