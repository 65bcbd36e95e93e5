/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* An edit that would need more symbols than this in one measure is refused. */
#define TACTUS_TJA_MAX_CELLS 1000000

/* The model keeps every character of the file, so writing an unchanged song gives the same bytes.
 * A file without #START has one empty chart. */
TactusSong *
tactus_tja_read (GBytes *bytes, const char *file_name, const char *encoding, GError **error);
GBytes *tactus_tja_write (const TactusSong *song, guint chart, GError **error);

/* The same between a song and UTF-8 text. @form may be NULL for a new file's. */
TactusSong *tactus_tja_parse (const char *text, const TactusTextForm *form, GError **error);
char *tactus_tja_to_text (const TactusSong *song);

/* Every measure in its smallest division, without the spaces and breaks between its symbols. */
TactusSong *tactus_tja_tidy (const TactusSong *song);
