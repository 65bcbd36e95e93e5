/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-measure-list.h"

static void
chunk_clear (gpointer data)
{
  TactusMeasureChunk *chunk = data;

  for (guint i = 0; i < TACTUS_CHUNK_LENGTH && chunk->measures[i] != NULL; i++)
    tactus_measure_unref (chunk->measures[i]);
}

static void
chunk_unref (gpointer chunk)
{
  g_atomic_rc_box_release_full (chunk, chunk_clear);
}

/* Whether the chunk from @first is the same in @base, given the measures that the new list has
 * there. */
static gboolean
chunk_is_unchanged (const TactusMeasureList *base, guint first, const TactusMeasureChunk *wanted)
{
  return base != NULL && first < base->length
         && memcmp (g_ptr_array_index (base->chunks, first / TACTUS_CHUNK_LENGTH), wanted,
                    sizeof *wanted)
                == 0;
}

TactusMeasureList *
tactus_measure_list_splice (const TactusMeasureList *base,
                            guint index,
                            guint n_removed,
                            TactusMeasure *const *added,
                            guint n_added)
{
  guint base_length = base != NULL ? base->length : 0;
  TactusMeasureList *self;

  g_return_val_if_fail (index + n_removed <= base_length, NULL);

  self = g_atomic_rc_box_new0 (TactusMeasureList);
  self->length = base_length - n_removed + n_added;
  self->chunks = g_ptr_array_new_full (self->length / TACTUS_CHUNK_LENGTH + 1, chunk_unref);

  for (guint first = 0; first < self->length; first += TACTUS_CHUNK_LENGTH)
    {
      guint count = MIN (TACTUS_CHUNK_LENGTH, self->length - first);
      TactusMeasureChunk chunk = { 0 };

      for (guint i = first; i < first + count; i++)
        {
          if (i >= index && i < index + n_added)
            chunk.measures[i - first] = added[i - index];
          else if (base != NULL)
            chunk.measures[i - first] = (TactusMeasure *) tactus_measure_list_get (
                base, i < index ? i : i - n_added + n_removed);
        }

      if (chunk_is_unchanged (base, first, &chunk))
        {
          g_ptr_array_add (self->chunks, g_atomic_rc_box_acquire (g_ptr_array_index (
                                             base->chunks, first / TACTUS_CHUNK_LENGTH)));
          continue;
        }

      for (guint i = 0; i < count; i++)
        tactus_measure_ref (chunk.measures[i]);
      g_ptr_array_add (self->chunks, g_atomic_rc_box_dup (sizeof chunk, &chunk));
    }

  return self;
}

TactusMeasureList *
tactus_measure_list_ref (TactusMeasureList *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
list_clear (gpointer data)
{
  g_ptr_array_unref (((TactusMeasureList *) data)->chunks);
}

void
tactus_measure_list_unref (TactusMeasureList *self)
{
  g_atomic_rc_box_release_full (self, list_clear);
}
