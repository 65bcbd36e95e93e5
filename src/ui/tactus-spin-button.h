/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* GTK takes a decimal comma only where the locale has one. */
void tactus_spin_button_accept_either_mark (GtkSpinButton *button);
