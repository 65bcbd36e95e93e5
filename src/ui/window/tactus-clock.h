/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The time, measure and beat of the cursor or playhead. Unlike a label, it changes in every frame
 * without making the window lay itself out again. */
#define TACTUS_TYPE_CLOCK (tactus_clock_get_type ())
G_DECLARE_FINAL_TYPE (TactusClock, tactus_clock, TACTUS, CLOCK, TactusPanel)
