/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-tabs.h"

/* The panels beside the timeline, and those below it. */
extern const TactusTab tactus_sidebar_tabs[];
extern const TactusTab tactus_drawer_tabs[];
