/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "edit/tactus-header-value.h"

/* A header's choices in a @chooser, which is a combo row or a drop-down. A value that is none of
 * them is listed last, as it is. */
void tactus_choices_fill (gpointer chooser, const TactusHeaderChoice *choices);
void tactus_choices_show (gpointer chooser, const TactusHeaderChoice *choices, const char *value);
const char *tactus_choices_read (gpointer chooser, const TactusHeaderChoice *choices);
