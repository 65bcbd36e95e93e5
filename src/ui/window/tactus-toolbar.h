/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* Tools, snap, transport and zoom. */
#define TACTUS_TYPE_TOOLBAR (tactus_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (TactusToolbar, tactus_toolbar, TACTUS, TOOLBAR, TactusPanel)
