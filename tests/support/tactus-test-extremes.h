/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* A small chart in which one number is zero, negative, tiny, huge or not finite. */
typedef struct
{
  char *title; /* which number, and its value; it holds only letters, digits, spaces and -. */
  const char *file_name;
  TactusFamily family;
  char *text;
} TactusTestExtreme;

/* Every such value in every place of every text format. The audio that they name is what
 * tactus_test_write_song_audio() writes. */
GPtrArray *tactus_test_list_extremes (void);
