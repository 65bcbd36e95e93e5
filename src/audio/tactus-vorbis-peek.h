/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reads the rate and length from the two ends of an Ogg Vorbis file, without the tables that a
 * decoder builds. FALSE for any other file, and for one that is chained or cut short. */
gboolean tactus_vorbis_peek (const char *path, guint *rate, double *duration);
