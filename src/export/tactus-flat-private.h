/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-flat.h"

/* Makes the points, and gives beats to the notes, which have their times. */
void tactus_flat_add_timing (TactusFlat *self, TactusExport *export);
