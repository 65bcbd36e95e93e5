/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* The file of a short song, as untidy as those that people write. Each TJA comment is "//c", a
 * number of its own and a semicolon. Each unknown bmson member starts with "x_". */
GBytes *tactus_test_messy_song (GRand *rand, TactusFamily family);

/* All that a song means, one fact a line. Two songs are equal if these are. */
char *tactus_test_describe_song (const TactusSong *song);
