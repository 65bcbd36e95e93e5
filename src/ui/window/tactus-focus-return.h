/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gives the focus back to where it was once a menu button's popover closes. GTK leaves it on the
 * button even after a click, and Space would then open the popover again instead of playing.
 * It also keeps the focus out of fields that are hidden. */
void tactus_focus_return_attach (GtkWindow *window);
