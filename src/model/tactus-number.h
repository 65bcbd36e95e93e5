/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reads a finite decimal number after any spaces, whatever the locale, and moves @text past it.
 * One that is too large for a double fails, but is passed too. Other failures leave @text alone. */
gboolean tactus_number_scan (const char **text, double *value);

/* The same, after any other text. It fails only at the end, or if *@text is NULL. */
gboolean tactus_number_scan_next (const char **text, double *value);

/* Finds the first @most numbers among any other text, also those in full-width digits. Returns how
 * many. */
guint tactus_numbers_pick_out (const char *text, double *numbers, guint most);

/* Reads the number that a text begins with. Where one number stands alone a decimal comma is
 * unambiguous, so it is accepted. */
gboolean tactus_number_parse (const char *text, double *value);

/* The same, but nothing else may follow. */
gboolean tactus_number_parse_whole (const char *text, double *value);

/* At most nine decimals, with no exponent and no trailing zeros. */
char *tactus_number_to_string (double value);

/* For sorting doubles, or structs that begin with one. */
int tactus_number_compare (gconstpointer a, gconstpointer b);

/* Sorts @numbers, an array of at least one double. */
double tactus_numbers_find_median (GArray *numbers);

/* The decimal with the fewest digits that rounds to the same 32-bit float as @value, such as 175.3.
 * A value that no such float holds is returned as it is. */
double tactus_number_shorten_f32 (double value);
