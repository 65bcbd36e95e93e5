/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/tactus-shortcuts.h"

/* Waits for a key to replace the one at @index of the action's keys, or to follow the last. */
void tactus_key_dialog_capture (GtkWindow *parent,
                                TactusFamily family,
                                const TactusShortcut *shortcut,
                                guint index);

/* Gives @action the @keys, asking first if another action would lose one. */
void tactus_key_dialog_assign (GtkWindow *parent,
                               TactusFamily family,
                               const char *action,
                               const char *keys);

void tactus_key_dialog_reset_all (GtkWindow *parent);
