/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* What one file holds, in all its charts. */
typedef struct
{
  gsize n_charts;
  gsize n_measures;
  gsize n_notes;
} TactusTjaCounts;

gboolean tactus_tja_check_counts (const TactusTjaCounts *counts, GError **error);

/* Fails if the song's file could not be opened again. */
gboolean tactus_tja_check_limits (const TactusSong *song, GError **error);
