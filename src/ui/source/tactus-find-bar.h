/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

/* Searches the text of a view. Hidden until it is opened. */
#define TACTUS_TYPE_FIND_BAR (tactus_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (TactusFindBar, tactus_find_bar, TACTUS, FIND_BAR, AdwBin)

/* @view must last as long as the bar, and gets the keyboard back when it closes. */
void tactus_find_bar_open (TactusFindBar *self, GtkTextView *view);
