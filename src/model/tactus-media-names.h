/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The extensions of the files that go with a chart. Each list ends in NULL, and is in the order in
 * which to try them when the file that a chart names is missing. */
extern const char *const tactus_audio_extensions[];
extern const char *const tactus_picture_extensions[];
extern const char *const tactus_movie_extensions[];

gboolean tactus_has_audio_extension (const char *name);
gboolean tactus_has_picture_extension (const char *name);
gboolean tactus_has_movie_extension (const char *name);

/* Any of the three, or audio that no keysound would try. */
gboolean tactus_has_media_extension (const char *name);
