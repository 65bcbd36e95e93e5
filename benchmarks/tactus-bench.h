/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Milliseconds for one run. The CPU figures count every thread of this process. */
typedef struct
{
  double wall_best;
  double wall_median;
  double cpu_best;
  double cpu_median;
} TactusBenchTimes;

typedef void (*TactusBenchFunc) (gpointer data);

/* Runs @func once to warm up, then @n_runs times on the clock. */
TactusBenchTimes tactus_bench_run (TactusBenchFunc func, gpointer data, guint n_runs);

/* Sorts @figures. */
double tactus_bench_percentile (double *figures, gsize n_figures, guint percent);

/* Prints a figure beside its budget, which is an upper limit, or alone if @budget is 0. */
void tactus_bench_report (const char *work, double figure, double budget, const char *unit);

/* Runs @func and reports its median wall time, with the other times beside it. */
TactusBenchTimes tactus_bench_time (const char *work,
                                    double budget_ms,
                                    TactusBenchFunc func,
                                    gpointer data,
                                    guint n_runs);
