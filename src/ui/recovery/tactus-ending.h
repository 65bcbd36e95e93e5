/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has the drafts written before a logout or a signal ends the program, without asking anything. */
void tactus_ending_watch (GtkApplication *application);
