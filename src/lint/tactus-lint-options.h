/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-target.h"

/* What a song is checked against. Any member may be left zeroed. */
typedef struct
{
  const char *folder;    /* without one, no files are looked for */
  GHashTable *analyses;  /* from tactus_analyses_new(); without them, sync is not checked */
  TactusTargets targets; /* 0 for the default ones */
} TactusLintOptions;
