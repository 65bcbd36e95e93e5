/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/bmson/tactus-bmson.h"

#define TACTUS_TEST_BIG_NOTES 50000
#define TACTUS_TEST_BIG_SOUNDS 1500

/* A seeded 14K chart in the dialect's layout: taps, holds, background notes and tempo changes,
 * with no two notes in each other's way. */
GBytes *tactus_test_bmson_generate (guint n_notes, guint n_sounds);

/* In these two, ' stands for ", so that JSON is legible in C. Reading must succeed. */
TactusSong *tactus_test_bmson_read (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The first chart as saved, with no line breaks or indentation and no space after a name. Asserts
 * that saving it a second time gives the same bytes. */
char *tactus_test_bmson_save (const TactusSong *song);

/* The messages of the first chart's remarks under @rule, one a line. */
char *tactus_test_bmson_remarks (const TactusSong *song, const char *rule);
