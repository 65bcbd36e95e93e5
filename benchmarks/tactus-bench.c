/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-bench.h"

#include <stdlib.h>
#include <time.h>

static int
compare_doubles (const void *a, const void *b)
{
  double left = *(const double *) a;
  double right = *(const double *) b;

  return (left > right) - (left < right);
}

double
tactus_bench_percentile (double *figures, gsize n_figures, guint percent)
{
  qsort (figures, n_figures, sizeof *figures, compare_doubles);

  return figures[n_figures * percent / 100];
}

TactusBenchTimes
tactus_bench_run (TactusBenchFunc func, gpointer data, guint n_runs)
{
  g_autofree double *wall = g_new0 (double, n_runs);
  g_autofree double *cpu = g_new0 (double, n_runs);

  g_assert (n_runs > 0);

  func (data);
  for (guint i = 0; i < n_runs; i++)
    {
      clock_t cpu_start = clock ();
      gint64 wall_start = g_get_monotonic_time ();

      func (data);
      wall[i] = (double) (g_get_monotonic_time () - wall_start) / 1000;
      cpu[i] = (double) (clock () - cpu_start) * 1000 / CLOCKS_PER_SEC;
    }

  qsort (wall, n_runs, sizeof *wall, compare_doubles);
  qsort (cpu, n_runs, sizeof *cpu, compare_doubles);

  return (TactusBenchTimes){ wall[0], wall[n_runs / 2], cpu[0], cpu[n_runs / 2] };
}

static void
print_figure (const char *work, double figure, double budget, const char *unit)
{
  g_print ("%-56s %9.3f %-3s", work, figure, unit);
  if (budget > 0)
    g_print ("  budget %8.3f %-3s  %-6s", budget, unit, figure <= budget ? "met" : "MISSED");
}

void
tactus_bench_report (const char *work, double figure, double budget, const char *unit)
{
  print_figure (work, figure, budget, unit);
  g_print ("\n");
}

TactusBenchTimes
tactus_bench_time (const char *work,
                   double budget_ms,
                   TactusBenchFunc func,
                   gpointer data,
                   guint n_runs)
{
  TactusBenchTimes times = tactus_bench_run (func, data, n_runs);

  print_figure (work, times.wall_median, budget_ms, "ms");
  g_print ("  (best %.3f, CPU %.3f)\n", times.wall_best, times.cpu_median);

  return times;
}
