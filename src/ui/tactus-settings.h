/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/tactus-target.h"

/* The application's one GSettings, which is borrowed. Its keys are in the schema in data/. */
GSettings *tactus_settings_get (void);

/* The simulators that the author charts for: the key "targets". */
TactusTargets tactus_settings_get_targets (void);
void tactus_settings_set_targets (TactusTargets targets);
