/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* After an edit of a TJA, every line must still be there, and in order, but for those of measures
 * and headers that now say something else. Returns the first that is not, or NULL. Unless
 * @notes_chart is -1, only that chart's measures and the balloon lists may say something else. */
char *tactus_test_find_disturbed_line (const TactusSong *before,
                                       const TactusSong *after,
                                       int notes_chart);
