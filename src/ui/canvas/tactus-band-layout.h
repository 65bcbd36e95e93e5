/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-band.h"

/* How an array of TactusBand shares the timeline's breadth. One of them takes all that is left. */
double tactus_bands_get_least_breadth (const GPtrArray *bands);
void tactus_bands_arrange (const GPtrArray *bands, double breadth);
