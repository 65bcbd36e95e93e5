/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* Shows how the chart sits on its audio, and offers a better grid. */
#define TACTUS_TYPE_SYNC_PANEL (tactus_sync_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusSyncPanel, tactus_sync_panel, TACTUS, SYNC_PANEL, TactusPanel)
