/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

typedef enum
{
  TACTUS_DIFF_SAME,
  TACTUS_DIFF_REMOVED,
  TACTUS_DIFF_ADDED,
  TACTUS_DIFF_FILE, /* the name of the file that the next lines are in */
} TactusDiffKind;

typedef struct
{
  TactusDiffKind kind;
  guint number; /* from 1, in the new file for an added line and else in the old; 0 for none */
  char *text;
} TactusDiffLine;

/* How the files of two versions of a song differ: the changed lines, each with a neighbour. */
typedef struct
{
  GArray *lines;   /* TactusDiffLine */
  gboolean is_cut; /* there are more changes than anybody would read */
} TactusDiff;

TactusDiff *tactus_diff_new (const TactusSong *before, const TactusSong *after);
void tactus_diff_free (TactusDiff *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusDiff, tactus_diff_free)
