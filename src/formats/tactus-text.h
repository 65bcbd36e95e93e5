/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Returns valid UTF-8 without a BOM, and fills in @form so that encoding it gives @bytes again.
 * Bytes that do not decode become private-use characters. @encoding is NULL unless the user named
 * one. */
char *
tactus_text_decode (GBytes *bytes, const char *encoding, TactusTextForm *form, GError **error);

/* The same for a text that will not be written again. @found, which may be NULL, gets the interned
 * name of its encoding. */
char *tactus_text_import (GBytes *bytes, const char *encoding, const char **found, GError **error);

/* Fails with TACTUS_ERROR_ENCODING, naming the character and its line, rather than lose one. */
GBytes *
tactus_text_encode (const char *text, gsize length, const TactusTextForm *form, GError **error);

/* Whether @text reads back as it is, which rules out look-alikes that iconv puts in. */
gboolean tactus_text_fits_encoding (const char *text, const char *encoding);

/* Whether @text holds stand-ins for bytes that did not decode. */
gboolean tactus_text_has_raw_bytes (const char *text);

/* Lines end in LF, CRLF or CR. */
const char *tactus_text_line_end (const char *text);
const char *tactus_text_next_line (const char *text);
