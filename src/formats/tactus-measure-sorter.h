/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-chart.h"

/* Deals the notes and events of a keys chart, which come in any order, out into measures. Those
 * in one place keep their order. */
typedef struct _TactusMeasureSorter TactusMeasureSorter;

TactusMeasureSorter *tactus_measure_sorter_new (gsize n_notes_expected);

/* These take over the references that @note and @event hold. */
void
tactus_measure_sorter_add_note (TactusMeasureSorter *self, guint measure, const TactusNote *note);
void tactus_measure_sorter_add_event (TactusMeasureSorter *self,
                                      guint measure,
                                      const TactusEvent *event);

/* Gives @chart, which has none yet, @n_measures measures, and frees @self. */
void tactus_measure_sorter_finish (TactusMeasureSorter *self, TactusChart *chart, guint n_measures);
