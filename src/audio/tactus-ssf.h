/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <sndfile.h>

/* EZ2's sounds, .ssf and the older .ezw, are PCM after a header that has no magic number. */

gboolean tactus_ssf_has_extension (const char *name);

/* Like sf_open() for reading. */
SNDFILE *tactus_ssf_open (const char *path, SF_INFO *info);

/* Puts the header before 16-bit @pcm. */
GBytes *tactus_ssf_wrap (GBytes *pcm, guint rate, guint n_channels);
