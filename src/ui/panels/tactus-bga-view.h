/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The BGA's pictures at the cursor or playhead: the base, and the layer over it. */
#define TACTUS_TYPE_BGA_VIEW (tactus_bga_view_get_type ())
G_DECLARE_FINAL_TYPE (TactusBgaView, tactus_bga_view, TACTUS, BGA_VIEW, TactusPanel)
