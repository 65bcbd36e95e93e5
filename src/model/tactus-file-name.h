/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What follows the last slash or backslash. */
const char *tactus_name_get_base (const char *name);

/* An extension runs from the base's last dot, and includes it. A name without one gives its end. */
const char *tactus_name_get_extension (const char *name);
char *tactus_name_dup_without_extension (const char *name);

/* Both ignore letter case. @extensions ends in NULL. */
gboolean tactus_name_has_extension (const char *name, const char *extension);
gboolean tactus_name_has_any_extension (const char *name, const char *const *extensions);

/* A copy with slashes for the backslashes that charts made on Windows have. */
char *tactus_name_dup_slashed (const char *name);
