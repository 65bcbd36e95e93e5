/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* A script is commands with spaces between them. "name=text" gives one its text, and "!name" must
 * be refused. It starts with a snap of 1/4. */
TactusEditor *tactus_test_play (const TactusSong *song, const char *script);
