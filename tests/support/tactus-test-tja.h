/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tja/tactus-tja.h"

/* Reading must succeed, and saving must give the same bytes. @length may be -1 for text. */
TactusSong *tactus_test_tja_read (const char *bytes, gssize length);

/* The same for one chart at 120 BPM, so that a measure lasts two seconds. */
TactusSong *tactus_test_tja_read_chart (const char *measures);

/* @head, @body so many times, and #END. */
char *tactus_test_tja_repeat (const char *head, const char *body, guint n_times);

/* A path's notes, as in "1@0 5@0.5-1 7@2-3x12": kind, time, a long note's end, a count. A key note
 * has its lane for a kind. */
char *tactus_test_list_notes (const TactusSong *song, guint chart, guint path);

#define tactus_assert_notes(song, chart, path, expected)                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *listed = tactus_test_list_notes (song, chart, path);                          \
    g_assert_cmpstr (listed, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

#define tactus_assert_tja(song, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *written = tactus_tja_to_text (song);                                          \
    g_assert_cmpstr (written, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END
