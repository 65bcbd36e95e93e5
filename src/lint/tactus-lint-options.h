/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-target.h"

/* What a song is checked against. Any member may be left zeroed. */
typedef struct
{
  const char *folder;      /* without one, no files are looked for */
  GHashTable *analyses;    /* from tactus_analyses_new(); without them, sync is not checked */
  TactusTargets targets;   /* 0 for the default ones */
  const char *const *only; /* the names of the rules to run; NULL for all */
  struct TactusSoundFolder *sounds; /* the folder, if other songs have it read already */

  /* Keys. The arrays have an element for each chart. */
  const gboolean *wanted;  /* whether to check it; NULL for all */
  GPtrArray *save_paths;   /* where Save will put it, or NULL if that is still open */
  gboolean lacks_siblings; /* the song's other charts were not loaded */
} TactusLintOptions;

static inline gboolean
tactus_lint_options_want (const TactusLintOptions *self, guint chart)
{
  return self->wanted == NULL || self->wanted[chart];
}
