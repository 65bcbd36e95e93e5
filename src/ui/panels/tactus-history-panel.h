/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

#define TACTUS_TYPE_HISTORY_PANEL (tactus_history_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusHistoryPanel, tactus_history_panel, TACTUS, HISTORY_PANEL, TactusPanel)
