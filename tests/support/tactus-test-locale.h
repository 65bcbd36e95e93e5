/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/tactus-test-files.h"

/* One has a decimal comma, and the other a dotless i as well. Ends in NULL. */
extern const char *const tactus_test_locales[];

/* Compiles the locale @name into a new folder, for LOCPATH. */
TactusTestFolder *tactus_test_compile_locale (const char *name);
