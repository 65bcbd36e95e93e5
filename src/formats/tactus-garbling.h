/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Whether @text, which was read as CP932, looks as Korean or Chinese does when read so. */
gboolean tactus_text_looks_garbled (const char *text);

/* Those of CP949 and GBK in which all @bytes decode, as static strings. The likelier is first. */
GPtrArray *tactus_text_list_fitting_encodings (GBytes *bytes);

/* The encodings to offer. The first has no name, and stands for the formats' own rule. */
typedef struct
{
  const char *name;
  const char *title; /* untranslated */
} TactusEncoding;

#define TACTUS_N_ENCODINGS 6

extern const TactusEncoding tactus_encodings[TACTUS_N_ENCODINGS];
