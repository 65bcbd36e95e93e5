/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

/* Offers the drafts that programs which have ended left behind. */
#define TACTUS_TYPE_RECOVERY_DIALOG (tactus_recovery_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TactusRecoveryDialog,
                      tactus_recovery_dialog,
                      TACTUS,
                      RECOVERY_DIALOG,
                      AdwWindow)

/* Takes the TactusRecovery out of @recoveries. */
void tactus_recovery_dialog_show (TactusWindow *window, GPtrArray *recoveries);
