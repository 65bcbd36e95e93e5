/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/tactus-target.h"

/* The application's one GSettings, which is borrowed. Its keys are in the schema in data/. */
GSettings *tactus_settings_get (void);

/* The simulators that the author charts for: the key "targets". */
TactusTargets tactus_settings_get_targets (void);

/* Refuses to leave a family without one. */
gboolean
tactus_settings_choose_target (const TactusTarget *target, gboolean is_chosen, GError **error);

/* The parts of a whole note that a song's grid starts with. */
guint tactus_settings_get_snap (void);
