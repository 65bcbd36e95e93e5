/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <string.h>

/* Binary searches. They are inline so that the compiler sees the test and the element's size. */

typedef gboolean (*TactusIsBefore) (gconstpointer element, gconstpointer key);

/* How many elements pass @is_before. They must all come before those that do not. */
static inline guint
tactus_bisect (gconstpointer elements,
               guint n_elements,
               gsize size,
               TactusIsBefore is_before,
               gconstpointer key)
{
  guint low = 0;

  for (guint high = n_elements; low < high;)
    {
      guint middle = (low + high) / 2;

      if (is_before ((const char *) elements + middle * size, key))
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static inline guint
tactus_array_bisect (const GArray *array, TactusIsBefore is_before, gconstpointer key)
{
  return tactus_bisect (array->data, array->len, g_array_get_element_size ((GArray *) array),
                        is_before, key);
}

/* For doubles, or structs that begin with one. */
static inline gboolean
tactus_number_is_below (gconstpointer element, gconstpointer key)
{
  return *(const double *) element < *(const double *) key;
}

/* How many elements begin with a double that is less than @value. They are sorted by it. */
static inline guint
tactus_count_before (const GArray *array, double value)
{
  return tactus_array_bisect (array, tactus_number_is_below, &value);
}

static inline guint
tactus_find_in_force (const GArray *array, gsize size, gsize offset, double value)
{
  guint found = 0;

  for (guint n = array->len; n > 1; n -= n / 2)
    if (*(const double *) (array->data + (found + n / 2) * size + offset) <= value)
      found += n / 2;

  return found;
}

/* Of an array that is sorted by the double @member: the last element where that is at most @value,
 * or else the first. */
#define TACTUS_IN_FORCE(array, Type, member, value)                                                \
  (&g_array_index (array, Type,                                                                    \
                   tactus_find_in_force (array, sizeof (Type), offsetof (Type, member), value)))

/* For sorting an array of strings by their bytes. */
static inline int
tactus_string_compare (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}
