/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* A script is commands with spaces between them. "name=text" gives one its text, and "!name" must
 * be refused. It starts with a snap of 1/4. */
TactusEditor *tactus_test_play (const TactusSong *song, const char *script);

/* A script, and the song before and after it. */
typedef struct
{
  const char *name;
  const char *before;
  const char *script;
  const char *after;
} TactusTestCase;

void tactus_test_add_cases (const char *prefix,
                            const TactusTestCase *cases,
                            guint n_cases,
                            GTestDataFunc test);
