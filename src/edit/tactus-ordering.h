/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-selection.h"
#include "model/tactus-sorted.h"

/* An edit of every note meets them in order, and these make use of that. */

/* Sorts as g_array_sort() does, but in one pass if there is nothing to do, as is usual for notes.
 */
static inline void
tactus_array_put_in_order (GArray *array, GCompareFunc compare)
{
  gsize size = g_array_get_element_size (array);

  for (guint i = 1; i < array->len; i++)
    if (compare (array->data + (i - 1) * size, array->data + i * size) > 0)
      {
        g_array_sort (array, compare);
        return;
      }
}

/* As tactus_array_bisect(), but it first tries just after @last, which is an earlier answer or 0.
 */
static inline guint
tactus_array_bisect_onwards (const GArray *array,
                             TactusIsBefore is_before,
                             gconstpointer key,
                             guint last)
{
  gsize size = g_array_get_element_size ((GArray *) array);

  if (last == 0 || is_before (array->data + (last - 1) * size, key))
    for (guint i = last; i <= last + 2; i++)
      if (i == array->len || !is_before (array->data + i * size, key))
        return i;

  return tactus_array_bisect (array, is_before, key);
}

/* As tactus_selection_contains(), for one note after another. @place starts at 0. */
gboolean tactus_selection_contains_next (const GArray *selection,
                                         const TactusPlacedNote *placed,
                                         guint *place);
