/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The bands, side by side on one viewport. Time runs to the right for taiko and upwards for keys.
 */
#define TACTUS_TYPE_TIMELINE (tactus_timeline_get_type ())
G_DECLARE_FINAL_TYPE (TactusTimeline, tactus_timeline, TACTUS, TIMELINE, TactusPanel)
