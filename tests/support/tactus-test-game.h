/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-results.h"

/* Plays @script, as in "D1.5 d1.51 k2 11+3 11-3.5": d, D, k and K tap the left and right don and ka
 * at a time, and a lane goes down or up at one. Then the clock runs out. */
TactusGame *
tactus_test_run_game (const TactusSong *song, const TactusGameSetup *setup, const char *script);

/* Reads the events that are left, and gives the names of the grades among them. */
char *tactus_test_list_grades (TactusGame *game);

#define tactus_assert_grades(game, expected)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *listed = tactus_test_list_grades (game);                                      \
    g_assert_cmpstr (listed, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END
