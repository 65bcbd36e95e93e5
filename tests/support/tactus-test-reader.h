/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/tactus-test-window.h"

/* What a screen reader learns of the editor, over AT-SPI. */
typedef struct
{
  char *role;
  char *name;
  char *trail; /* the names of its ancestors */
  gboolean is_focusable;
  gboolean is_focused;
} TactusTestControl;

/* Everything that is on screen, in all windows. Needs tactus_test_window_enable_accessibility(). */
GArray *tactus_test_reader_list (TactusTestWindow *window);

/* Waits until the control with the keyboard is called @name. */
void tactus_test_reader_wait_for_focus (TactusTestWindow *window, const char *name);
