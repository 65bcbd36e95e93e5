/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

/* Gives the window's workspace its linter, and the window the actions that work on findings. */
void tactus_window_init_issues (TactusWindow *window);
