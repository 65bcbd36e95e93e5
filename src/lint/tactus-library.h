/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-read-options.h"
#include "lint/tactus-report.h"

typedef struct
{
  char *path;
  TactusReport *report; /* of the file as it now is; NULL if it could not be read */
  GError *error;        /* why it could not be read or saved; names the file */
  guint chart; /* the file's first in the report's song, which for a bmson is its whole folder */
  guint n_fixed;
  gboolean is_left_alone; /* it was to be fixed, but opening converts it */
  gboolean is_foreign;    /* a search came across it, in a format that is only imported */
  guint n_files;          /* of the whole run */
} TactusLintResult;

/* How many of its findings TACTUS_LINT_FIX would mend. */
guint tactus_lint_result_count_fixable (const TactusLintResult *self);

typedef enum
{
  TACTUS_LINT_FIX = 1 << 0,  /* save each file with its safe fixes */
  TACTUS_LINT_SYNC = 1 << 1, /* decode its audio and check sync too */
} TactusLintFlags;

/* Any member may be left zeroed. */
typedef struct
{
  const TactusReadOptions *reading;
  GCancellable *cancellable; /* files not begun by then are left out */
  TactusLintFlags flags;
  TactusTargets targets;
} TactusLibraryOptions;

typedef void (*TactusLintFunc) (const TactusLintResult *result, gpointer data);

/* Checks the files in @paths and the charts anywhere below the folders in it, on all cores. @func
 * gets every file once, on the calling thread, in the order of @paths and then of names. */
void tactus_lint_library (const char *const *paths,
                          const TactusLibraryOptions *options,
                          TactusLintFunc func,
                          gpointer data);
