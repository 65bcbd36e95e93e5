/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How many ASCII letters must be added, dropped, changed or swapped with their neighbour to turn
 * @written into @known, in any letter case. G_MAXUINT if that is too many for a slip of the hand:
 * one in a short word, two in a long one. */
guint tactus_spelling_count_slips (const char *written, const char *known);
