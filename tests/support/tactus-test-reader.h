/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/tactus-test-window.h"

/* What a screen reader learns of the editor, over AT-SPI. */
typedef struct
{
  char *role; /* empty unless it is focusable */
  char *name;
  char *trail; /* the names of its ancestors */
  guint depth;
  gboolean is_focusable;
  gboolean is_focused;
} TactusTestControl;

/* Everything in the windows whose title matches, parents first. Needs
 * tactus_test_window_enable_accessibility(). */
GArray *tactus_test_reader_list (TactusTestWindow *window, const char *title);

/* Waits until the control with the keyboard is called @name. */
void tactus_test_reader_wait_for_focus (TactusTestWindow *window, const char *name);
