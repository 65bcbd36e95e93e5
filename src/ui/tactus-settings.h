/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The application's one GSettings, which is borrowed. Its keys are in the schema in data/. */
GSettings *tactus_settings_get (void);
