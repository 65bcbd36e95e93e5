/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-measure-list.h"
#include "tactus-bench.h"

#define N_MEASURES 6250

static void
replace_one_measure (gpointer list)
{
  g_autoptr (TactusMeasure) measure = tactus_measure_new (NULL, 0, NULL, 0);

  tactus_measure_list_unref (tactus_measure_list_splice (list, N_MEASURES / 2, 1, &measure, 1));
}

int
main (void)
{
  g_autoptr (GPtrArray) measures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref);
  TactusMeasureList *list;

  for (guint i = 0; i < N_MEASURES; i++)
    g_ptr_array_add (measures, tactus_measure_new (NULL, 0, NULL, 0));
  list = tactus_measure_list_splice (NULL, 0, 0, (TactusMeasure **) measures->pdata, measures->len);

  tactus_bench_time ("Replace one measure of 6,250", 0, replace_one_measure, list, 101);
  tactus_measure_list_unref (list);

  return 0;
}
