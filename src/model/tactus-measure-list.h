/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-measure.h"

/* A chart's measures in file order. Versions of a list share their unchanged chunks, so that a
 * step of history costs little more than the measures it changed. */

#define TACTUS_CHUNK_LENGTH 64

typedef struct
{
  TactusMeasure *measures[TACTUS_CHUNK_LENGTH];
} TactusMeasureChunk;

typedef struct
{
  guint length;
  GPtrArray *chunks;
} TactusMeasureList;

static inline const TactusMeasure *
tactus_measure_list_get (const TactusMeasureList *self, guint index)
{
  const TactusMeasureChunk *chunk = g_ptr_array_index (self->chunks, index / TACTUS_CHUNK_LENGTH);

  return chunk->measures[index % TACTUS_CHUNK_LENGTH];
}

/* A new version of @base, which may be NULL for none: @n_removed measures from @index give way to
 * @added. Takes its own references. */
TactusMeasureList *tactus_measure_list_splice (const TactusMeasureList *base,
                                               guint index,
                                               guint n_removed,
                                               TactusMeasure *const *added,
                                               guint n_added);
TactusMeasureList *tactus_measure_list_ref (TactusMeasureList *self);
void tactus_measure_list_unref (TactusMeasureList *self);
