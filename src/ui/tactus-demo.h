/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Puts the demo song in the user's data folder, leaving alone what is there from before, and
 * returns the path of its chart for @family. */
char *tactus_demo_unpack (TactusFamily family, GError **error);
