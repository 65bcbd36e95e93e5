/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes @button, which lies in a TactusPanel, open a searchable list of the chart's sounds.
 * Choosing one runs @command with "#" and its number. */
void tactus_sound_chooser_attach (GtkMenuButton *button, const char *command);
