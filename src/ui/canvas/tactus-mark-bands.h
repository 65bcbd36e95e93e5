/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-band.h"

/* The columns for a keys chart's own bar lines and its BGA events. Each is there once the chart has
 * such. The hash has a bit for each. */
guint tactus_mark_bands_hash (TactusWorkspace *workspace);
void tactus_mark_bands_add (GPtrArray *bands, TactusWorkspace *workspace);
